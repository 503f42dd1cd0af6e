// What the page has to tell the game, which reads it at its next frame.

/** @type {string[]} */
const unread = [];
let wakeGame = () => {};

/**
 * @param {string} kind One of `News` in src/platform/page.rs.
 * @param {string | boolean | null} [detail]
 */
export function tell(kind, detail) {
  // Half of a surrogate pair is text to JavaScript, but not to Rust.
  const sound = typeof detail === "string" ? detail.toWellFormed() : detail;
  unread.push(JSON.stringify({ kind, detail: sound }));
  wakeGame();
}

/** @returns {string | undefined} */
export function nextNews() {
  return unread.shift();
}

/** @param {() => void} wake */
export function wakeBy(wake) {
  wakeGame = wake;
}
