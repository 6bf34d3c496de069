// The table's keys.

import { byId } from "./dom.js";

/** Presses the button whose `aria-keyshortcuts` names the key. @param {KeyboardEvent} event */
function pressByKey(event) {
  const view = byId("table-view");
  if (view.hidden || document.querySelector("dialog[open]") || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.repeat) {
    if (event.key === "Enter") event.preventDefault(); // held down, it would press one move after another
    return;
  }
  const entersAmount = event.key === "Enter" && event.target === byId("amount");
  const key = entersAmount ? "r" : event.key.toLowerCase();
  const button = [...view.querySelectorAll("button")].find((each) => each.ariaKeyShortcuts === key && each.offsetParent !== null);
  if (button) event.preventDefault();
  button?.click();
}

export function startInput() {
  document.addEventListener("keydown", pressByKey);
}
