// A solved spot: the path of moves and cards, and at each decision its hands and their classes.

import { ask } from "./api.js";
import { deck, drawCards, spoken, startingHandOf, startingHands, suits } from "./cards.js";
import { button, capitalised, counted, latestOnly, make, percent, remark, reporting, reveal, table } from "./dom.js";
import { recall, remember } from "./memory.js";
import { moveButtons, pathButtons, strategyChart, stylesOf } from "./strategy_grid.js";

/**
 * @typedef {{action: string, to: number, frequency: number | null, word: string}} Action
 * @typedef {{hand: string, weight: number, share: number, equity: number | null, ev: number | null, strategy: number[],
 *   action_evs: (number | null)[]}} Hand
 * @typedef {{name: string, share: number, equity: number | null, ev: number | null, strategy: number[]}} HandClass
 * @typedef {{card: string, equity: number | null, ev: number | null, actions: Action[]}} Runout
 * @typedef {{kind: string, line: string[], board: string[], pot: number, stacks: number[], player: number, cards: string[]}} Place
 * @typedef {{ev: number[], equity: number[], exploitability: number, iterations: number, pot: number, stopped?: boolean,
 *   notes?: string[], node: Place, actions: Action[], hands: Hand[], classes: HandClass[], draws: HandClass[],
 *   runouts: Runout[], spot: import("./spot_form.js").SpotFields}} Solution
 */

export const playerNames = ["first", "second"];
/** A hand that gets to a decision with less than this share of the likeliest hand's weight is left out. */
const leastShown = 0.001;

/** Such as "bet 100" or "raise to 250", for a word of a line. @param {string} word */
export const labelOf = (word) => word.replace("raise:", "raise to ").replace(":", " ");

/** @param {number | null} chips */
const chipsText = (chips) => (chips === null ? "–" : chips.toFixed(Math.abs(chips) < 99.95 ? 1 : 0).replace(/^-0.0$/, "0.0"));
/** @param {number | null} share */
const shareText = (share) => (share === null ? "–" : percent(share));
/** A cell has room for four or five signs. */
const briefly = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
/** @param {number} chips */
const cellText = (chips) => (Math.abs(chips) < 999.5 ? chipsText(chips) : briefly.format(chips));

/** @param {Hand[]} hands @param {(hand: Hand) => number} figure */
const meanOver = (hands, figure) =>
  hands.reduce((sum, hand) => sum + hand.share * figure(hand), 0) / hands.reduce((sum, { share }) => sum + share, 0);

/** @param {Hand[]} hands of one starting hand @returns {import("./strategy_grid.js").Cell} */
function cellOf(hands) {
  if (hands.length === 0) return undefined;
  const valued = hands.filter(({ ev }) => ev !== null);
  return {
    shares: hands[0].strategy.map((_, i) => meanOver(hands, ({ strategy }) => strategy[i])),
    figure: valued.length > 0 ? cellText(meanOver(valued, ({ ev }) => ev ?? 0)) : "–",
  };
}

/** @param {Action[]} actions */
const moveTitles = (actions) => actions.map(({ word }) => labelOf(word));
/** @param {{equity: number | null, ev: number | null, strategy: (number | null)[]}} row */
const playFigures = ({ equity, ev, strategy }) => [shareText(equity), chipsText(ev), ...strategy.map(shareText)];

/** @param {string} title @param {HandClass[]} classes @param {Action[]} actions */
const classTable = (title, classes, actions) =>
  table([title, "share", "equity", "EV", ...moveTitles(actions)], classes.map((each) => [each.name, percent(each.share, 1), ...playFigures(each)]));

/** @param {Runout[]} runouts */
function runoutTable(runouts) {
  if (runouts.length === 0) return [];
  const rows = runouts.map(({ card, equity, ev, actions }) =>
    [card, ...playFigures({ equity, ev, strategy: actions.map(({ frequency }) => frequency) })]);
  return [make("h3", {}, "How the first player plays after each card"), table(["card", "equity", "EV", ...moveTitles(runouts[0].actions)], rows)];
}

/** Opens a solution at this line when it is next shown. @param {string} id @param {string[]} line */
export const rememberLine = (id, line) => remember(`line ${id}`, line);

export class SolutionBrowser {
  #id;
  #addLock;
  #place = make("div", { tabIndex: -1, className: "place" });
  #showLatest = latestOnly(this.#place);

  /** @param {Solution} solution at its root @param {string} id of its calculation @param {(lock: string) => void} addLock */
  constructor(solution, id, addLock) {
    const { ev, equity, exploitability, iterations, pot, stopped, notes = [] } = solution;
    this.#id = id;
    this.#addLock = addLock;
    this.element = make("div", {},
      make("p", {}, `${stopped ? "Stopped early, after" : "Solved in"} ${counted(iterations, "iteration")}: a best response would gain ` +
        `${percent(exploitability / pot, 2)} of the pot. Of the pot of ${pot}, the first player can expect ${ev[0].toFixed(1)} ` +
        `(equity ${percent(equity[0], 1)}) and the second ${ev[1].toFixed(1)}. `,
      make("a", { href: `/api/calculations/${id}/solution.safetensors`, download: `${solution.node.board.join("")}.safetensors` }, "Save as a file")),
      ...notes.map((note) => make("p", { role: "note" }, `Note: ${note}.`)),
      this.#place);
    this.#draw(solution);
    const line = recall(`line ${id}`) ?? [];
    if (line.length > 0) this.#go(line, false);
  }

  /** @param {string[]} line */
  #go(line, takesFocus = true) {
    reporting(() => this.#showLatest(ask(`calculations/${this.#id}/node`, { line: line.join(" ") }), (solution) => {
      rememberLine(this.#id, line);
      this.#draw(solution);
      if (!takesFocus) return;
      this.#place.focus({ preventScroll: true });
      [this.#place.querySelector(".moves, .picker") ?? this.#place, this.#place.children[0]].forEach(reveal);
    }));
  }

  /** @param {Solution} solution */
  #draw(solution) {
    const { kind, line, board, pot, stacks } = solution.node;
    this.#place.replaceChildren(
      pathButtons(line.map(labelOf), (steps) => this.#go(line.slice(0, steps))),
      make("div", { className: "row" }, drawCards(board, { small: true }), make("span", {}, `Pot ${pot}, stacks ${stacks.join(" and ")}`)),
      ...(kind === "decision" ? this.#decision(solution) : kind === "deal" ? this.#deal(solution) : [make("p", {}, `The hand ends in a ${kind}.`)]));
  }

  /** @param {Solution} solution */
  #deal({ node: { line, cards }, runouts }) {
    const buttons = deck.map((card) => {
      const properties = { className: `suit-${card[1]}`, ariaLabel: spoken(card), disabled: !cards.includes(card) };
      return make("button", { ...properties, onclick: () => this.#go([...line, card]) }, card[0] + suits[card[1]].symbol);
    });
    return [make("h3", {}, "Pick the next card"), make("div", { className: "grid picker" }, ...buttons), ...runoutTable(runouts)];
  }

  /** @param {Solution} solution */
  #decision(solution) {
    const { node, actions, classes, draws } = solution;
    const moves = actions.map(({ word, frequency }) =>
      ({ label: capitalised(labelOf(word)), frequency, go: () => this.#go([...node.line, word]) }));
    const heading = [make("h3", {}, `The ${playerNames[node.player]} player acts. Choose a move to follow it.`), moveButtons(moves, stylesOf(actions))];
    if (actions[0].frequency === null) return [...heading, make("p", {}, "No pair of hands gets here: the solution never plays this way, or a range needs one of these cards.")];
    return [
      ...heading,
      this.#chart(solution),
      make("h3", {}, "By class of hand"),
      make("div", { className: "pair classes" }, classTable("made hand", classes, actions), draws.length > 0 ? classTable("draw", draws, actions) : ""),
      ...this.#lockTools(solution)];
  }

  /** @param {Solution} solution */
  #chart({ actions, hands }) {
    const largest = Math.max(...hands.map(({ weight }) => weight));
    const present = hands.filter(({ weight, share }) => weight >= leastShown * largest && share > 0);
    const handsOf = (/** @type {string} */ name) => present.filter(({ hand }) => startingHandOf(hand) === name);
    return strategyChart(startingHands.map((name) => cellOf(handsOf(name))), stylesOf(actions), {
      caption: "Each cell is painted by how often it makes each move, and shows its EV: the chips that it can expect from here on. K is a thousand.",
      chosen: recall("solver-hand"),
      details: (name) => {
        remember("solver-hand", name);
        return table(["hand", "weight", "equity", "EV", ...moveTitles(actions)],
          handsOf(name).map((hand) => [hand.hand, hand.weight.toFixed(2), ...playFigures(hand)]));
      },
    });
  }

  /** @param {Solution} solution */
  #lockTools({ node, actions, classes, draws }) {
    const move = make("select", { ariaLabel: "The locked move" }, ...actions.map(({ word }) => make("option", { value: word }, labelOf(word))));
    const hands = make("select", { ariaLabel: "The locked hands" }, make("option", { value: "" }, "every hand"),
      ...[...classes, ...draws].map(({ name }) => make("option", { value: ` with ${name}` }, name)));
    const add = button("Add the lock", () => this.#addLock(`${node.line.join(" ")} = ${move.value}${hands.value}`.trim()));
    return [
      make("h3", {}, "Lock this decision"),
      make("div", { className: "row tight" }, "Always", move, "with", hands, add),
      remark("Solve again, and everything else is worked out against that habit.")];
  }
}
