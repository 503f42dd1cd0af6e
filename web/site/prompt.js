// A real text box, which brings a phone's keyboard, the IME and pasting with it.

import { canvas, element } from "./elements.js";

const dialog = element("prompt", HTMLDialogElement);
const input = element("answer", HTMLInputElement);

/** @type {(answer: string | null) => void} */
let onAnswer = () => {};

/**
 * It stays until `closePrompt`, so that a slip can be mended.
 * @param {{ title: string, about: string, text?: string, mostLetters?: number }} question
 * @param {(answer: string | null) => void} answered Given null if the player cancels.
 */
export function showPrompt({ title, about, text = "", mostLetters }, answered) {
  element("question", HTMLElement).textContent = title;
  element("about", HTMLElement).textContent = about;
  if (mostLetters === undefined) input.removeAttribute("maxlength");
  else input.maxLength = mostLetters;
  input.value = text;
  onAnswer = answered;
  if (!dialog.open) dialog.showModal();
  input.focus();
  input.select();
}

export function closePrompt() {
  dialog.close();
  canvas.focus();
}

dialog.addEventListener("submit", (event) => {
  event.preventDefault();
  onAnswer(input.value);
});
dialog.addEventListener("cancel", () => onAnswer(null));
element("cancel", HTMLButtonElement).addEventListener("click", () => onAnswer(null));
