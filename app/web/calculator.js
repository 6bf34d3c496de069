// The calculator view: equity and odds, worked out by the server in the background.

import { ask } from "./api.js";
import { drawCards } from "./cards.js";
import { bars, classBars } from "./charts.js";
import { byId, control, make, percent, reporting } from "./dom.js";
import { edit, makeEditable, startRangeEditor } from "./range_editor.js";

/**
 * @typedef {{equity: number, win: number, tie: number, combos: number, ci95: number, classes?: number[]}} Share
 * @typedef {{exact: boolean, samples: number, players: Share[]}} Equity
 * @typedef {{strength: number, exact: boolean, ci95: number, classes: number[], out_cards: string[], break_even: number,
 *   call_ev: number}} Odds
 */

/** The calculation that the page is waiting for. */
let running = "";

const rangeFields = () => [...byId("players").querySelectorAll("input")];

async function cancel() {
  if (running) await ask(`calculations/${running}/cancel`, {});
}

/**
 * @template Result
 * @param {string} route
 * @param {object} question
 * @param {(result: Result) => Node[]} draw
 */
async function calculate(route, question, draw) {
  await cancel();
  byId("answer").replaceChildren();
  const { id } = /** @type {{id: string}} */ (await ask(route, question));
  for (running = id; ; await new Promise((resolve) => setTimeout(resolve, 120))) {
    /** @type {{status: string, progress?: number, result: Result, error?: string}} */
    const state = await ask(`calculations/${id}`);
    if (running !== id) return;
    byId("working").hidden = state.status !== "running";
    byId("progress").setAttribute("value", String(state.progress ?? 0));
    if (state.status === "running") continue;
    running = "";
    if (state.error) throw new Error(state.error);
    return byId("answer").replaceChildren(...(state.status === "done" ? draw(state.result) : [make("p", {}, "Cancelled.")]));
  }
}

/** @param {Equity} result @returns {Node[]} */
function drawEquity({ exact, samples, players }) {
  return [
    make("h3", {}, exact ? "Equity (exact)" : `Equity (sampled over ${samples.toLocaleString("en")} deals, with 95% intervals)`),
    bars(players.map(({ equity }, i) => [`Player ${i + 1}`, equity]), { format: (share) => percent(share, 2) }),
    ...players.flatMap(({ win, tie, combos, ci95, classes }, i) => [
      make("h3", {}, `Player ${i + 1}${exact ? "" : ` (± ${percent(ci95, 2)})`} wins ${percent(win, 2)} and ties ${percent(tie, 2)}, ` +
        (classes ? "and ends with:" : `with ${combos} combinations`)),
      ...(classes ? [classBars(classes)] : [])])];
}

/** @param {Odds} odds @returns {Node[]} */
function drawOdds(odds) {
  const outs = drawCards(odds.out_cards, { small: true });
  outs.classList.add("row");
  return [
    make("p", {}, `Strength ${percent(odds.strength, 2)} ${odds.exact ? "(exact)" : `± ${percent(odds.ci95, 2)}`}. ` +
      `A call breaks even at ${percent(odds.break_even, 1)}, and is worth ${odds.call_ev.toFixed(2)} if nothing more is bet.`),
    make("h3", { hidden: odds.out_cards.length === 0 }, `${odds.out_cards.length} outs`), outs,
    make("h3", {}, "Final hand"), classBars(odds.classes)];
}

function limitPlayers() {
  control("add-player").disabled = rangeFields().length >= 9;
  control("remove-player").disabled = rangeFields().length <= 2;
}

/** @param {string} value */
function addPlayer(value) {
  const input = make("input", { value, autocomplete: "off", spellcheck: false });
  input.dataset.range = "";
  makeEditable(input);
  byId("players").append(make("label", { className: "field" }, `Player ${rangeFields().length + 1}`, input));
  limitPlayers();
  edit(input);
}

export function startCalculator() {
  startRangeEditor();
  ["AhKh", "77+,AJs+,KQs,AQo+"].forEach(addPlayer);
  ["board", "dead"].map(control).forEach(makeEditable);
  byId("add-player").onclick = () => addPlayer("random");
  byId("remove-player").onclick = () => {
    byId("players").lastElementChild?.remove();
    limitPlayers();
    edit(rangeFields()[0]);
  };
  byId("cancel").onclick = () => reporting(cancel);
  byId("question").onsubmit = (event) => {
    event.preventDefault();
    const ranges = rangeFields().map(({ value }) => value);
    reporting(() => calculate("equity", { ranges, board: control("board").value, dead: control("dead").value, exact: control("exact").checked }, drawEquity));
  };
  byId("odds").onclick = () => {
    const [opponents, pot, to_call] = ["opponents", "pot", "to-call"].map((id) => Number(control(id).value));
    reporting(() => calculate("odds", { hole: rangeFields()[0].value, board: control("board").value, opponents, pot, to_call }, drawOdds));
  };
}
