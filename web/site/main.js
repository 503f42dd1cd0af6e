// Loads the game, and says plainly when that cannot be done.

import { canvas, element } from "./elements.js";

const loading = element("loading", HTMLElement);
const bar = element("bar", HTMLProgressElement);
const words = element("status", HTMLElement);

/**
 * @param {string} trouble
 * @param {boolean} mayReloadHelp
 */
function stop(trouble, mayReloadHelp) {
  words.textContent = trouble;
  loading.hidden = false;
  bar.hidden = true;
  element("reload", HTMLButtonElement).hidden = !mayReloadHelp;
}

/** @returns {string | undefined} */
function whatIsMissing() {
  if (typeof WebAssembly === "undefined") return "WebAssembly is missing or switched off";
  if (typeof DecompressionStream === "undefined" || !("toWellFormed" in String.prototype)) {
    return "it is too old";
  }
  const graphics = document.createElement("canvas").getContext("webgl2");
  return graphics ? undefined : "WebGL 2 is missing or switched off";
}

/**
 * The module is unpacked here, because a plain file host would send it unpacked.
 * @returns {Promise<Response>}
 */
async function fetchModule() {
  const response = await fetch(new URL("game.bin", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`The download gave ${response.status}`);
  /** @param {number} bytes */
  const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
  const counter = new TransformStream({
    transform(chunk, output) {
      bar.value += chunk.byteLength;
      words.textContent = `Fetching the books: ${megabytes(bar.value)} of ${megabytes(bar.max)} MB`;
      output.enqueue(chunk);
    },
    flush() {
      words.textContent = "Putting them on the shelves…";
    },
  });
  const module = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(module, { headers: { "Content-Type": "application/wasm" } });
}

async function start() {
  const missing = whatIsMissing();
  if (missing) {
    const advice = "A recent Chrome, Edge, Firefox or Safari has what it needs.";
    return stop(`Shelf Life cannot run in this browser, because ${missing}. ${advice}`, false);
  }
  const crashed = () => stop("The game has stopped. What it had saved is safe.", true);
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && crashed());
  canvas.addEventListener("webglcontextlost", crashed);
  try {
    const [game, module] = await Promise.all([import("./game.js"), fetchModule()]);
    await game.default({ module_or_path: module });
  } catch (error) {
    console.error(error);
    const hasArrived = bar.value >= bar.max;
    stop(hasArrived ? "The game could not start here." : "The game could not be downloaded.", true);
  }
}

element("reload", HTMLButtonElement).addEventListener("click", () => location.reload());
start();
