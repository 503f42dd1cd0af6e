// Copying and pasting. Where the browser forbids either, the player does it by hand in a text box.

import { tell } from "./news.js";
import { closePrompt, showPrompt } from "./prompt.js";

/** For how many milliseconds the text of a Ctrl+V waits for the game to ask for it. */
const FRESH_FOR = 3000;

/** @type {{ text: string, at: number } | undefined} */
let pastedByKey;

// Text that comes this way needs no permission.
document.addEventListener("paste", (event) => {
  if (event.target instanceof HTMLInputElement) return;
  pastedByKey = { text: event.clipboardData?.getData("text") ?? "", at: performance.now() };
});

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const about = "This browser did not let the game copy it. Copy it from here.";
    showPrompt({ title: "Copy this", about, text }, closePrompt);
  }
}

export async function paste() {
  // The game may hear of the key before the page hears of the paste.
  await new Promise((resolve) => setTimeout(resolve));
  const byKey = pastedByKey;
  pastedByKey = undefined;
  if (byKey && performance.now() - byKey.at < FRESH_FOR) return tell("pasted", byKey.text);
  try {
    tell("pasted", await navigator.clipboard.readText());
  } catch {
    showPrompt({ title: "Paste a code", about: "Paste a level's code or link here." }, (text) => {
      closePrompt();
      if (text !== null) tell("pasted", text);
    });
  }
}
