// Files in, by the picker or a drop, and out, as downloads.

import { element } from "./elements.js";
import { tell } from "./news.js";
import { hold } from "./storage.js";

const picker = element("picker", HTMLInputElement);

/** @param {number} mostBytes No more of a file is read, since the game would refuse it. */
export function takeFiles(mostBytes) {
  /** @param {File | undefined} file */
  const open = async (file) => {
    if (!file) return;
    try {
      hold(file.name, new Uint8Array(await file.slice(0, mostBytes).arrayBuffer()));
      tell("file", file.name);
    } catch {
      tell("trouble", `${file.name} cannot be read. It must be a file, and not a folder`);
    }
  };
  picker.addEventListener("change", () => open(picker.files?.[0]));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const [file, text] = [event.dataTransfer?.files[0], event.dataTransfer?.getData("text")];
    if (!file && text) tell("pasted", text);
    open(file);
  });
}

export function pickFile() {
  // Or the same file could not be picked twice running.
  picker.value = "";
  picker.click();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
