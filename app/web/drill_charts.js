// Deals hands of the preflop charts. They hold no values, so the server estimates what a move outside them costs.

import { ask } from "./api.js";
import { deck, startingHandOf, startingHands } from "./cards.js";
import { chanceOfAGoodMove, drawByWeight, drawOne } from "./chance.js";
import { chancesOf } from "./chart_browser.js";
import { percent } from "./dom.js";

/**
 * @typedef {{seats: number, stack: number}} Table
 * @typedef {{seat: number, holes: string[], story: string[]}} Play
 * @typedef {import("./drill.js").Turn & Play & {position: string, chances: number[], isPlayed: boolean[]}} ChartTurn
 */

const ranksInASuit = 13;

/** Each with its higher card first. @param {number} seats */
function dealHoles(seats) {
  const left = [...deck];
  const take = () => left.splice(left.indexOf(drawOne(left)), 1)[0];
  const place = (/** @type {string} */ card) => deck.indexOf(card) % ranksInASuit;
  return Array.from({ length: seats }, () => [take(), take()].sort((one, other) => place(one) - place(other)).join(""));
}

/** @param {Play} play @param {string} situation @returns {ChartTurn} */
const ending = ({ seat, holes, story }, situation) =>
  ({ seat, holes, story, situation, hole: holes[seat], board: [], moves: [], position: "", chances: [], isPlayed: [] });

/** Plays on until the user has a move, or the flop is due. @param {Table} table @param {Play} play @returns {Promise<ChartTurn>} */
async function playOn(table, { seat, holes, story }) {
  /** @type {import("./chart_browser.js").ChartPoint} */
  const { to_act: position, seat: actor, pot, actions } = await ask("preflop", { ...table, line: story.join(", ") });
  const over = ending({ seat, holes, story }, "The betting before the flop is over.");
  if (!position) return over;
  const chances = chancesOf(actions, startingHands.indexOf(startingHandOf(holes[actor])));
  if (chances.length === 0) return { ...over, situation: "The chart never comes here with your hand, so the hand ends." };
  if (actor !== seat) return playOn(table, { seat, holes, story: [...story, `${position} ${actions[drawByWeight(chances)].words}`] });

  const entries = story.filter((step) => !step.endsWith("fold"));
  const situation = `You are in the ${position}, with ${pot} big blinds in the pot. ${entries.length > 0 ? `${entries.join(", ")}.` : "You are first in."}`;
  return { ...over, situation, position, chances, moves: actions.map(({ words }) => words), isPlayed: actions.map(({ frequency }) => frequency > 0) };
}

/** @param {Table} table @param {ChartTurn} turn @param {number} move @returns {Promise<import("./drill.js").Verdict>} */
async function judge(table, { story, hole, moves, chances }, move) {
  const chart = { header: ["move", "chart"], rows: moves.map((words, i) => [words, percent(chances[i])]) };
  const often = `the chart does it ${percent(chances[move])} of the time`;
  if (chances[move] >= chanceOfAGoodMove) return { ...chart, cost: 0, sentence: `Your ${moves[move]} costs nothing: ${often}.` };
  /** @type {{cost: number | null, cost_ci95: number}} */
  const { cost, cost_ci95: ci95 } = await ask("preflop/cost", { ...table, line: story.join(", "), hole, move: moves[move] });
  const estimate = cost === null ? "they show no clear cost" : `it gave away ${cost.toFixed(2)} ± ${ci95.toFixed(2)} big blinds`;
  return { ...chart, cost: cost ?? 0, sentence: `Your ${moves[move]} is off the chart: ${often}. By hands that the coach played out, ${estimate}.` };
}

/** @param {Table} table @returns {import("./drill.js").Dealer} */
export function chartDealer(table) {
  /** @returns {Promise<ChartTurn>} */
  async function deal() {
    const turn = await playOn(table, { seat: drawByWeight(Array(table.seats).fill(1)), holes: dealHoles(table.seats), story: [] });
    return turn.moves.length > 0 ? turn : deal(); // everyone may have folded to the big blind
  }
  /** @param {ChartTurn} turn @param {number} move */
  async function play(turn, move) {
    const next = { ...turn, story: [...turn.story, `${turn.position} ${turn.moves[move]}`] };
    const goesOn = turn.moves[move] !== "fold" && turn.isPlayed[move];
    return { verdict: await judge(table, turn, move), turn: goesOn ? await playOn(table, next) : ending(next, "The hand is over for you.") };
  }
  return { key: `drill ${table.seats} ${table.stack}`, unit: "big blinds", deal, play };
}
