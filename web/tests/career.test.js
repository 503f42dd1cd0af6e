// The career's first library, played by touch as its hints say.

import { test } from "node:test";

import { address, PHONE, visitor } from "./visit.js";

test("a phone earns the first star by following the hints", async () => {
  const player = await visitor(PHONE);
  await player.open(address);
  await player.press("Library", "The Cupboard", "Begin", "Skip", "Fetch it");
  await player.sees(/^Now Ada fetches unasked/);
  await player.press(/^Fastest/);
  await player.sees(/^A long walk/);
  await player.press(/^Pause/);
  await player.press(/^Build/, "Move");
  await player.dragTiles([1, 6], [10, 7]);
  await player.press(/^Books/);
  await player.dragTiles([8, 3], [12, 5]);
  await player.press(/^Staff/, /^Finn/, "Close", "Buy", "120", "120", "120", "Close", /^Live/);
  await player.press(/^Fastest/);
  await player.sees(/^Press Live and serve/);
  // The day may end before the star is earned, and its report holds the clock.
  await player.seesPast(/^People are taking books OUT/, "Close");
  await player.press("Skip");
  await player.sees("A star!");
});
