// The calculator view: equity and odds.

import { requireCount, requireSoundFields } from "./card_text.js";
import { drawCards } from "./cards.js";
import { bars, classBars } from "./charts.js";
import { byId, control, counted, make, percent, remark } from "./dom.js";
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
const usualPlayers = ["AhKh", "77+,AJs+,KQs,AQo+"];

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
    make("p", {}, `Strength ${percent(odds.strength, 2)} ${odds.exact ? "(exact)" : `± ${percent(odds.ci95, 2)}`}: your share of the pot at a showdown.`),
    make("p", {}, make("b", {}, odds.call_ev >= 0 ? "The call pays. " : "The call does not pay. "),
      `It needs a strength of ${percent(odds.break_even, 2)}, and ${odds.call_ev >= 0 ? "wins" : "loses"} ${Math.abs(odds.call_ev).toFixed(2)} on average.`),
    remark("That takes the pot to include the bet that you face, and assumes that nothing more is bet."),
    make("h3", { hidden: odds.out_cards.length === 0 }, `${counted(odds.out_cards.length, "out")} among ${odds.unseen} unseen cards`), outs,
    make("h3", {}, "Final hand"), classBars([odds.classes])];
}

/** @param {string} value */
function addPlayer(value) {
  const input = make("input", { defaultValue: usualPlayers[playerFields().length] ?? "random", value, spellcheck: false });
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

async function checkFields() {
  await requireSoundFields([...handFields(), control("board"), control("dead")]);
  if (!asksOdds()) return requireCount(control("board"), [0, 1, 2, 3, 4, 5], "A board has at most five cards.");
  requireCount(control("hole"), [2], "Your hand needs two cards.");
  requireCount(control("board"), [0, 3, 4, 5], "A board has three to five cards, or none.");
}

export function startCalculator() {
  const form = byId("question");
  keepInputs(form);
  (recall("players") ?? usualPlayers).forEach(addPlayer);
  drawForm();
  const editor = new RangeEditor(byId("calculator-editor"), form);
  /** @type {Job<Equity | Odds>} */
  const job = new Job(byId("calculator-job"), { form, question, draw: (result) => ("players" in result ? drawEquity(result) : drawOdds(result)) });
  const changed = () => form.dispatchEvent(new Event("input"));

  form.addEventListener("input", () => {
    remember("players", playerFields().map(({ value }) => value));
    drawForm();
  });
  byId("equity-mode").onchange = byId("odds-mode").onchange = () => editor.edit(handFields()[0]);
  byId("add-player").onclick = () => {
    editor.edit(addPlayer("random"));
    changed();
  };
  byId("remove-player").onclick = () => {
    const { value } = playerFields()[playerFields().length - 1];
    playerFields().at(-1)?.parentElement?.remove();
    changed();
    editor.offerUndo(() => {
      if (playerFields().length < mostPlayers) editor.edit(addPlayer(value));
      changed();
    });
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    job.start(checkFields);
  };
  job.resume();
}
