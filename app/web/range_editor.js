// The card picker and the chart of starting hands. Both edit the text of the field that was chosen last.

import { ask } from "./api.js";
import { ranks, spoken, startingHands, suits } from "./cards.js";
import { byId, make, reporting } from "./dom.js";

const deck = Object.keys(suits).flatMap((suit) => ranks.map((rank) => rank + suit));

/** @type {HTMLInputElement} */
let field;
let weights = startingHands.map(() => 0);
let brush = 1;

const holdsRange = () => field.dataset.range !== undefined;
const cardsInField = () => {
  const text = field.value.replaceAll("10", "T").replace(/[\s,]/g, "").toLowerCase();
  const cards = (text.match(/..?/g) ?? []).map((pair) => pair[0].toUpperCase() + pair.slice(1));
  return cards.every((card) => deck.includes(card)) ? cards : [];
};

const cardButtons = deck.map((card) =>
  make("button", { className: `suit-${card[1]}`, ariaLabel: spoken(card), onclick: () => pick(card) }, card[0] + suits[card[1]].symbol));

const handButtons = startingHands.map((hand, i) => {
  const begin = () => paint(i, (brush = weights[i] > 0 ? 0 : 1));
  const button = make("button", {
    onclick: (event) => event.detail === 0 && begin(), // from the keyboard
    onpointerenter: (event) => event.buttons === 1 && paint(i, brush),
    onpointerdown: (event) => {
      button.releasePointerCapture(event.pointerId); // so that a finger can paint on
      begin();
    },
  }, hand);
  return button;
});

/** @param {string} card */
function pick(card) {
  const cards = cardsInField();
  field.value = (cards.includes(card) ? cards.filter((other) => other !== card) : [...cards, card]).slice(holdsRange() ? -2 : 0).join("");
  refresh();
}

/** @param {number} index @param {number} weight */
function paint(index, weight) {
  weights[index] = weight;
  field.value = startingHands.flatMap((hand, i) => (weights[i] === 1 ? [hand] : weights[i] > 0 ? [`${hand}:${weights[i].toFixed(2)}`] : [])).join(",");
  refresh();
}

function refresh() {
  const cards = cardsInField();
  cardButtons.forEach((button, i) => (button.ariaPressed = String(cards.includes(deck[i]))));
  byId("painter").hidden = byId("range-note").hidden = !holdsRange();
  if (!holdsRange()) return;
  const range = field.value;
  reporting(async () => {
    /** @type {{grid?: number[], combos?: number, problem?: string}} */
    const chart = await ask("range", { range });
    if (field.value !== range) return;
    weights = chart.grid ?? weights.map(() => 0);
    handButtons.forEach((button, i) => {
      button.style.setProperty("--heat", String(weights[i]));
      button.ariaPressed = weights[i] === 1 ? "true" : weights[i] > 0 ? "mixed" : "false";
    });
    byId("range-note").textContent = chart.problem ?? `${chart.combos} of 1,326 combinations`;
  });
}

/** Makes a grid one stop for Tab, within which the arrow keys move. @param {string} id @param {HTMLElement[]} buttons */
function fillGrid(id, buttons) {
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -ranks.length, ArrowDown: ranks.length };
  buttons.forEach((button, i) => {
    button.tabIndex = i === 0 ? 0 : -1;
    button.onkeydown = (event) => {
      const next = buttons[i + steps[event.key]];
      if (!next) return;
      event.preventDefault();
      button.tabIndex = -1;
      next.tabIndex = 0;
      next.focus();
    };
  });
  byId(id).append(...buttons);
}

/** @param {HTMLInputElement} input */
export function edit(input) {
  field?.classList.remove("target");
  field = input;
  field.classList.add("target");
  byId("editing").textContent = `Editing: ${input.labels?.[0].textContent?.trim()}`;
  refresh();
}

/** A click or a keystroke chooses a field. Tabbing through it does not, so the keyboard can reach the grids. @param {HTMLInputElement} input */
export function makeEditable(input) {
  input.onclick = input.oninput = () => edit(input);
  input.onkeydown = (event) => {
    if (event.key !== "ArrowDown") return;
    edit(input);
    cardButtons[0].focus();
  };
}

export function startRangeEditor() {
  fillGrid("picker", cardButtons);
  fillGrid("painter", handButtons);
}
