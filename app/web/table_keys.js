// The table's keys: each presses the button whose `aria-keyshortcuts` names it.

import { byId } from "./dom.js";

export function startKeys() {
  const view = byId("table-view");
  document.addEventListener("keydown", (event) => {
    if (view.hidden || document.querySelector("dialog[open]") || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.repeat) {
      if (event.key === "Enter") event.preventDefault(); // held down, it would press one move after another
      return;
    }
    const key = event.key === "Enter" && event.target === byId("amount") ? "r" : event.key.toLowerCase();
    const button = [...view.querySelectorAll("button")].find((each) => each.ariaKeyShortcuts === key && each.offsetParent !== null);
    if (button) event.preventDefault();
    button?.click();
  });
}
