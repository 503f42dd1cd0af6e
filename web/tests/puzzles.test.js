// The puzzles, and other people's mazes, played by touch.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";

import { desktop, ROOT } from "./site.js";
import { address, PHONE, visitor } from "./visit.js";

/** @returns {Promise<import("./player.js").Player>} */
async function phone() {
  const player = await visitor(PHONE);
  await player.open(address);
  return player;
}

test("a rescue is planned with undo and insert, and ends in gold with no hint", async () => {
  const player = await phone();
  await player.drop("17.toml", await readFile(join(ROOT, "assets/levels/rescue-17.toml")));
  await player.press("Skip");
  const { report } = await player.look();
  const place = (/** @type {string} */ name) =>
    [...report.characters, ...report.items].find((it) => it.name === name)?.at ?? [0, 0];
  for (const stop of [place("soda"), place("Marisol"), place("Ottoline")]) await player.tapTwice(stop);
  await player.press(/^Undo/);
  await player.tapTwice([10, 10]);
  await player.sees(/key/);
  await player.tapTwice(place("Ottoline"));
  await player.press(/^Drink the soda|soda\n/, /^Insert stops before/);
  await player.tapTwice(place("gold key"));
  await player.press("Go");
  await player.sees(/^Gold, with no hint/);
  await player.sees(/of the computer's \d+ quick tries/);
});

test("a challenge hides its layout until asked, and the calendar opens a past day", async () => {
  const player = await visitor(PHONE);
  const codes = await readFile(join(ROOT, "tests/fixtures/share-1-challenge.txt"), "utf8");
  await player.open(`${address}#${codes.split("\n")[0]}`);
  await player.sees(/^A challenge: beat \d+ steps/);
  assert.deepEqual(await player.lines(), []);
  await player.press("Show theirs");
  assert.notDeepEqual(await player.lines(), []);
  await player.press(/^Levels/, "Calendar of dailies", /^The month before/, "15", "Small");
  await player.sees(/^Small daily, 15 /);
});

test("a doubtful maze is settled in its preview, and a picture opens as a maze", async () => {
  const player = await phone();
  await player.drop("digits.json", "[[1,1,1,1,1],[0,0,0,1,1],[1,1,0,0,0],[1,1,1,1,1]]");
  await player.sees("What is what in this maze?");
  await player.press("Open");
  await player.sees(/^5 steps from start to prize/);
  await player.drop("maze.png", await readFile(join(ROOT, "tests/fixtures/thin-walls.png")));
  const { steps } = JSON.parse(desktop("route", join(ROOT, "tests/fixtures/thin-walls.png"), "--json"));
  await player.sees(new RegExp(`^${steps} steps from start to prize`));
});

test("a maze is drawn to an aim, and a race starts at the first step", async () => {
  const player = await phone();
  await player.press("Maze", "Challenges", "The long way round");
  await player.sees(/has reached the prize/);
  await player.dragTiles([4, 4], [4, 7]);
  await player.sees(/36 bookcases left/);
  await player.press("Challenges", "Lamplit race");
  assert.equal((await player.sees(/^Lamplit race \d/)) && (await player.look()).report.ticks, 0);
  await player.tapTwice([3, 3]);
  await player.until((sight) => sight.report.ticks > 0);
});

test("a rush takes a reward at its bell, and builds with it", async () => {
  const player = await phone();
  await player.press("Rush Hour", "1. The Reading Room", /^Fastest/, "Another desk");
  await player.tapTwice([5, 5]);
  assert.deepEqual(await player.lines(), ["reward desk", "place issue-desk 5,5"]);
});
