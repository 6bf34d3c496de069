// The classifier view: the network's outputs for some cards, and the bot's decision function term by term.

import { ask } from "./api.js";
import { requireCount, requireDistinctCards } from "./card_text.js";
import { classNames, drawCards } from "./cards.js";
import { bars, classBars, scoreBars } from "./charts.js";
import { byId, control, counted, latestOnly, make, percent, reporting, table, whenShown } from "./dom.js";
import { keepInputs } from "./memory.js";
import { clearProblem, markProblem } from "./problems.js";
import { RangeEditor } from "./range_editor.js";

/**
 * @typedef {{cards: string[], probabilities: number[], class: number, true_class: number}} Verdict
 * @typedef {{street: string, network: Verdict | null, completions: number, frequencies: number[], exact_frequencies: number[],
 *   weights: number[], terms: number[], score: number, threshold: number, decision: string}} Workings
 */

/** @param {Verdict | null} verdict */
function drawNetwork(verdict) {
  const title = make("h3", {}, "1. The network's ten outputs, beside the truth");
  if (!verdict) return [title, make("p", { className: "soft" }, "The network reads five cards. Add a flop to see its outputs.")];
  const isRight = verdict.class === verdict.true_class;
  const sentence = `For the best five, it says ${classNames[verdict.class]}, ${isRight ? "which is right" : `but the truth is ${classNames[verdict.true_class]}`}.`;
  return [
    title,
    make("div", { className: "row" }, drawCards(verdict.cards, { small: true }), make("span", {}, sentence)),
    bars(classNames.map((name, i) => [name, verdict.probabilities[i], i === verdict.true_class ? 1 : 0]), { titles: ["network", "truth"] })];
}

/** Enough to show that two figures differ. @param {number} one @param {number} other */
function decimalsToTellApart(one, other) {
  return [3, 4, 5, 6].find((decimals) => one.toFixed(decimals) !== other.toFixed(decimals)) ?? 3;
}

/** @param {Workings} workings */
function drawTerms({ frequencies, weights, terms }) {
  const rows = classNames.map((name, i) => [name, percent(frequencies[i], 1), weights[i].toFixed(3), terms[i].toFixed(3)]);
  return table(["class", "F", "W / P", "term"], rows.filter((_, i) => frequencies[i] > 0));
}

/** @param {Workings} workings */
function draw(workings) {
  const { street, network, completions, frequencies, exact_frequencies: exact, terms, score, threshold, decision } = workings;
  const decimals = decimalsToTellApart(score, threshold);
  const outcome = decision === "fold" ? "is below" : "reaches";
  byId("paper-verdict").replaceChildren(
    `The score ${score.toFixed(decimals)} ${outcome} the ${street} threshold of ${threshold.toFixed(decimals)}, so the bot would `,
    make("b", {}, decision), ".");
  byId("paper-workings").replaceChildren(
    ...drawNetwork(network),
    make("h3", {}, `2. F: its verdicts over ${counted(completions, "way")} to finish the board`),
    classBars([frequencies, exact], ["network", "exact"]),
    make("h3", {}, "3. The score, and the threshold"),
    drawTerms(workings),
    scoreBars({ terms, score, threshold }));
}

/** @returns {Promise<Workings>} */
async function askWorkings() {
  const [hole, board] = [control("paper-hole"), control("paper-board")];
  requireDistinctCards([hole, board]);
  requireCount(hole, [2], "Pick two cards for your hand.");
  requireCount(board, [0, 3, 4, 5], "Pick three to five cards for the board, or none.");
  return ask("classify", { hole: hole.value, board: board.value, risk: Number(control("paper-risk").value) });
}

export function startClassifier() {
  const form = byId("paper");
  const result = byId("paper-score");
  const showLatest = latestOnly(result);

  const update = () => reporting(async () => {
    byId("paper-risk-value").textContent = Number(control("paper-risk").value).toFixed(2);
    try {
      await showLatest(askWorkings(), (workings) => {
        clearProblem(form);
        result.classList.remove("stale");
        draw(workings);
      });
    } catch (error) {
      result.classList.add("stale");
      if (!markProblem(form, error, false)) throw error;
    }
  });

  keepInputs(form);
  new RangeEditor(byId("classifier-editor"), form);
  form.addEventListener("input", update);
  form.onsubmit = (event) => event.preventDefault();
  // The first answer fills the network's tables, which those who never open this view need not wait for.
  whenShown("classifier", update);
}
