// The browser's 32-bit build must play exactly as the desktop's does.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { desktop, ROOT } from "./site.js";
import { address, visitor } from "./visit.js";

const SAVES = join(ROOT, "tests/fixtures/1644e92/saves");

/**
 * @param {string[]} words
 * @returns {import("./player.js").Report}
 */
const run = (...words) => JSON.parse(desktop("run", ...words, "--json"));

test("released saves play on to the same checksum as on the desktop", async () => {
  const player = await visitor();
  await player.open(address);
  // In a maze the window orders the runner about, on a tick that depends on the first frame's length.
  const names = readdirSync(SAVES).filter((name) => /^(house|crowd|floors|lines|rush)/.test(name));
  assert.ok(names.length >= 8);
  for (const name of names) {
    const save = join(SAVES, name);
    const start = run(save, "--ticks", "0").ticks;
    await player.drop(name, readFileSync(save));
    await player.type("3");
    const { report } = await player.until((sight) => (sight.report.ticks > start + 600 ? sight : null));
    assert.equal(report.checksum, run(save, "--ticks", `${report.ticks - start}`).checksum, name);
  }
});

test("the daily is the desktop's, and is made while frames show its progress", async () => {
  const player = await visitor({ timezoneId: "UTC" });
  await player.open(address);
  const date = new Date().toISOString().slice(0, 10);
  await player.press("Villain");
  const { texts } = await player.look();
  await player.click(texts.filter((text) => text.words === "Large")[0].centre);
  await player.sees(/drawing up the puzzle/);
  await player.sees(/^Large daily, /);
  const { report } = await player.look();
  assert.equal(report.checksum, run(`daily-large-${date}`, "--ticks", `${report.ticks}`).checksum);
});
