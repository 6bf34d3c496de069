// The calculator view: equity and odds.

import { requireDistinctCards } from "./card_text.js";
import { drawCards } from "./cards.js";
import { bars, classBars } from "./charts.js";
import { byId, control, counted, make, percent } from "./dom.js";
import { Job } from "./job.js";
import { keepInputs, recall, remember } from "./memory.js";
import { RangeEditor } from "./range_editor.js";

/**
 * @typedef {{equity: number, win: number, tie: number, combos: number, ci95: number, classes?: number[]}} Share
 * @typedef {{exact: boolean, samples: number, players: Share[]}} Equity
 * @typedef {{strength: number, exact: boolean, ci95: number, classes: number[], out_cards: string[], unseen: number,
 *   break_even: number, call_ev: number}} Odds
 */

const mostPlayers = 9;

const playerFields = () => [...byId("players").querySelectorAll("input")];
const asksOdds = () => control("odds-mode").checked;
const handFields = () => (asksOdds() ? [control("hole"), control("against")] : playerFields());

function question() {
  const cards = { board: control("board").value, dead: control("dead").value };
  if (!asksOdds()) {
    return { route: "equity", body: { ranges: playerFields().map(({ value }) => value), ...cards, exact: control("exact").checked } };
  }
  const [opponents, pot, to_call] = ["opponents", "pot", "to-call"].map((id) => Number(control(id).value));
  return { route: "odds", body: { hole: control("hole").value, against: control("against").value, ...cards, opponents, pot, to_call } };
}

/** @param {Equity} result @returns {Node[]} */
function drawEquity({ exact, samples, players }) {
  return [
    make("h3", {}, exact ? "Equity (exact)" : `Equity (sampled over ${counted(samples, "deal")}, with 95% intervals)`),
    bars(players.map(({ equity }, i) => [`Player ${i + 1}`, equity]), { format: (share) => percent(share, 2) }),
    ...players.flatMap(({ win, tie, combos, ci95, classes }, i) => [
      make("h3", {}, `Player ${i + 1}${exact ? "" : ` (± ${percent(ci95, 2)})`} wins ${percent(win, 2)} and ties ${percent(tie, 2)}, ` +
        (classes ? "and ends with:" : `with ${counted(combos, "combination")}`)),
      ...(classes ? [classBars([classes])] : [])])];
}

/** @param {Odds} odds @returns {Node[]} */
function drawOdds(odds) {
  const outs = drawCards(odds.out_cards, { small: true });
  outs.classList.add("row", "tight");
  return [
    make("p", {}, `Strength ${percent(odds.strength, 2)} ${odds.exact ? "(exact)" : `± ${percent(odds.ci95, 2)}`}. ` +
      `A call breaks even at ${percent(odds.break_even, 1)}, and is worth ${odds.call_ev.toFixed(2)} if nothing more is bet.`),
    make("h3", { hidden: odds.out_cards.length === 0 }, `${counted(odds.out_cards.length, "out")} among ${odds.unseen} unseen cards`), outs,
    make("h3", {}, "Final hand"), classBars([odds.classes])];
}

/** @param {string} value */
function addPlayer(value) {
  const input = make("input", { value, spellcheck: false });
  input.dataset.range = "";
  byId("players").append(make("label", { className: "field" }, `Player ${playerFields().length + 1}`, input));
  return input;
}

/** Shows the fields that count for the question, and no others. */
function drawForm() {
  for (const id of ["odds-fields", "odds-numbers"]) control(id).hidden = control(id).disabled = !asksOdds();
  for (const id of ["equity-fields", "exact-label"]) byId(id).hidden = asksOdds();
  control("add-player").disabled = playerFields().length >= mostPlayers;
  control("remove-player").disabled = playerFields().length <= 2;
}

export function startCalculator() {
  const form = byId("question");
  keepInputs(form);
  (recall("players") ?? ["AhKh", "77+,AJs+,KQs,AQo+"]).forEach(addPlayer);
  const editor = new RangeEditor(byId("calculator-editor"), form);
  /** @type {Job<Equity | Odds>} */
  const job = new Job(byId("calculator-job"), question, (result) => ("players" in result ? drawEquity(result) : drawOdds(result)));
  const changed = () => {
    remember("players", playerFields().map(({ value }) => value));
    drawForm();
    job.checkFreshness();
  };
  const editFirstHand = () => editor.edit(handFields()[0]);

  form.addEventListener("input", changed);
  byId("equity-mode").onchange = byId("odds-mode").onchange = editFirstHand;
  byId("add-player").onclick = () => {
    editor.edit(addPlayer("random"));
    changed();
  };
  byId("remove-player").onclick = () => {
    byId("players").lastElementChild?.remove();
    editFirstHand();
    changed();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    job.start(() => requireDistinctCards([...handFields(), control("board"), control("dead")]));
  };
  drawForm();
  editFirstHand();
  job.resume();
}
