// The drill view: the user plays hands against a solution, and learns what each move cost.

import { cardsIn } from "./card_text.js";
import { drawCards } from "./cards.js";
import { button, byId, capitalised, control, counted, latestOnly, make, remark, reporting, reveal, table, whenShown } from "./dom.js";
import { chartDealer } from "./drill_charts.js";
import { spotDealer } from "./drill_spot.js";
import { keepInputs, recall, remember } from "./memory.js";
import { chosenTable } from "./ranges.js";
import { shownSolution } from "./solver.js";

/**
 * @typedef {{hole: string, board: string[], situation: string, story: string[], moves: string[]}} Turn no moves once it is over
 * @typedef {{cost: number, sentence: string, header: string[], rows: string[][]}} Verdict
 * @typedef {{key: string, unit: string, deal: () => Promise<Turn>,
 *   play: (turn: any, move: number) => Promise<{verdict: Verdict, turn: Turn}>}} Dealer
 * @typedef {{turn: Turn, verdict?: Verdict, decisions: number, cost: number}} Drill
 */

const showLatest = latestOnly(byId("drill-hand"));

/** @returns {Dealer | undefined} */
function chosenDealer() {
  if (control("drill-charts").checked) return chartDealer(chosenTable("drill-table"));
  const id = shownSolution();
  return id ? spotDealer(id) : undefined;
}

/** @param {Dealer} dealer @param {Promise<Drill>} next */
function advance(dealer, next) {
  const hadFocus = byId("drill-hand").contains(document.activeElement);
  reporting(() => showLatest(next, (drill) => {
    remember(dealer.key, drill);
    draw(dealer, drill);
    if (!hadFocus) return;
    byId("drill-moves").querySelector("button")?.focus({ preventScroll: true });
    reveal(byId("drill-verdict").firstElementChild ?? byId("drill-moves"));
  }));
}

/** @param {Dealer} dealer @param {{decisions: number, cost: number}} tally */
const deal = (dealer, { decisions, cost }) => advance(dealer, dealer.deal().then((turn) => ({ turn, decisions, cost })));

/** @param {Dealer} dealer @param {Drill} drill @param {number} move */
function play(dealer, drill, move) {
  if (byId("drill-hand").ariaBusy === "true") return;
  advance(dealer, dealer.play(drill.turn, move).then(({ verdict, turn }) =>
    ({ turn, verdict, decisions: drill.decisions + 1, cost: drill.cost + verdict.cost })));
}

/** @param {Dealer} dealer @param {Drill} drill */
function draw(dealer, drill) {
  const { turn, verdict, decisions, cost } = drill;
  const moves = turn.moves.map((label, move) => button(capitalised(label), () => play(dealer, drill, move)));
  const next = Object.assign(button("Next hand", () => deal(dealer, drill)), { className: "primary" });
  byId("drill-hand").replaceChildren(
    make("div", { className: "row" }, drawCards(cardsIn(turn.hole)), drawCards(turn.board, { small: true })),
    make("p", { className: "situation", role: "status" }, turn.situation),
    make("div", { className: "row tight", id: "drill-moves" }, ...(moves.length > 0 ? moves : [next])),
    make("div", { id: "drill-verdict", ariaLive: "polite" },
      ...(verdict ? [make("p", {}, make("b", {}, verdict.sentence)), table(verdict.header, verdict.rows)] : [])),
    remark(turn.story.length > 0 ? `So far: ${turn.story.join("; ")}.` : "Nobody has acted yet."),
    make("p", { id: "drill-tally" }, `${counted(decisions, "decision")} gave away ${cost.toFixed(2)} ${dealer.unit}.`));
}

function drawView() {
  const dealer = chosenDealer();
  control("drill-table").disabled = !control("drill-charts").checked;
  if (!dealer) {
    const advice = make("p", {}, "There is no solved spot yet. ", make("a", { href: "#solver" }, "Solve one"), " first.");
    return void showLatest(Promise.resolve(), () => byId("drill-hand").replaceChildren(advice));
  }
  const drill = recall(dealer.key);
  if (drill) advance(dealer, Promise.resolve(drill));
  else deal(dealer, { decisions: 0, cost: 0 });
}

export function startDrill() {
  keepInputs(byId("drill-source"));
  byId("drill-source").addEventListener("input", drawView);
  whenShown("drill", drawView);
}
