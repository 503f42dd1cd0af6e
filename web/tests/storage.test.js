// Storage that is full, forbidden or shared with another tab, and backups.

import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";

import { ROOT } from "./site.js";
import { address, playerInRoom, ROOM, secondTab, visitor } from "./visit.js";

/**
 * @param {import("./player.js").Player} player
 * @returns {Promise<Record<string, string>>}
 */
const stored = (player) => player.page.evaluate(() => ({ ...localStorage }));

function fillStorage() {
  for (let size = 1 << 22, count = 0; size > 0; ) {
    try {
      localStorage.setItem(`filler-${count++}`, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

test("full storage is reported, keeps what it had, and can still be backed up", async () => {
  const player = await playerInRoom();
  await player.type("Space", "F5", "b");
  await player.page.evaluate(fillStorage);
  const before = await stored(player);
  await player.clickTile([5, 2]);
  await player.sees(/autosave failed.*storage is full/);
  await player.type("F5");
  await player.sees(/^(?!The autosave).*storage is full/);
  assert.deepEqual(await stored(player), before);

  const download = player.page.waitForEvent("download");
  await player.press(/^Menu/, "Load", "Back up everything");
  const backup = await readFile(await (await download).path());
  await player.page.close();

  const elsewhere = await visitor();
  await elsewhere.open(address);
  await elsewhere.drop("mine.backup", backup);
  await elsewhere.press("Restore it", "Continue");
  await elsewhere.until((sight) => sight.report.characters.length === 1);
});

test("forbidden storage is reported, and the game still plays", async () => {
  const player = await visitor();
  await player.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await player.open(address);
  await player.sees(/nothing will be saved/);
  await player.drop("nook.toml", ROOM);
  await player.type("F5");
  await player.sees(/does not let the page store anything$/);
});

test("a desktop's backup is restored, and a second tab takes it up and keeps it", async () => {
  const first = await visitor();
  await first.open(address);
  const second = await secondTab(first);
  await second.open(address);
  await second.drop("old.backup", await readFile(join(ROOT, "tests/fixtures/format-1.backup")));
  await second.press("Restore it");
  await second.sees("The backup is restored");
  await second.page.close();

  // It began with no progress, and writes some when a hero is chosen.
  const progress = async () => (await stored(first))["shelf-life/progress.toml"];
  const restored = await progress();
  await first.page.bringToFront();
  await first.press("Rescue");
  await first.sees("2.70 s");
  await first.scroll(5000);
  await first.press("Prince");
  assert.notEqual(await progress(), restored);

  await first.open();
  await first.press("Rescue");
  await first.sees("2.70 s");
});

/** @param {Buffer} bytes */
function digest(bytes) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of bytes) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}

test("everything that the first release stored is restored whole, and opens", async () => {
  const released = join(ROOT, "tests/fixtures/1644e92");
  /** @type {(folder: string, ending: string) => Promise<Record<string, string>>} */
  const packed = async (folder, ending) => {
    const names = (await readdir(join(released, folder))).filter((name) => name.endsWith(ending));
    const files = names.map(async (name) => [
      `${name.slice(0, -ending.length)}_1`,
      gzipSync(await readFile(join(released, folder, name))).toString("base64"),
    ]);
    return Object.fromEntries(await Promise.all(files));
  };
  /** @param {Record<string, string>} files */
  const unpacked = (files) =>
    Object.values(files)
      .map((file) => gunzipSync(Buffer.from(file, "base64")).toString())
      .sort();
  const given = {
    progress: await readFile(join(released, "progress.toml"), "utf8"),
    settings: await readFile(join(released, "settings.toml"), "utf8"),
    saves: await packed("saves", ".save"),
    levels: await packed("editor", ".toml"),
  };
  const body = Buffer.from(JSON.stringify(given));

  const player = await visitor();
  await player.open(address);
  await player.drop("all.backup", `shelf-life backup 1 ${digest(body)}\n${body}`);
  await player.press("Restore it");
  await player.sees("The backup is restored");
  await player.open();
  const download = player.page.waitForEvent("download");
  await player.press("Load", "Back up everything");
  const kept = JSON.parse((await readFile(await (await download).path(), "utf8")).split("\n")[1]);
  assert.deepEqual(unpacked(kept.saves), unpacked(given.saves));
  assert.deepEqual(unpacked(kept.levels), unpacked(given.levels));
  assert.match(kept.settings, /interface_scale = 80/);
  for (const line of given.progress.match(/^(ticks|score) = \d+/gm) ?? assert.fail()) {
    assert.ok(kept.progress.includes(line), line);
  }

  for (const save of unpacked(kept.saves)) {
    const before = (await player.look()).report.checksum;
    await player.drop("old.save", save);
    const { ticks } = JSON.parse(save.split("\n")[1]);
    await player.until(({ report }) => report.checksum !== before && report.ticks >= ticks);
    const words = (await player.look()).texts.map((text) => text.words);
    assert.ok(!words.some((text) => text.includes("old.save")), words.join(" | "));
  }
});
