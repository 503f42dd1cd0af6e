// Which of the browser's own habits stay, and which give way to the game.

import { canvas } from "./elements.js";
import { tell } from "./news.js";

/** With Ctrl or Cmd, these paste, reload, zoom the page and move between tabs. */
const BROWSER_CHORDS = /^([vrltwn0-9=+-]|Tab|PageUp|PageDown)$/i;

/**
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isForBrowser(event) {
  if (event.altKey || event.key === "F11" || event.key === "F12") return true;
  const isPasteKey = event.code === "KeyV" && !/^[a-z]$/i.test(event.key);
  return (event.ctrlKey || event.metaKey) && (BROWSER_CHORDS.test(event.key) || isPasteKey);
}

canvas.addEventListener("keydown", (event) => isForBrowser(event) || event.preventDefault());
canvas.addEventListener("contextmenu", (event) => event.preventDefault());
canvas.addEventListener("wheel", (event) => event.preventDefault(), { passive: false });
canvas.addEventListener("pointerdown", () => canvas.focus());
// The middle button would begin to scroll.
canvas.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());
// A tap would be followed by a click, which could land on a text box that the tap has opened.
canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

/** A trackpad's pinch gives 14 pixels where the game's zoom takes 50 to grow as much. */
const PINCH_GAIN = 50 / 14;

// A pinch arrives as a wheel with Ctrl, but Bevy does not pass the Ctrl on.
addEventListener(
  "wheel",
  (event) => {
    if (!event.ctrlKey || event.target !== canvas || event.deltaMode !== event.DOM_DELTA_PIXEL) return;
    event.preventDefault();
    event.stopPropagation();
    canvas.dispatchEvent(new WheelEvent("wheel", { deltaY: event.deltaY * PINCH_GAIN }));
  },
  { capture: true, passive: false },
);

// When Chromium emulates a phone, it counts the canvas in the real screen's pixels, but gives the
// phone's ratio. Without this measure, winit multiplies by the ratio, as it does in Safari.
new ResizeObserver(([entry], observer) => {
  observer.disconnect();
  const counted = entry.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(counted - entry.contentRect.width * devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}).observe(document.documentElement);

// A page that is hidden or closing gets no more frames, and the game needs one to save in.
/** @type {Map<number, FrameRequestCallback>} */
const framesDue = new Map();
const requestFrame = requestAnimationFrame.bind(window);
const cancelFrame = cancelAnimationFrame.bind(window);

window.requestAnimationFrame = (callback) => {
  const id = requestFrame((time) => framesDue.delete(id) && callback(time));
  framesDue.set(id, callback);
  return id;
};
window.cancelAnimationFrame = (id) => {
  framesDue.delete(id);
  cancelFrame(id);
};

function giveLastFrame() {
  tell("leaving");
  for (const [id, callback] of [...framesDue]) {
    cancelAnimationFrame(id);
    callback(performance.now());
  }
}

addEventListener("pagehide", giveLastFrame);
document.addEventListener("visibilitychange", () => document.hidden && giveLastFrame());
