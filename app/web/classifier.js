// The classifier view: the network's outputs for some cards, and the bot's decision function term by term.

import { ask } from "./api.js";
import { cardsIn, requireDistinctCards } from "./card_text.js";
import { classNames, drawCards } from "./cards.js";
import { bars, classBars, scoreBars } from "./charts.js";
import { byId, control, counted, make, messageOf } from "./dom.js";
import { keepInputs } from "./memory.js";
import { RangeEditor } from "./range_editor.js";

/**
 * @typedef {{cards: string[], probabilities: number[], class: number, true_class: number}} Verdict
 * @typedef {{street: string, network: Verdict | null, completions: number, frequencies: number[], exact_frequencies: number[],
 *   terms: number[], score: number, threshold: number, decision: string}} Workings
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

/** @param {Workings} workings */
function draw({ street, network, completions, frequencies, exact_frequencies: exact, terms, score, threshold, decision }) {
  const outcome = decision === "fold" ? "is below" : "reaches";
  byId("paper-network").replaceChildren(...drawNetwork(network));
  byId("paper-frequencies").replaceChildren(
    make("h3", {}, `2. F: its verdicts over ${counted(completions, "way")} to finish the board`),
    classBars([frequencies, exact], ["network", "exact"]),
    make("h3", {}, "3. The score, and the threshold"));
  byId("paper-score").replaceChildren(
    scoreBars({ terms, score, threshold }),
    make("p", {}, `The score ${score.toFixed(3)} ${outcome} the ${street} threshold of ${threshold.toFixed(3)}, so the bot would `, make("b", {}, decision), "."));
}

function checkCards() {
  requireDistinctCards([control("paper-hole"), control("paper-board")]);
  if (cardsIn(control("paper-hole").value).length !== 2) throw new Error("Pick two cards for your hand.");
  if ([1, 2].includes(cardsIn(control("paper-board").value).length)) throw new Error("Pick at least three cards for the board, or none.");
}

export function startClassifier() {
  const form = byId("paper");
  const problem = make("p", { className: "problem", role: "status", hidden: true });
  byId("paper-result").before(problem);
  let requests = 0;

  async function update() {
    const turn = ++requests;
    const risk = Number(control("paper-risk").value);
    byId("paper-risk-value").textContent = risk.toFixed(2);
    let trouble = "";
    try {
      checkCards();
      const workings = /** @type {Workings} */ (await ask("classify", { hole: control("paper-hole").value, board: control("paper-board").value, risk }));
      if (turn === requests) draw(workings);
    } catch (error) {
      trouble = messageOf(error);
    }
    if (turn !== requests) return;
    problem.textContent = trouble;
    problem.hidden = !trouble;
    byId("paper-result").classList.toggle("stale", trouble !== "");
  }

  keepInputs(form);
  new RangeEditor(byId("classifier-editor"), form);
  form.addEventListener("input", update);
  form.onsubmit = (event) => event.preventDefault();
  // The first answer fills the network's tables, which those who never open this view need not wait for.
  const updateIfShown = () => byId("classifier-view").hidden || update();
  addEventListener("hashchange", updateIfShown);
  updateIfShown();
}
