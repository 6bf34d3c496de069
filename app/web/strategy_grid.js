// A strategy as a chart of starting hands. Each move has a pattern as well as a colour, so nobody needs to see colours.

import { startingHands } from "./cards.js";
import { button, make, percent } from "./dom.js";

const raiseStyles = 5;

/** The class that paints each move. @param {{action: string}[]} actions */
export function stylesOf(actions) {
  let raises = 0;
  return actions.map(({ action }) =>
    action === "fold" ? "move-fold" : ["check", "call"].includes(action) ? "move-call" : `move-raise-${raises++ % raiseStyles}`);
}

/** They are the chart's legend too. @param {{label: string, frequency: number | null, go: () => void}[]} moves @param {string[]} styles */
export function moveButtons(moves, styles) {
  return make("div", { className: "row tight moves" }, ...moves.map(({ label, frequency, go }, i) => {
    const move = button(label + (frequency === null ? "" : ` · ${percent(frequency, 1)}`), go);
    move.prepend(make("i", { className: `swatch ${styles[i]}` }));
    return move;
  }));
}

/** The steps so far, each of which leads back. @param {string[]} labels @param {(steps: number) => void} go */
export function pathButtons(labels, go) {
  const steps = ["start", ...labels].map((label, i) =>
    Object.assign(button(label, () => go(i)), { ariaCurrent: String(i === labels.length) }));
  return make("div", { className: "row tight path", role: "group", ariaLabel: "The path so far" }, ...steps);
}

/** @typedef {{shares: number[], figure?: string} | undefined} Cell undefined for a hand that does not get here */

/** @param {string} name @param {Cell} cell @param {string[]} styles */
function drawCell(name, cell, styles) {
  if (!cell) return make("span", { className: "absent" }, name);
  const stripes = cell.shares.map((share, i) => {
    const stripe = make("i", { className: styles[i] });
    stripe.style.flexBasis = percent(share, 1);
    return stripe;
  });
  return make("span", {}, make("div", { className: "stripes" }, ...stripes), name, make("small", {}, cell.figure ?? ""));
}

/**
 * The chart, and beside it the details of one hand, which a press on its cell or a list chooses.
 * @param {Cell[]} cells
 * @param {string[]} styles
 * @param {{caption: string, chosen: string, details: (name: string) => Node}} aside `details` is called for each choice
 */
export function strategyChart(cells, styles, { caption, chosen, details }) {
  const names = startingHands.filter((_, i) => cells[i]);
  const list = make("select", {}, ...names.map((name) => make("option", {}, name)));
  const shown = make("div");
  const drawn = cells.map((cell, i) => drawCell(startingHands[i], cell, styles));
  const choose = (/** @type {string} */ name) => {
    list.value = name;
    drawn.forEach((cell, i) => cell.classList.toggle("chosen", startingHands[i] === name));
    shown.replaceChildren(details(name));
  };
  for (const name of names) {
    drawn[startingHands.indexOf(name)].onclick = () => {
      choose(name);
      (shown.querySelector("tr:nth-child(2)") ?? shown).scrollIntoView({ block: "nearest" });
    };
  }
  list.onchange = () => choose(list.value);
  choose(names.includes(chosen) ? chosen : names[0]);
  return make("div", { className: "pair" },
    make("div", { className: "sideways" }, make("div", { className: "grid strategy" }, ...drawn)),
    make("div", {}, make("label", { className: "row" }, "Combinations of", list), shown, make("p", { className: "soft" }, caption)));
}
