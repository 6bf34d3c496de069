// The table's keys, and its guard against presses that come twice.

import { byId } from "./dom.js";

/** The server answers faster than a double click ends, so a second press this soon is not meant for the new buttons. */
const doublePressMilliseconds = 500;

let lastPress = -Infinity;

/**
 * Whether a click, a tap, Enter or Space comes too soon after the last. A letter key names its move, so it always counts.
 * @param {Event} event
 */
export function isSecondPress(event) {
  if (!event.isTrusted) return false;
  if (event.timeStamp - lastPress < doublePressMilliseconds) return true;
  lastPress = event.timeStamp;
  return false;
}

/** Presses the button whose `aria-keyshortcuts` names the key. @param {KeyboardEvent} event */
function pressByKey(event) {
  const view = byId("table-view");
  if (view.hidden || document.querySelector("dialog[open]") || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.repeat) {
    if (event.key === "Enter") event.preventDefault(); // held down, it would press one move after another
    return;
  }
  const entersAmount = event.key === "Enter" && event.target === byId("amount");
  if (entersAmount) lastPress = event.timeStamp;
  const key = entersAmount ? "r" : event.key.toLowerCase();
  const button = [...view.querySelectorAll("button")].find((each) => each.ariaKeyShortcuts === key && each.offsetParent !== null);
  if (button) event.preventDefault();
  button?.click();
}

export function startInput() {
  document.addEventListener("keydown", pressByKey);
  // A dialog closes on the first click, and the second would land on the table behind it.
  for (const dialog of document.querySelectorAll("dialog")) dialog.addEventListener("click", (event) => (lastPress = event.timeStamp));
}
