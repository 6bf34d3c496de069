// One uploaded hand on the felt, move by move, with the coach's view of each move whose cards are known.

import { ask } from "./api.js";
import { cardsIn } from "./card_text.js";
import { choiceBars } from "./charts.js";
import { button, latestOnly, make, remark, reporting, reveal } from "./dom.js";
import { drawFelt, drawLog, headline } from "./felt.js";
import { recall, remember } from "./memory.js";
import { solveElsewhere } from "./solver.js";

/**
 * @typedef {{player: string, label: string, history: string, choices?: import("./api.js").Choice[]}} Move
 * @typedef {{index: number, file: string, number: string, frames: {hand: import("./api.js").Hand, move?: Move}[]}} Story
 * @typedef {import("./history_report.js").Leak} Leak
 */

const cardsBeforeTheFirstStreet = 2;

/** @param {string} sign @param {string} ariaLabel @param {() => void} onclick */
function stepper(sign, ariaLabel, onclick) {
  const step = Object.assign(button(sign, onclick), { ariaLabel });
  step.dataset.repeats = "";
  return step;
}

export class HandReplay {
  #report;
  #key;
  /** @type {Story | undefined} */
  #story;
  #step = 0;
  /** Whose seat is at the bottom. */
  #player;

  #number = make("input", { type: "number", min: "1", onchange: () => this.#showHand(Number(this.#number.value)) });
  #back = stepper("‹ Move", "Earlier move", () => this.#draw(this.#step - 1));
  #forward = stepper("Move ›", "Later move", () => this.#draw(this.#step + 1));
  #controls = make("div", { className: "row tight spread" },
    make("label", {}, "Hand ", this.#number), make("span", { className: "row tight" }, this.#back, this.#forward));
  #picture = make("div", { className: "place" });
  #showLatest = latestOnly(this.#picture);
  element = make("div", { className: "replay" }, this.#controls, this.#picture);

  /** @param {import("./history_report.js").Report} report @param {string} id of its calculation */
  constructor(report, id) {
    this.#report = report;
    this.#key = `hand ${id}`;
    this.#number.max = String(report.hands);
    const { index, step, player } = recall(this.#key) ?? { index: 1, step: 0, player: report.players[0].name };
    this.#player = player;
    this.#load({ index }, () => step);
  }

  /** @param {Leak} leak */
  async showLeak({ file, place, player, history }) {
    this.#player = player;
    await this.#load({ file, place }, ({ frames }) => frames.findIndex(({ move }) => move?.history === history));
    [this.#picture, this.#controls].forEach(reveal);
  }

  /** @param {Leak} leak */
  solve({ file, place, board, spot_line: line }) {
    const street = cardsIn(board).length - cardsBeforeTheFirstStreet;
    solveElsewhere(`uploads/${this.#report.upload}/spot`, { file, place, street }, line ? line.split(" ") : []);
  }

  /** @param {number} index */
  #showHand(index) {
    if (this.#number.reportValidity() && index > 0) this.#load({ index }, () => 0);
  }

  /** @param {object} which @param {(story: Story) => number} stepOf */
  #load(which, stepOf) {
    const story = ask(`uploads/${this.#report.upload}/hand`, { player: this.#player, ...which });
    return reporting(() => this.#showLatest(story, (/** @type {Story} */ found) => {
      this.#story = found;
      this.#number.value = String(found.index);
      this.#draw(Math.max(0, stepOf(found)));
    }));
  }

  /** @param {number} step */
  #draw(step) {
    if (!this.#story) return;
    const { index, file, number, frames } = this.#story;
    const { hand, move } = frames[step];
    this.#step = step;
    remember(this.#key, { index, step, player: this.#player });
    this.#back.disabled = step === 0;
    this.#forward.disabled = !move;
    const view = move?.choices ? [make("h3", {}, "What the coach would do here"), choiceBars(move.choices)] : [];
    this.#picture.replaceChildren(
      make("p", { className: "coming", role: "status" }, move ? `Next, ${move.player}: ${move.label}.` : headline(hand)),
      drawFelt(make("section", { className: "felt", ariaLabel: "The table" }), hand),
      ...view,
      make("dl", { className: "log" }, ...drawLog(hand)),
      remark(`Hand ${number} of ${file}. The amounts are the file's own, and before any rake.`));
  }
}
