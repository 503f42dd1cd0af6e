// Orders, building, saving and sharing, by mouse and by touch.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { address, PHONE, playerInRoom, visitor } from "./visit.js";

/** @param {import("./player.js").Sight} sight */
const isFetched = (sight) => String(sight.report.items[0].at) === "3,3";

test("a fetch and a bookcase by mouse outlast a reload that gives no time to autosave", async () => {
  const player = await playerInRoom();
  await player.clickTile([7, 1]);
  await player.clickTile([3, 3]);
  await player.until(isFetched);
  await player.type("Space", "b");
  await player.clickTile([5, 2]);
  const lines = await player.lines();
  assert.match(lines.join("; "), /fetch book.* 3,3; place bookcase 5,2$/);

  await player.open();
  await player.press("Continue");
  await player.until(isFetched);
  assert.deepEqual(await player.lines(), lines);
});

test("a phone fetches and builds with fingers alone, and its buttons are large enough", async () => {
  const player = await playerInRoom({ ...PHONE, deviceScaleFactor: 2 });
  await player.holdTile([7, 1]);
  await player.clickTile([3, 3]);
  assert.deepEqual(await player.lines(), [], "a first tap only previews");
  await player.clickTile([3, 3]);
  await player.until(isFetched);

  await player.press(/^Build/);
  await player.clickTile([5, 2]);
  await player.clickTile([5, 2]);
  assert.equal((await player.lines()).at(-1), "place bookcase 5,2");
  const { buttons, tileSize } = await player.look();
  assert.deepEqual(buttons.filter((button) => Math.min(...button.size) < 43.5), []);

  await player.pinch([422, 150], 40, 120);
  await player.until((sight) => sight.tileSize[0] > tileSize[0] * 1.5);
});

test("a phone opens the Library, labels a bookcase and buys a crate", async () => {
  const player = await visitor(PHONE);
  await player.open(address);
  await player.press("Library", "Open-ended game", "Begin", /^Books/);
  await player.clickTile([12, 8]);
  await player.clickTile([12, 8]);
  await player.press("Buy", "450");
  assert.deepEqual(await player.lines(), ["label front 12,8", "crate rare"]);
});

test("a shared level is a link, which opens it for someone else", async () => {
  const player = await playerInRoom({ permissions: ["clipboard-read", "clipboard-write"] });
  await player.type("Control+c");
  const link = await player.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${address}#SHLF`), link);
  await player.clickTile([1, 1]);
  await player.clickTile([7, 1], "right");
  await player.type("Control+v");
  await player.sees("Pasted from the clipboard");
  assert.deepEqual(await player.lines(), []);
  await player.page.close();

  const friend = await visitor();
  await friend.open(link);
  await friend.until((sight) => String(sight.report.items[0].at) === "7,1");
  for (const bad of [link.slice(0, -20), `${address}#<img src=x onerror=alert(1)>%E0%A4%A`]) {
    await friend.page.goto(bad);
    await friend.sees(bad.includes("SHLF") ? /link does not open.*cut short/ : /not a level's code/);
  }
});

test("a name is typed in the page, and an export downloads and opens by the picker", async () => {
  const player = await playerInRoom();
  const { page } = player;
  const name = "<b>Мой & mine</b>";
  await player.press(/^Menu/, "Save");
  await page.locator("#answer").fill(name);
  await player.type("Enter");
  await page.locator("#prompt").waitFor({ state: "hidden" });
  await player.press(/^Menu/, "Load");
  await player.sees(new RegExp(name));

  await player.type("Escape");
  const download = page.waitForEvent("download");
  await player.press("Export the level", /^As a level/);
  assert.equal((await download).suggestedFilename(), "nook.toml");
  const level = (await readFile(await (await download).path(), "utf8")).replace("Ada", "Bea");

  const picker = page.waitForEvent("filechooser");
  await player.press("Open a file", "Choose a file");
  await (await picker).setFiles({ name: "b.toml", mimeType: "", buffer: Buffer.from(level) });
  await player.until((sight) => sight.report.characters[0].name === "Bea");
});
