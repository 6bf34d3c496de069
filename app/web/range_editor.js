// The card picker and the chart of starting hands. Both edit the text of the field that was chosen last, and change no
// more of it than they must.

import { ask } from "./api.js";
import { cardsIn, nameOf, splitLastHand, toggleCard, toggleCardInRange, withoutPiece, withPiece } from "./card_text.js";
import { ranks, spoken, startingHands, suits } from "./cards.js";
import { button, make, messageOf } from "./dom.js";
import { enableArrowKeys, enableStrokes } from "./grid_input.js";

const deck = Object.keys(suits).flatMap((suit) => ranks.map((rank) => rank + suit));

/** @typedef {{grid?: number[], combos?: number, notes?: string[], problem?: string}} Chart */

/** @param {string} range @returns {Promise<Chart>} */
const chartOf = async (range) => (range.trim() ? ask("range", { range }) : { grid: startingHands.map(() => 0), combos: 0 });

/** @param {HTMLInputElement} field */
const holdsRange = (field) => field.dataset.range !== undefined;

export class RangeEditor {
  /** @type {HTMLInputElement} */
  #field;
  /** What each field held before each edit. @type {{field: HTMLInputElement, text: string}[]} */
  #history = [];
  /** Painting asks the server, so edits wait here for their turn. */
  #queue = Promise.resolve();
  #waiting = 0;
  #brush = 1;

  #place;
  #title = make("h2");
  #undoButton = button("Undo", () => this.#inTurn(async () => this.#undo()));
  #note = make("pre", { className: "soft note" });
  #cards = deck.map((card) =>
    make("button", { className: `suit-${card[1]}`, ariaLabel: spoken(card), onclick: () => this.#pick(card) }, card[0] + suits[card[1]].symbol));
  #hands = startingHands.map((hand) => make("button", {}, hand));
  #painter = make("div", { className: "grid painter", role: "group", ariaLabel: "Starting hands; the arrow keys move" }, ...this.#hands);

  /** @param {HTMLElement} place @param {HTMLElement} form its fields with `data-range` or `data-cards` can be edited */
  constructor(place, form) {
    const fields = "input[data-range], input[data-cards]";
    this.#place = place;
    this.#field = /** @type {HTMLInputElement} */ (form.querySelector(fields));
    const picker = make("div", { className: "grid picker", role: "group", ariaLabel: "Cards; the arrow keys move" }, ...this.#cards);
    const chart = make("div", { className: "sideways", hidden: !form.querySelector("[data-range]") }, this.#painter);
    place.append(make("div", { className: "row spread" }, this.#title, this.#undoButton), picker, chart, this.#note);
    enableArrowKeys(this.#cards);
    enableArrowKeys(this.#hands);
    enableStrokes(this.#hands, (cell) => this.#paint(cell, true), (cell) => this.#paint(cell, false));

    // A click or a keystroke chooses a field. Tabbing through it does not, so the keyboard can reach the grids.
    const choose = (/** @type {Event} */ event) => {
      const field = event.target;
      if (!event.isTrusted || !(field instanceof HTMLInputElement) || !field.matches(fields)) return;
      const key = event instanceof KeyboardEvent ? event.key : undefined;
      // Going back to an earlier edit would now lose what has been typed since.
      if (event.type === "input") this.#history = this.#history.filter((edit) => edit.field !== field);
      if (key === undefined || key === "ArrowDown") this.edit(field);
      if (key === "ArrowDown") this.#cards[0].focus();
    };
    for (const type of ["click", "input", "keydown"]) form.addEventListener(type, choose);
    place.addEventListener("keydown", (event) => {
      if (event.key === "z" && (event.ctrlKey || event.metaKey)) this.#undoButton.click();
    });
    this.edit(this.#field);
  }

  /** @param {HTMLInputElement} field */
  edit(field) {
    this.#field.classList.remove("target");
    this.#field = field;
    field.classList.add("target");
    this.#title.textContent = `Editing: ${nameOf(field)}`;
    this.#inTurn(() => this.#refresh(true));
  }

  /** @param {() => Promise<void>} step */
  #inTurn(step) {
    this.#place.ariaBusy = String(++this.#waiting > 0);
    this.#queue = this.#queue.then(step).catch((error) => void (this.#note.textContent = messageOf(error)))
      .finally(() => (this.#place.ariaBusy = String(--this.#waiting > 0)));
  }

  /** @param {HTMLInputElement} field @param {string} text */
  #write(field, text) {
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    return this.#refresh(false);
  }

  #undo() {
    const last = this.#history.pop();
    if (!last) return;
    if (last.field.offsetParent !== null) this.edit(last.field);
    return this.#write(last.field, last.text);
  }

  /** @param {string} card */
  #pick(card) {
    const field = this.#field;
    this.#inTurn(async () => {
      const text = holdsRange(field) ? toggleCardInRange(field.value, card) : toggleCard(field.value, card);
      const most = Number(field.dataset.cards ?? Infinity);
      if (cardsIn(text).length > Math.max(most, cardsIn(field.value).length))
        throw new Error(`“${nameOf(field)}” holds at most ${most} cards. Take one out first.`);
      this.#history.push({ field, text: field.value });
      await this.#write(field, text);
    });
  }

  /** A later piece of a range overrides the earlier ones, so adding one changes this cell alone. @param {number} cell @param {boolean} beginsStroke */
  #paint(cell, beginsStroke) {
    const field = this.#field;
    const hand = startingHands[cell];
    this.#inTurn(async () => {
      const typed = field.value;
      const { grid, problem } = await chartOf(typed);
      if (!grid) throw new Error(`Nothing was painted, because the text has to be mended first: ${problem}`);
      if (beginsStroke) {
        this.#brush = grid[cell] === 1 ? 0 : 1;
        this.#history.push({ field, text: typed });
      }
      if (grid[cell] === this.#brush) return;
      const rest = withoutPiece(typed, hand);
      const isDone = (await chartOf(rest)).grid?.[cell] === this.#brush;
      if (field.value === typed) await this.#write(field, isDone ? rest : withPiece(rest, this.#brush === 1 ? hand : `${hand}:0`));
    });
  }

  /** @param {boolean} showsNotes those on overlapping pieces would only puzzle someone who painted them */
  async #refresh(showsNotes) {
    const field = this.#field;
    const isRange = holdsRange(field);
    const picked = cardsIn(isRange ? splitLastHand(field.value)[1] : field.value);
    this.#cards.forEach((card, i) => (card.ariaPressed = String(picked.includes(deck[i]))));
    this.#undoButton.disabled = this.#history.length === 0;
    this.#painter.inert = !isRange;

    const { grid, combos, notes, problem } = await chartOf(isRange ? field.value : "");
    this.#hands.forEach((hand, i) => {
      const weight = grid?.[i] ?? 0;
      hand.style.setProperty("--heat", String(weight));
      hand.ariaPressed = weight === 1 ? "true" : weight > 0 ? "mixed" : "false";
    });
    const count = [`${combos} of 1,326 combinations`, ...(showsNotes ? notes ?? [] : [])].join("\n");
    const trouble = picked.length === 1 ? "Pick the hand's second card." : problem;
    this.#note.textContent = !isRange ? "" : problem ? trouble ?? "" : count;
  }
}
