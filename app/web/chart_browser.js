// Solved play before the flop: the path of moves, and the chart of each decision.

import { ask } from "./api.js";
import { startingHands } from "./cards.js";
import { button, capitalised, latestOnly, make, percent, remark, reporting, reveal, table } from "./dom.js";
import { recall, remember } from "./memory.js";
import { offerSpot } from "./solver.js";
import { moveButtons, pathButtons, strategyChart, stylesOf } from "./strategy_grid.js";

/**
 * @typedef {{action: string, words: string, frequency: number, range: string, grid: number[]}} ChartMove
 * @typedef {{to_act: string | null, seat: number, pot: number, stack?: number | null, actions: ChartMove[],
 *   players?: {position: string, share: number, range: string, grid: number[]}[]}} ChartPoint
 */

/** As `spot --preflop` has them, to keep the tree of two wide ranges small. */
const treeAfterPreflop = { cap: 3, allin_below: 0.2 };

/** Each move's chance for one starting hand. Empty if it never gets here. @param {ChartMove[]} actions @param {number} cell */
export function chancesOf(actions, cell) {
  const reach = actions.reduce((sum, { grid }) => sum + grid[cell], 0);
  return reach > 0 ? actions.map(({ grid }) => grid[cell] / reach) : [];
}

/** @param {string} title @param {string} range */
const rangeText = (title, range) => make("label", { className: "range-text" }, title, make("textarea", { readOnly: true, rows: 2, value: range }));

/** @param {ChartPoint} point */
function drawEnding({ pot, stack, players = [] }) {
  const ranges = players.map(({ position, share, range }) => rangeText(`${position} has ${percent(share, 1)} of all hands`, range));
  if (!stack) return [make("p", {}, "The betting is over."), ...ranges];
  const spot = { ranges: players.map(({ range }) => range), board: "", pot, stack, ...treeAfterPreflop };
  const solve = Object.assign(button("Take it to the solver", () => offerSpot(spot)), { className: "primary" });
  return [
    make("p", {}, `The flop is due, with ${pot} big blinds in the pot and ${stack} behind.`),
    players.length === 2 ? make("div", { className: "row" }, solve) : remark("The solver takes two players only."),
    ...ranges];
}

export class ChartBrowser {
  element = make("div", { tabIndex: -1, className: "place" });
  #showLatest = latestOnly(this.element);
  #route;
  #table;
  #key;

  /** @param {string} route @param {object} table what each request says beside its line */
  constructor(route, table) {
    this.#route = route;
    this.#table = table;
    this.#key = `line ${route} ${JSON.stringify(table)}`;
    this.#go(recall(this.#key) ?? [], false);
  }

  /** @param {string[]} line */
  #go(line, takesFocus = true) {
    reporting(() => this.#showLatest(ask(this.#route, { ...this.#table, line: line.join(", ") }), (point) => {
      remember(this.#key, line);
      const path = pathButtons(line, (steps) => this.#go(line.slice(0, steps)));
      this.element.replaceChildren(path, ...(point.to_act ? this.#decision(point, line) : drawEnding(point)));
      if (!takesFocus) return;
      this.element.focus({ preventScroll: true });
      reveal(path);
    }));
  }

  /** @param {ChartPoint} point @param {string[]} line */
  #decision({ to_act: position, pot, actions }, line) {
    const styles = stylesOf(actions);
    const moves = actions.map(({ words, frequency }) =>
      ({ label: capitalised(words), frequency, go: () => this.#go([...line, `${position} ${words}`]) }));
    const cells = startingHands.map((_, cell) => chancesOf(actions, cell)).map((shares) => (shares.length > 0 ? { shares } : undefined));
    const chart = strategyChart(cells, styles, {
      caption: "Each cell is painted by how often it makes each move. Suited hands are above the diagonal, and amounts are in big blinds.",
      chosen: recall("chart-hand"),
      details: (name) => {
        remember("chart-hand", name);
        return table(["move", name], chancesOf(actions, startingHands.indexOf(name)).map((chance, i) => [actions[i].words, percent(chance)]));
      },
    });
    return [
      make("h3", {}, `${position} acts, with ${pot} big blinds in the pot. Choose a move to follow it.`),
      moveButtons(moves, styles),
      chart,
      ...actions.filter(({ action, frequency }) => action !== "fold" && frequency > 0).map(({ words, range }) => rangeText(`The range for “${words}”`, range))];
  }
}
