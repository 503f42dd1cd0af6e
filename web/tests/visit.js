// A visitor to the site, who has a browser profile of their own.

import assert from "node:assert/strict";
import { after, afterEach } from "node:test";

import { Player } from "./player.js";
import { launch, serve } from "./site.js";

export const ROOM = `name = "Nook"
map = """\n${".........\n".repeat(5)}"""
characters = [{ name = "Ada", at = [1, 1] }]
items = [{ kind = "book", at = [7, 1] }]`;

export const PHONE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };

const [site, browser] = await Promise.all([serve(), launch()]);
export const { address } = site;

/** What the pages have logged as errors. A test that expects any must take them out. */
export const errors = /** @type {string[]} */ ([]);

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(errors.splice(0), []);
});
after(async () => {
  await browser.close();
  site.close();
});

/**
 * @param {import("playwright-core").BrowserContextOptions} [device]
 * @returns {Promise<Player>} With a tab that is still blank.
 */
export async function visitor(device = {}) {
  const profile = await browser.newContext({ viewport: { width: 1024, height: 576 }, ...device });
  profile.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  profile.on("weberror", (event) => errors.push(String(event.error())));
  return new Player(await profile.newPage(), device.hasTouch ?? false);
}

/**
 * @param {Player} player
 * @returns {Promise<Player>}
 */
export async function secondTab(player) {
  return new Player(await player.page.context().newPage(), player.usesFingers);
}

/**
 * @param {import("playwright-core").BrowserContextOptions} [device]
 * @returns {Promise<Player>}
 */
export async function playerInRoom(device) {
  const player = await visitor(device);
  await player.open(address);
  await player.drop("nook.toml", ROOM);
  await player.until((sight) => sight.report.characters.length === 1);
  return player;
}
