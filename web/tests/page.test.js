// The page around the game.

import assert from "node:assert/strict";
import { test } from "node:test";

import { address, errors, playerInRoom, visitor } from "./visit.js";

test("a browser with no WebGL 2 is told so", async () => {
  const { page } = await visitor();
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(address);
  await page.getByText("because WebGL 2 is missing").waitFor();
});

test("a download that fails can be tried again", async () => {
  const player = await visitor();
  await player.page.route("**/game.bin", (route) => route.abort(), { times: 1 });
  await player.page.goto(address);
  await player.page.getByText("could not be downloaded").waitFor();
  assert.ok(errors.splice(0).length > 0);
  await player.page.getByRole("button", { name: "Try again" }).click();
  await player.page.locator("#loading").waitFor({ state: "hidden" });
  await player.sees("Common Room");
});

test("a pinch on a trackpad zooms the map about as far as the fingers part", async () => {
  const player = await playerInRoom();
  const { firstTile, tileSize } = await player.look();
  const [x, y] = firstTile;
  await player.page.mouse.move(x, y);
  await player.frames(2);
  const trackpad = await player.page.context().newCDPSession(player.page);
  // Together, these halve the gap between the fingers.
  for (let step = 0; step < 7; step++) {
    const wheel = { x, y, deltaX: 0, deltaY: 10, modifiers: 2 };
    await trackpad.send("Input.dispatchMouseEvent", { type: "mouseWheel", ...wheel });
    await player.frames(2);
  }
  const growth = (await player.look()).tileSize[0] / tileSize[0];
  assert.ok(growth > 0.35 && growth < 0.7, `${growth}`);
});

test("the canvas fills the page, shows no context menu, and makes no leap in time", async () => {
  const player = await playerInRoom();
  const { page } = player;
  await page.setViewportSize({ width: 801, height: 503 });
  await page.waitForFunction("game.width === 801 && game.height === 503");

  const menu = "game.dispatchEvent(new MouseEvent('contextmenu', { cancelable: true }))";
  assert.equal(await page.evaluate(menu), false);

  // Frames stop, as they do in a hidden tab.
  const leap = await page.evaluate(`(async () => {
    const before = (await shelfLife.inspect()).report.ticks;
    for (const began = Date.now(); Date.now() - began < 5000; );
    return (await shelfLife.inspect()).report.ticks - before;
  })()`);
  assert.ok(Number(leap) <= 60, `${leap} ticks`);
});
