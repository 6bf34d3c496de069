// The solver view: the form of a spot. `SolutionBrowser` shows the result.

import { cardsIn, requireDistinctCards } from "./card_text.js";
import { byId, control } from "./dom.js";
import { Job } from "./job.js";
import { keepInputs } from "./memory.js";
import { RangeEditor } from "./range_editor.js";
import { SolutionBrowser } from "./solution_browser.js";

/** Each street's list of bets, with the size of its board. @type {[string, number][]} */
const streets = [["flop", 3], ["turn", 4], ["river", 5]];

const text = (/** @type {string} */ name) => control(`spot-${name}`).value;
const streetsToCome = () => streets.filter(([, size]) => cardsIn(text("board")).length <= size).map(([name]) => name);

function question() {
  const sizes = (/** @type {string} */ name) => text(name).trim() || "none";
  const body = {
    ranges: [text("first"), text("second")],
    board: text("board"),
    pot: Number(text("pot")),
    stack: Number(text("stack")),
    accuracy: Number(text("accuracy")) / 100,
    raises: sizes("raises"),
    ...Object.fromEntries(streetsToCome().map((name) => [`${name}_bets`, sizes(name)])),
  };
  return { route: "spots", body };
}

function hidePastStreets() {
  for (const [name] of streets) control(`spot-${name}`).closest("label")?.toggleAttribute("hidden", !streetsToCome().includes(name));
}

export function startSolver() {
  const form = byId("spot");
  keepInputs(form);
  new RangeEditor(byId("solver-editor"), form);
  /** @type {Job<import("./solution_browser.js").Solution>} */
  const job = new Job(byId("solver-job"), question, (solution, id) => [new SolutionBrowser(solution, id).element]);

  form.addEventListener("input", () => {
    hidePastStreets();
    job.checkFreshness();
  });
  form.onsubmit = async (event) => {
    event.preventDefault();
    const showResult = () => byId("solver-job").scrollIntoView({ block: "nearest" });
    const solved = job.start(() => requireDistinctCards(["first", "second", "board"].map((name) => control(`spot-${name}`))));
    showResult();
    await solved;
    // Scrolling would move the editor under the pointer of someone who has gone on working.
    if (form.contains(document.activeElement)) showResult();
  };
  hidePastStreets();
  job.resume();
}
