// Keeps the second half of a double click, a double tap or a doubled key from acting, on every control of the page.
// The page answers faster than a double press ends, so by then something else may lie under the pointer.

import { make } from "./dom.js";

const doublePressMilliseconds = 500;
const pressable = "button, a, summary, .strategy > span, label:has([type=checkbox], [type=file])";

/** For a moment it lies where the pressed control lay, and takes whatever comes there. */
const shield = make("div", { id: "shield", onmousedown: (event) => event.preventDefault() });
let shieldTimer = 0;

/** @type {{target: EventTarget | null, time: number} | undefined} */
let lastKeyPress;

/** Outside an open dialog nothing can be pressed, not even the shield. */
const placeShield = () => (document.querySelector("dialog[open]") ?? document.body).append(shield);

/** A control that steps through something is marked `data-repeats`, and may be pressed at any pace. @param {MouseEvent} event */
function raiseShield(event) {
  const control = event.target instanceof Element && event.detail > 0 ? event.target.closest(pressable) : null;
  if (!control || control.hasAttribute("data-repeats")) return;
  const { left, top, width, height } = control.getBoundingClientRect();
  Object.assign(shield.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  placeShield();
  clearTimeout(shieldTimer);
  shieldTimer = setTimeout(() => shield.remove(), doublePressMilliseconds);
}

/** Enter or Space again, after the page has moved the focus. A dialog starts on a harmless button. @param {KeyboardEvent} event */
function dropDoubledKey(event) {
  const earlier = lastKeyPress;
  const presses = ["Enter", " "].includes(event.key);
  lastKeyPress = presses ? { target: event.target, time: event.timeStamp } : undefined;
  if (!presses || !earlier || earlier.target === event.target || document.querySelector("dialog[open]")) return;
  if (event.timeStamp - earlier.time >= doublePressMilliseconds) return;
  lastKeyPress = earlier;
  event.preventDefault();
  event.stopPropagation();
}

export function guardAgainstSecondPresses() {
  addEventListener("click", raiseShield, { capture: true });
  addEventListener("keydown", dropDoubledKey, { capture: true });
  addEventListener("input", () => (lastKeyPress = undefined));
  const dialogs = new MutationObserver(() => shield.isConnected && placeShield());
  for (const dialog of document.querySelectorAll("dialog")) dialogs.observe(dialog, { attributeFilter: ["open"] });
}
