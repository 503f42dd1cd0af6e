// Serves the built site as a plain file host would, from a sub-path, and opens it in Chromium.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

import { chromium } from "playwright-core";

export const ROOT = join(import.meta.dirname, "../..");
const SUB_PATH = "/some/where/";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** @returns {Promise<{ address: string, close: () => void }>} */
export async function serve() {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname;
    const name = path.replace(SUB_PATH, "") || "index.html";
    const bytes = await readFile(join(ROOT, "target/web", name)).catch(() => undefined);
    const status = bytes && path.startsWith(SUB_PATH) ? 200 : 404;
    response.writeHead(status, { "Content-Type": TYPES[extname(name)] ?? "text/plain" }).end(bytes);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { address: `http://127.0.0.1:${port}${SUB_PATH}`, close: () => server.close() };
}

/** @returns {Promise<import("playwright-core").Browser>} */
export function launch() {
  const onPath = () => execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
  });
}

/**
 * Runs the desktop game's command line. An order that is still waiting gives exit status 1.
 * @param {string[]} words
 * @returns {string}
 */
export function desktop(...words) {
  const binary = process.env.SHELF_LIFE ?? join(ROOT, "target/debug/shelf-life");
  try {
    return execFileSync(binary, words, { encoding: "utf8", maxBuffer: 1e8 });
  } catch (error) {
    const { status, stdout } = /** @type {{ status?: number, stdout: string }} */ (error);
    if (status === 1) return stdout;
    throw error;
  }
}
