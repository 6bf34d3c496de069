// The review of a sitting: its result without the luck of the cards, and where a coach would have played otherwise.

import { drawCards } from "./cards.js";
import { button, byId, counted, make, percent, signed, table, withInterval } from "./dom.js";
import { Job } from "./job.js";

/**
 * @typedef {{mean: number, ci95: number | null}} Estimate
 * @typedef {{hand: number, street: string, hole: string[], board: string[], pot: number, played: string, label: string, advised: string,
 *   choices: import("./api.js").Choice[]}} Leak
 * @typedef {{hands: number, chips: number, chips_without_luck: Estimate, mbb_per_hand: Estimate, mbb_without_luck: Estimate,
 *   coach: string, decisions: number, agreement: number | null, leaks: Leak[]}} Review
 */

const dialog = () => /** @type {HTMLDialogElement} */ (byId("review"));

/** @param {Estimate} estimate */
const estimateText = ({ mean, ci95 }) => withInterval(mean, ci95);

/** @param {Review} review */
const resultTable = (review) => table([counted(review.hands, "hand"), "chips", "mbb a hand"], [
  ["As played", signed(review.chips), estimateText(review.mbb_per_hand)],
  ["Without luck", estimateText(review.chips_without_luck), estimateText(review.mbb_without_luck)]]);

/** @param {Leak} leak @param {(number: number) => void} showHand */
function drawLeak({ hand, street, hole, board, pot, played, label, advised, choices }, showHand) {
  const chance = (/** @type {string} */ wanted) => percent(choices.find(({ verb }) => verb === wanted)?.chance ?? 0);
  const open = button(`Hand ${hand}`, () => {
    dialog().close();
    showHand(hand - 1);
  });
  return make("li", {},
    make("div", { className: "row" }, open, drawCards(hole, { small: true }), drawCards(board, { small: true })),
    make("p", {}, `${street === "preflop" ? "Before the flop" : `On the ${street}`}, with ${pot} in the pot, you chose to ${label}. ` +
      `The coach would ${advised} ${chance(advised)} of the time, and ${played} ${chance(played)}.`));
}

/** @param {Review} review @param {(number: number) => void} showHand */
function drawReview(review, showHand) {
  const agreement = review.agreement === null ? "You had no decision yet." :
    `The coach, ${review.coach}, would most likely have done the same in ${percent(review.agreement)} of your ${counted(review.decisions, "decision")}.`;
  return [
    resultTable(review),
    make("p", { className: "soft" }, "“Without luck” takes out what the cards alone gave or cost you. The intervals are 95%, and an mbb is a thousandth of a big blind."),
    make("p", {}, agreement),
    make("h3", { hidden: review.leaks.length === 0 }, "Where it differs most"),
    make("ol", { className: "leaks" }, ...review.leaks.map((leak) => drawLeak(leak, showHand)))];
}

/**
 * @param {() => string} gameId
 * @param {(number: number) => void} showHand
 * @returns {() => void} opens the review
 */
export function startReview(gameId, showHand) {
  /** @type {Job<Review>} */
  const job = new Job(byId("review-job"), {
    question: () => ({ route: `games/${gameId()}/review`, body: {} }),
    draw: (review) => drawReview(review, showHand),
  });
  byId("play-on").onclick = () => dialog().close();
  byId("review-new").addEventListener("click", () => dialog().close());
  return () => {
    dialog().showModal();
    job.start();
  };
}
