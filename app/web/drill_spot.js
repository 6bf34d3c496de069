// Deals hands of a solved spot. The other player follows the solution, and a move's cost is the solver's own figure.

import { ask } from "./api.js";
import { cardsIn } from "./card_text.js";
import { chanceOfAGoodMove, drawByWeight, drawOne } from "./chance.js";
import { percent } from "./dom.js";
import { labelOf, playerNames } from "./solution_browser.js";

/**
 * @typedef {import("./solution_browser.js").Solution} Solution
 * @typedef {{seat: number, holes: string[], line: string[], story: string[]}} Play
 * @typedef {import("./drill.js").Turn & Play & {words: string[], own?: import("./solution_browser.js").Hand}} SpotTurn
 */

/** @param {string} id @param {string[]} line @returns {Promise<Solution>} */
const nodeAt = (id, line) => ask(`calculations/${id}/node`, { line: line.join(" ") });

/** The first player's hand by its chance, and then one for the second that fits beside it. @param {string} id */
async function dealHoles(id) {
  const root = await nodeAt(id, []);
  const first = root.hands[drawByWeight(root.hands.map(({ share }) => share))].hand;
  const { hands } = await nodeAt(id, [root.actions[0].word]);
  const fits = (/** @type {string} */ hand) => !cardsIn(hand).some((card) => cardsIn(first).includes(card));
  return [first, hands[drawByWeight(hands.map(({ hand, weight }) => (fits(hand) ? weight : 0)))].hand];
}

/** Plays on until the user has a move, or the hand is over. @param {string} id @param {Play} play @returns {Promise<SpotTurn>} */
async function playOn(id, { seat, holes, line, story }) {
  const { node, actions, hands } = await nodeAt(id, line);
  const then = (/** @type {string} */ word, /** @type {string} */ told) => playOn(id, { seat, holes, line: [...line, word], story: [...story, told] });
  if (node.kind === "deal") {
    const card = drawOne(node.cards.filter((each) => !holes.flatMap(cardsIn).includes(each)));
    return then(card, `${card} comes`);
  }
  const turn = { seat, holes, line, story, hole: holes[seat], board: node.board, moves: [], words: [] };
  const own = hands.find(({ hand }) => hand === holes[node.player]);
  if (node.kind !== "decision" || !own) return { ...turn, situation: `The hand ends in a ${node.kind}. The solution held ${holes[1 - seat]}.` };
  const words = actions.map(({ word }) => word);
  if (node.player !== seat) {
    const word = words[drawByWeight(own.strategy)];
    return then(word, `solution: ${labelOf(word)}`);
  }
  const last = story.at(-1)?.replace("solution:", "The solution chose to");
  const situation = `You are the ${playerNames[seat]} player. ${last ? `${last}. ` : ""}The pot is ${node.pot}, and you have ${node.stacks[seat]}.`;
  return { ...turn, situation, own, words, moves: words.map(labelOf) };
}

/** @param {SpotTurn} turn @param {number} move @returns {import("./drill.js").Verdict} */
function judge({ own, moves }, move) {
  const { strategy, action_evs: evs } = own ?? { strategy: [], action_evs: [] };
  const isGood = strategy[move] >= chanceOfAGoodMove;
  const cost = isGood ? 0 : Math.max(...evs.map((ev) => ev ?? 0)) - (evs[move] ?? 0);
  const unknown = evs[move] === null ? "has no value here, since the solution never comes this way" : "";
  const outcome = isGood ? `costs nothing: the solution does it ${percent(strategy[move])} of the time` : unknown || `gave away ${cost.toFixed(2)} against the best move`;
  const rows = moves.map((label, i) => [label, percent(strategy[i]), evs[i]?.toFixed(2) ?? "–"]);
  return { cost, sentence: `Your ${moves[move]} ${outcome}.`, header: ["move", "solution", "EV"], rows };
}

/** @param {string} id of a solution @returns {import("./drill.js").Dealer} */
export const spotDealer = (id) => ({
  key: `drill ${id}`,
  unit: "in the spot's own chips",
  deal: async () => playOn(id, { seat: drawOne([0, 1]), holes: await dealHoles(id), line: [], story: [] }),
  play: async (/** @type {SpotTurn} */ turn, move) => ({
    verdict: judge(turn, move),
    turn: await playOn(id, { ...turn, line: [...turn.line, turn.words[move]], story: [...turn.story, `you: ${turn.moves[move]}`] }),
  }),
});
