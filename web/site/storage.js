// The player's files, for src/platform/storage/browser.rs.

const FULL = "this browser's storage is full. Under Load, back up and then delete some saves";
const FORBIDDEN = "this browser does not let the page store anything";

/** @type {{ name: string, bytes: Uint8Array } | undefined} */
let lastOpened;

/**
 * Where storage is forbidden, even naming it throws.
 * @returns {Storage | undefined}
 */
function store() {
  try {
    return localStorage ?? undefined;
  } catch {
    return undefined;
  }
}

/** @returns {boolean} */
export function isAllowed() {
  return store() !== undefined;
}

/**
 * @param {string} path
 * @returns {string | undefined}
 */
export function get(path) {
  return store()?.getItem(path) ?? undefined;
}

/**
 * A write that fails leaves the old text as it was.
 * @param {string} path
 * @param {string} text
 * @returns {string | undefined} The cause, if it fails.
 */
export function set(path, text) {
  try {
    localStorage.setItem(path, text);
    return undefined;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : FORBIDDEN;
  }
}

/** @param {string} path */
export function remove(path) {
  store()?.removeItem(path);
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
export function pathsIn(folder) {
  const paths = Object.keys(store() ?? {});
  return paths.filter((path) => path.slice(0, path.lastIndexOf("/")) === folder);
}

/**
 * Keeps a picked or dropped file in memory, where the game can read it by its name.
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function hold(name, bytes) {
  lastOpened = { name, bytes };
}

/**
 * @param {string} name
 * @returns {Uint8Array | undefined}
 */
export function opened(name) {
  return lastOpened?.name === name ? lastOpened.bytes : undefined;
}
