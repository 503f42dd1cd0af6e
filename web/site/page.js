// What the game asks of its page, for src/platform/page.rs.

import { canvas, element } from "./elements.js";
import { takeFiles } from "./files.js";
import "./habits.js";
import { tell, wakeBy } from "./news.js";
import { closePrompt, showPrompt } from "./prompt.js";
import { isAllowed } from "./storage.js";

export { copy, paste } from "./clipboard.js";
export { download, pickFile } from "./files.js";
export { nextNews } from "./news.js";
export { closePrompt as stopAsking };

/**
 * @param {() => void} wake
 * @param {number} mostBytes
 */
export function listen(wake, mostBytes) {
  wakeBy(wake);
  takeFiles(mostBytes);
  addEventListener("hashchange", followLink);
  addEventListener("storage", () => tell("storage-changed"));
  document.addEventListener("fullscreenchange", tellFullScreen);
}

export function showGame() {
  element("loading", HTMLElement).hidden = true;
  canvas.focus();
  followLink();
  if (!isAllowed()) {
    tell("trouble", "This browser does not let the page store anything, so nothing will be saved");
  }
}

/** The code is then taken out of the address, so that a reload does not begin the level again. */
function followLink() {
  const code = location.hash.slice(1);
  if (!code) return;
  history.replaceState(null, "", address());
  tell("link", new URLSearchParams(`code=${code.replace(/[&+]/g, encodeURIComponent)}`).get("code"));
}

/** @returns {string} */
export function address() {
  return location.href.split("#")[0];
}

/** @returns {boolean} */
export function hasTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}

function tellFullScreen() {
  tell("full-screen", Boolean(document.fullscreenElement));
}

/** @param {boolean} isWanted */
export async function setFullScreen(isWanted) {
  if (isWanted === Boolean(document.fullscreenElement)) return;
  // A browser allows it only just after a press, and so not for a setting that was stored.
  if (isWanted && !navigator.userActivation.isActive) return tellFullScreen();
  try {
    await (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    tellFullScreen();
    tell("trouble", "This browser does not let the page fill the screen");
  }
}

/**
 * @param {string} title
 * @param {string} about
 * @param {string} text
 * @param {number} mostLetters
 */
export function ask(title, about, text, mostLetters) {
  showPrompt({ title, about, text, mostLetters }, (answer) => tell("answer", answer));
}

/** @type {((description: unknown) => void)[]} */
const inspectors = [];

/** @param {string} json */
export function describe(json) {
  inspectors.shift()?.(JSON.parse(json));
}

/** @returns {Promise<unknown>} What src/app/browser/inspection.rs says of the game. */
function inspect() {
  return new Promise((resolve) => {
    inspectors.push(resolve);
    tell("inspection");
  });
}

Object.assign(window, { shelfLife: { inspect } });
