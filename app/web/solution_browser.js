// A solved spot: the path of moves and cards, and at each decision a grid of hands coloured by action.

import { ask } from "./api.js";
import { drawCards, spoken, startingHandOf, startingHands, suits } from "./cards.js";
import { button, capitalised, counted, make, percent, reporting } from "./dom.js";

/**
 * @typedef {{action: string, to: number, frequency: number | null, word: string}} Action
 * @typedef {{hand: string, weight: number, share: number, equity: number | null, ev: number | null, strategy: number[]}} Hand
 * @typedef {{kind: string, line: string[], board: string[], pot: number, stacks: number[], player: number, cards: string[]}} Place
 * @typedef {{ev: number[], equity: number[], exploitability: number, iterations: number, pot: number, stopped?: boolean,
 *   notes?: string[], node: Place, actions: Action[], hands: Hand[]}} Solution
 */

const playerNames = ["first", "second"];
const raiseColours = ["#c0631c", "#c8383e", "#8e2145", "#5f2a7a", "#3d2b56", "#6b4a2b"];
/** A hand that gets to a decision with less than this share of the likeliest hand's weight is left out. */
const leastShown = 0.001;

/** Bets and raises grow darker with their size. @param {Action[]} actions */
function coloursOf(actions) {
  let raises = 0;
  return actions.map(({ action }) =>
    action === "fold" ? "#3274b5" : ["check", "call"].includes(action) ? "#35874a" : raiseColours[raises++ % raiseColours.length]);
}

/** Such as "bet 100" or "raise to 250", for a word of a line. @param {string} word */
const labelOf = (word) => word.replace("raise:", "raise to ").replace(":", " ");

/** @param {number | null} chips */
const chipsText = (chips) => (chips === null ? "–" : chips.toFixed(Math.abs(chips) < 99.95 ? 1 : 0).replace(/^-0.0$/, "0.0"));

/** @param {Hand[]} hands @param {(hand: Hand) => number} figure */
const meanOver = (hands, figure) =>
  hands.reduce((sum, hand) => sum + hand.share * figure(hand), 0) / hands.reduce((sum, { share }) => sum + share, 0);

/** @param {HTMLElement} element @param {number[]} shares @param {string[]} colours */
function paintStripes(element, shares, colours) {
  let edge = 0;
  const stops = shares.map((share, i) => `${colours[i]} ${percent(edge, 1)} ${percent((edge += share), 1)}`);
  element.style.background = `linear-gradient(to right, ${stops.join(", ")})`;
}

/** @param {Hand[]} hands @param {Action[]} actions */
function handTable(hands, actions) {
  /** @param {"th" | "td"} tag @param {string[]} cells */
  const row = (tag, cells) => make("tr", {}, ...cells.map((cell) => make(tag, {}, cell)));
  return make("div", { className: "sideways" }, make("table", {},
    row("th", ["hand", "weight", "equity", "EV", ...actions.map(({ word }) => labelOf(word))]),
    ...hands.map(({ hand, weight, equity, ev, strategy }) =>
      row("td", [hand, weight.toFixed(2), equity === null ? "–" : percent(equity), chipsText(ev), ...strategy.map((share) => percent(share))]))));
}

export class SolutionBrowser {
  #id;
  #place = make("div", { tabIndex: -1, className: "place" });
  #requests = 0;
  /** The starting hand whose combinations are listed. */
  #chosen = "";

  /** @param {Solution} solution at its root @param {string} id of its calculation */
  constructor(solution, id) {
    const { ev, equity, exploitability, iterations, pot, stopped, notes = [] } = solution;
    this.#id = id;
    this.element = make("div", {},
      make("p", {}, `${stopped ? "Stopped early, after" : "Solved in"} ${counted(iterations, "iteration")}: a best response would gain ` +
        `${percent(exploitability / pot, 2)} of the pot. Of the pot of ${pot}, the first player can expect ${ev[0].toFixed(1)} ` +
        `(equity ${percent(equity[0], 1)}) and the second ${ev[1].toFixed(1)}.`),
      ...notes.map((note) => make("p", { role: "note" }, `Note: ${note}.`)),
      this.#place);
    this.#draw(solution);
  }

  /** @param {string[]} line */
  #go(line) {
    const turn = ++this.#requests;
    reporting(async () => {
      const solution = /** @type {Solution} */ (await ask(`calculations/${this.#id}/node`, { line: line.join(" ") }));
      if (turn !== this.#requests) return;
      this.#draw(solution);
      this.#place.focus({ preventScroll: true });
    });
  }

  /** @param {Solution} solution */
  #draw(solution) {
    const { kind, line, board, pot, stacks } = solution.node;
    const steps = ["start", ...line].map((word, i) => {
      const step = button(labelOf(word), () => this.#go(line.slice(0, i)));
      step.ariaCurrent = String(i === line.length);
      return step;
    });
    this.#place.replaceChildren(
      make("div", { className: "row tight path", role: "group", ariaLabel: "The path so far" }, ...steps),
      make("div", { className: "row" }, drawCards(board, { small: true }), make("span", {}, `Pot ${pot}, stacks ${stacks.join(" and ")}`)),
      ...(kind === "decision" ? this.#decision(solution) : kind === "deal" ? this.#deal(solution.node) : [make("p", {}, `The hand ends in a ${kind}.`)]));
  }

  /** @param {Place} place */
  #deal({ line, cards }) {
    const buttons = Object.keys(suits).flatMap((suit) => [..."AKQJT98765432"].map((rank) => {
      const card = rank + suit;
      const properties = { className: `suit-${suit}`, ariaLabel: spoken(card), disabled: !cards.includes(card) };
      return make("button", { ...properties, onclick: () => this.#go([...line, card]) }, rank + suits[suit].symbol);
    }));
    return [make("h3", {}, "Pick the next card"), make("div", { className: "grid picker" }, ...buttons)];
  }

  /** @param {Solution} solution */
  #decision({ node, actions, hands }) {
    const colours = coloursOf(actions);
    const moves = actions.map(({ word, frequency }, i) => {
      const share = frequency === null ? "" : ` · ${percent(frequency, 1)}`;
      const move = button(capitalised(labelOf(word)) + share, () => this.#go([...node.line, word]));
      move.style.background = colours[i];
      return move;
    });
    const heading = [make("h3", {}, `The ${playerNames[node.player]} player acts. Choose a move to follow it.`), make("div", { className: "row tight moves" }, ...moves)];
    if (actions[0].frequency === null) return [...heading, make("p", {}, "No pair of hands gets here: the solution never plays this way, or a range needs one of these cards.")];

    const largest = Math.max(...hands.map(({ weight }) => weight));
    const present = hands.filter(({ weight, share }) => weight >= leastShown * largest && share > 0);
    const byCell = new Map(startingHands.map((name) => [name, present.filter(({ hand }) => startingHandOf(hand) === name)]));
    const names = startingHands.filter((name) => byCell.get(name)?.length);

    const list = make("select", {}, ...names.map((name) => make("option", {}, name)));
    const combinations = make("div");
    const choose = (/** @type {string} */ name) => {
      this.#chosen = list.value = name;
      cells.forEach((cell, i) => cell.classList.toggle("chosen", startingHands[i] === name));
      combinations.replaceChildren(handTable(byCell.get(name) ?? [], actions));
    };
    const cells = [...byCell].map(([name, own]) => {
      if (own.length === 0) return make("span", { className: "absent" }, name);
      const valued = own.filter((hand) => hand.ev !== null);
      const ev = chipsText(valued.length > 0 ? meanOver(valued, (hand) => hand.ev ?? 0) : null);
      const cell = make("span", { onclick: () => choose(name) }, name, make("small", {}, ev));
      paintStripes(cell, actions.map((_, i) => meanOver(own, ({ strategy }) => strategy[i])), colours);
      return cell;
    });
    list.onchange = () => choose(list.value);
    choose(names.includes(this.#chosen) ? this.#chosen : names[0]);

    return [...heading, make("div", { className: "pair" },
      make("div", { className: "grid strategy" }, ...cells),
      make("div", {},
        make("p", { className: "soft" }, "Each cell is coloured by how often it makes each move, and shows its EV: the chips that it can expect from here on."),
        make("label", { className: "row" }, "Combinations of", list), combinations))];
  }
}
