// The review of some hand histories: winnings, habits, and what the decisions cost.

import { cardsIn } from "./card_text.js";
import { drawCards } from "./cards.js";
import { winningsChart } from "./charts.js";
import { button, capitalised, counted, make, percent, remark, signed, table, withInterval } from "./dom.js";

/**
 * @typedef {{mbb_per_hand: number | null, ci95: number | null}} Rate
 * @typedef {{chances: number, share: number | null, solved: number | null}} Habit
 * @typedef {{hands: number, net: number, after_rake: Rate & {adjusted: Rate}, vpip: number | null, pfr: number | null,
 *   opens: Habit, calls_open: Habit, raises_open: Habit}} Record
 * @typedef {Record & {name: string, money: string | null, positions: (Record & {position: string})[]}} Player
 * @typedef {{file: string, place: number, player: string, position: string, hole: string, board: string, history: string,
 *   pot: number, to_call: number, played: string, advised: string, cost?: number, cost_ci95?: number, method?: string,
 *   best?: string, best_to?: number | null, spot_line?: string | null}} Leak
 * @typedef {{name: string, decisions: number, mistakes: number, cost: number, cost_ci95: number}} CostTotal
 * @typedef {CostTotal & {hands: number, left: number, by_street: CostTotal[], by_position: CostTotal[], by_move: CostTotal[]}} Costs
 * @typedef {{upload: string, hands: number, luck_removed: string, skipped_by_reason: {[reason: string]: number},
 *   warnings: string[], players: Player[], winnings?: {hands: number, won: number, adjusted: number}[], leaks: Leak[],
 *   costs?: Costs}} Report
 */

const mostPlayersListed = 20;
const streetOfBoard = ["preflop", "", "", "flop", "turn", "river"];

/** @param {Rate} rate */
const rateText = ({ mbb_per_hand: mbb, ci95 }) => (mbb === null ? "–" : withInterval(mbb, ci95));
/** @param {number | null} share */
const shareText = (share) => (share === null ? "–" : percent(share));
/** @param {Habit} habit */
const habitText = ({ chances, share, solved }) => (chances === 0 ? "–" : `${shareText(share)} of ${chances} (${shareText(solved)})`);
/** @param {{cost?: number, cost_ci95?: number}} figures */
const costText = ({ cost = 0, cost_ci95: ci95 = 0 }) => `${cost.toFixed(2)} ± ${ci95.toFixed(2)}`;

/** @param {Report} report */
function drawWinnings({ players, luck_removed: luck, winnings = [] }) {
  const isAdjusted = luck !== "none";
  const rows = players.slice(0, mostPlayersListed).map(({ name, hands, net, money, after_rake: rate }) =>
    [name, String(hands), `${signed(net)} ${money ?? ""}`, rateText(rate), isAdjusted ? rateText(rate.adjusted) : "–"]);
  return [
    table(["player", "hands", "won", "mbb a hand", "without luck"], rows),
    remark("Winnings are after rake, with 95% intervals. An mbb is a thousandth of a big blind. " +
      (isAdjusted ? `“Without luck” takes out the luck of ${luck === "all" ? "all the cards" : "the cards that came after an all-in"}.` : "")),
    make("h3", {}, `Winnings of ${players[0].name}, in big blinds`),
    winningsChart(winnings, isAdjusted)];
}

/** @param {Player} player */
function drawHabits({ name, positions }) {
  const rows = positions.map((record) => [record.position, String(record.hands), rateText(record.after_rake), shareText(record.vpip),
    shareText(record.pfr), ...[record.opens, record.calls_open, record.raises_open].map(habitText)]);
  return [
    make("h3", {}, `${name} by position`),
    table(["position", "hands", "mbb a hand", "VPIP", "PFR", "raises first in", "calls a raise", "3-bets it"], rows),
    remark("VPIP is the share of hands with chips put in by choice before the flop, and PFR with a raise there. " +
      "In brackets is what the solved charts do in the same situations.")];
}

/** @param {Costs} costs */
function drawCosts(costs) {
  const totals = (/** @type {string} */ title, /** @type {CostTotal[]} */ list) =>
    table([title, "mistakes", "big blinds"], list.map((total) => [total.name, `${total.mistakes} of ${total.decisions}`, costText(total)]));
  return [
    make("h3", {}, "What the decisions cost"),
    make("p", {}, `${counted(costs.decisions, "decision")} in ${counted(costs.hands, "hand")} gave away ${costText(costs)} big blinds. ` +
      (costs.left > 0 ? `It was stopped before the ${counted(costs.left, "smallest pot")}.` : "")),
    remark("Every figure rests on the ranges with which the coach, neural, would have come there. Real opponents may hold others."),
    make("div", { className: "row tables" }, totals("street", costs.by_street), totals("position", costs.by_position), totals("move", costs.by_move))];
}

/** @param {Leak} leak @param {import("./hand_replay.js").HandReplay} replay */
function drawLeak(leak, replay) {
  const board = cardsIn(leak.board);
  const freeWords = /** @type {{[action: string]: string}} */ ({ call: "check", raise: board.length > 0 ? "bet" : "raise" });
  const verb = (/** @type {string} */ action) => (leak.to_call === 0 && freeWords[action]) || action;
  const better = verb(leak.best ?? leak.advised) + (leak.best_to ? ` ${leak.best_to.toFixed(1)}` : "");
  const verdict = leak.cost === undefined ? `The coach would ${better}.` :
    `Against ${better}, that cost ${costText(leak)} big blinds, ${leak.method === "solver" ? "by the solver" : "as an estimate"}.`;
  const solve = typeof leak.spot_line === "string" ? [button("Open in the solver", () => replay.solve(leak))] : [];
  return make("li", {},
    make("div", { className: "row tight" }, drawCards(cardsIn(leak.hole), { small: true }), board.length > 0 ? "on" : "", drawCards(board, { small: true })),
    make("p", {}, `${capitalised(streetOfBoard[board.length])}: ${leak.player} (${leak.position}) chose to ${verb(leak.played)}, ` +
      `with ${leak.pot.toFixed(1)} big blinds in the pot. ${verdict}`),
    make("div", { className: "row tight" }, button("Show the hand", () => replay.showLeak(leak)), ...solve));
}

/** @param {Report} report @param {import("./hand_replay.js").HandReplay} replay */
export function drawHistoryReport(report, replay) {
  const skipped = Object.entries(report.skipped_by_reason).map(([reason, hands]) => `Skipped ${counted(hands, "hand")}, because ${reason}.`);
  const leaks = make("div", {},
    make("h3", {}, report.costs ? "The dearest decisions" : "Where the coach disagrees"),
    report.leaks.length > 0 ? make("ol", { className: "leaks" }, ...report.leaks.map((leak) => drawLeak(leak, replay))) : remark("None stands out."));
  return [
    make("h2", {}, `Review of ${counted(report.hands, "hand")}`),
    ...[...skipped, ...report.warnings.map(capitalised)].map(remark),
    ...drawWinnings(report),
    ...drawHabits(report.players[0]),
    ...(report.costs ? drawCosts(report.costs) : []),
    make("div", { className: "pair leaks-and-hand" }, leaks, replay.element)];
}
