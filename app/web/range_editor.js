// The card picker and the chart of starting hands. Both edit the text of the field that was chosen last, and change no
// more of it than they must.

import { ask } from "./api.js";
import { cardsIn, splitLastHand, toggleCard, toggleCardInRange, withoutPiece, withPiece } from "./card_text.js";
import { deck, spoken, startingHands, suits } from "./cards.js";
import { button, make, messageOf } from "./dom.js";
import { enableArrowKeys, enableStrokes } from "./grid_input.js";
import { nameOf } from "./problems.js";

const editable = "input[data-range], input[data-cards]";

/** @typedef {{grid?: number[], combos?: number, notes?: string[], problem?: string}} Chart */

/** @param {string} range @returns {Promise<Chart>} */
const chartOf = async (range) => (range.trim() ? ask("range", { range }) : { grid: startingHands.map(() => 0), combos: 0 });

/** @param {HTMLInputElement} field */
const holdsRange = (field) => field.dataset.range !== undefined;

/** Whether nobody has chosen the field's text, so that a pick replaces it. @param {HTMLInputElement} field */
const holdsDefault = (field) => field.value === field.defaultValue || field.value.trim().toLowerCase() === "random";

/** The text with a card added or taken out. @param {HTMLInputElement} field @param {string} card */
function withPick(field, card) {
  const isShownAsPicked = cardsIn(field.value).includes(card);
  const hasRoom = !holdsRange(field) && cardsIn(field.value).length < Number(field.dataset.cards);
  if (holdsDefault(field) && !isShownAsPicked && !hasRoom) return card;
  return holdsRange(field) ? toggleCardInRange(field.value, card) : toggleCard(field.value, card);
}

export class RangeEditor {
  /** @type {HTMLInputElement} */
  #field;
  /** How to take back each edit. @type {{field?: HTMLInputElement, undo: () => unknown}[]} */
  #history = [];
  /** Painting asks the server, so edits wait here for their turn. */
  #queue = Promise.resolve();
  #waiting = 0;
  #brush = 1;

  #place;
  #form;
  #choice = make("select", { onchange: () => this.edit(this.#fields()[this.#choice.selectedIndex]) });
  #text = make("output", { className: "edited" });
  #clearButton = button("Clear", () => this.#inTurn(() => this.#change(this.#field, "")));
  #undoButton = button("Undo", () => this.#inTurn(async () => this.#undo()));
  #note = make("pre", { className: "soft note" });
  #cards = deck.map((card) =>
    make("button", { className: `suit-${card[1]}`, ariaLabel: spoken(card), onclick: () => this.#pick(card) }, card[0] + suits[card[1]].symbol));
  #hands = startingHands.map((hand) => make("button", {}, hand));
  #painter = make("div", { className: "grid painter", role: "group", ariaLabel: "Starting hands; the arrow keys move" }, ...this.#hands);

  /** @param {HTMLElement} place @param {HTMLElement} form its fields with `data-range` or `data-cards` can be edited */
  constructor(place, form) {
    this.#place = place;
    this.#form = form;
    this.#field = this.#fields()[0];
    const picker = make("div", { className: "grid picker", role: "group", ariaLabel: "Cards; the arrow keys move" }, ...this.#cards);
    const chart = make("div", { className: "sideways", hidden: !form.querySelector("[data-range]") }, this.#painter);
    const tools = make("div", { className: "row tight spread" },
      make("label", {}, "Editing ", this.#choice), make("span", { className: "row tight" }, this.#clearButton, this.#undoButton));
    place.append(tools, this.#text, picker, chart, this.#note);
    enableArrowKeys(this.#cards);
    enableArrowKeys(this.#hands);
    enableStrokes(this.#hands, (cell) => this.#paint(cell, true), (cell) => this.#paint(cell, false));

    const choose = (/** @type {Event} */ event) => {
      const field = event.target;
      if (!event.isTrusted || !(field instanceof HTMLInputElement) || !field.matches(editable)) return;
      // Going back to an earlier edit would now lose what has been typed since.
      if (event.type === "input") this.#history = this.#history.filter((edit) => edit.field !== field);
      this.edit(field);
    };
    for (const type of ["focusin", "input"]) form.addEventListener(type, choose);
    form.addEventListener("keydown", (event) => event.key === "ArrowDown" && event.target === this.#field && this.#cards[0].focus());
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
    this.#choice.replaceChildren(...this.#fields().map((each) => make("option", { selected: each === field }, nameOf(each))));
    this.#inTurn(() => this.#refresh(true));
  }

  /** Lets Undo take back a change to the form that was made elsewhere. @param {() => void} undo */
  offerUndo(undo) {
    this.#history.push({ undo });
    this.edit(this.#fields().includes(this.#field) ? this.#field : this.#fields()[0]);
  }

  #fields() {
    const all = /** @type {HTMLInputElement[]} */ ([...this.#form.querySelectorAll(editable)]);
    return all.filter((field) => !field.closest("fieldset[hidden]"));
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

  /** @param {HTMLInputElement} field */
  #keepForUndo(field) {
    const text = field.value;
    const undo = () => {
      if (this.#fields().includes(field)) this.edit(field);
      return this.#write(field, text);
    };
    this.#history.push({ field, undo });
  }

  /** @param {HTMLInputElement} field @param {string} text */
  #change(field, text) {
    this.#keepForUndo(field);
    return this.#write(field, text);
  }

  async #undo() {
    await this.#history.pop()?.undo();
    this.edit(this.#field);
  }

  /** @param {string} card */
  #pick(card) {
    const field = this.#field;
    this.#inTurn(async () => {
      const text = withPick(field, card);
      const most = Number(field.dataset.cards ?? Infinity);
      if (cardsIn(text).length > Math.max(most, cardsIn(field.value).length))
        throw new Error(`“${nameOf(field)}” holds at most ${most} cards. Take one out first.`);
      await this.#change(field, text);
    });
  }

  /** A later piece of a range overrides the earlier ones, so adding one changes this cell alone. @param {number} cell @param {boolean} beginsStroke */
  #paint(cell, beginsStroke) {
    const field = this.#field;
    const hand = startingHands[cell];
    this.#inTurn(async () => {
      if (beginsStroke && holdsDefault(field)) {
        this.#brush = 1;
        return this.#change(field, hand);
      }
      const typed = field.value;
      const { grid, problem } = await chartOf(typed);
      if (!grid) throw new Error(`Nothing was painted, because the text has to be mended first: ${problem}`);
      if (beginsStroke) {
        this.#brush = grid[cell] === 1 ? 0 : 1;
        this.#keepForUndo(field);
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
    this.#clearButton.disabled = field.value === "";
    this.#text.textContent = field.value;
    this.#text.scrollLeft = this.#text.scrollWidth; // where the picks go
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
