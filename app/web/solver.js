// The solver view: it joins the form of a spot, the solutions that the server keeps, and what other views send here.

import { ask, upload } from "./api.js";
import { button, byId, control, counted, make, percent, reporting, reveal, whenShown } from "./dom.js";
import { Job } from "./job.js";
import { keepInputs, readInputs, recall, remember, writeInputs } from "./memory.js";
import { RangeEditor } from "./range_editor.js";
import { rememberLine, SolutionBrowser } from "./solution_browser.js";
import { checkSpot, hidePastStreets, inputsFor, spotQuestion } from "./spot_form.js";

/** @type {Job<import("./solution_browser.js").Solution>} */
let job;
/** @type {RangeEditor} */
let editor;

const form = () => byId("spot");

/** Keeps what was there, for the button that brings it back. @param {import("./memory.js").Inputs} values */
function replaceInputs(values) {
  remember("earlier-spot", readInputs(form()));
  writeInputs(form(), values);
  control("restore-spot").disabled = false;
  form().dispatchEvent(new Event("input"));
  editor.edit(control("spot-board"));
}

/** @param {string} lock */
function addLock(lock) {
  const locks = control("spot-locks");
  locks.value = `${locks.value.trim()}\n${lock}`.trim();
  locks.dispatchEvent(new Event("input", { bubbles: true }));
  reveal(locks);
}

async function listSolutions() {
  /** @type {{solutions: {id: string, board: string, pot: number, stack: number, locks: number, accuracy: number}[]}} */
  const { solutions } = await ask("spots");
  byId("solutions").replaceChildren(...solutions.map(({ id, board, pot, stack, locks, accuracy }) => {
    const label = `${board}, pot ${pot}, stack ${stack}${locks > 0 ? `, ${counted(locks, "lock")}` : ""}, within ${percent(accuracy, 2)}`;
    const open = button(label, () => job.adopt(async () => id));
    open.ariaCurrent = String(id === job.id);
    return make("li", {}, open);
  }));
}

function openChosenFile() {
  const files = [...(control("solution-file").files ?? [])];
  control("solution-file").value = "";
  if (files.length > 0) job.adopt(async () => /** @type {{id: string}} */ (await ask(`uploads/${await upload(files)}/open`, {})).id);
}

/** The id of the solution on the page, if there is one. */
export const shownSolution = () => job.id;

/** Goes to the solver with these inputs, and leaves the board to be picked. @param {import("./spot_form.js").SpotFields} spot */
export function offerSpot(spot) {
  replaceInputs(inputsFor(spot));
  location.hash = "#solver";
}

/** Goes to the solver, and shows a solve that this route starts. @param {string} route @param {object} body @param {string[]} line */
export function solveElsewhere(route, body, line) {
  location.hash = "#solver";
  job.adopt(async () => {
    const { id } = /** @type {{id: string}} */ (await ask(route, body));
    rememberLine(id, line);
    return id;
  });
}

export function startSolver() {
  keepInputs(form());
  hidePastStreets();
  editor = new RangeEditor(byId("solver-editor"), form());
  job = new Job(byId("solver-job"), {
    form: form(),
    question: spotQuestion,
    fill: ({ spot }) => replaceInputs(inputsFor(spot)),
    draw: (solution, id) => {
      listSolutions().catch(() => {}); // the list comes again when the tab is next opened
      return [new SolutionBrowser(solution, id, addLock).element];
    },
  });

  form().addEventListener("input", hidePastStreets);
  form().onsubmit = async (event) => {
    event.preventDefault();
    const before = job.id;
    await job.start(checkSpot);
    // Scrolling would move the editor under the pointer of someone who has gone on working.
    if (job.id !== before && document.activeElement === byId("solve")) byId("solver-job").scrollIntoView();
  };
  control("restore-spot").disabled = !recall("earlier-spot");
  byId("restore-spot").onclick = () => replaceInputs(recall("earlier-spot"));
  byId("solution-file").onchange = openChosenFile;
  whenShown("solver", () => reporting(listSolutions));
  job.resume();
}
