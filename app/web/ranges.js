// The ranges view: the built-in charts, and push/fold tables of one's own.

import { ChartBrowser } from "./chart_browser.js";
import { byId, control, make, remark, table, whenShown } from "./dom.js";
import { Job } from "./job.js";
import { keepInputs } from "./memory.js";
import { FieldProblem, nameOf } from "./problems.js";

/** @typedef {{values: number[], exploitability: number, reached_accuracy: boolean, positions: string[], has_prizes: boolean}} PushFold */

const numbersIn = (/** @type {string} */ id) => control(id).value.split(/[\s,;/%]+/).filter((word) => word).map(Number);

/** @param {string} id of a list whose values read "seats stack" */
export function chosenTable(id) {
  const [seats, stack] = control(id).value.split(" ").map(Number);
  return { seats, stack };
}

function pushFoldQuestion() {
  const body = { stacks: numbersIn("push-stacks"), ante: Number(control("push-ante").value), prizes: numbersIn("push-prizes") };
  return { route: "push-fold", body };
}

function checkNumbers() {
  const mistyped = ["push-stacks", "push-prizes"].find((id) => numbersIn(id).some(Number.isNaN));
  if (mistyped) throw new FieldProblem(control(mistyped), `“${nameOf(control(mistyped))}” takes numbers with commas between them.`);
}

/** @param {PushFold} solution @param {string} id */
function drawPushFold({ values, exploitability, reached_accuracy: isAccurate, positions, has_prizes: hasPrizes }, id) {
  const unit = hasPrizes ? "expected prize" : "big blinds a hand";
  return [
    make("p", {}, `${isAccurate ? "Solved" : "Stopped early"}. No seat could add more than ${exploitability.toFixed(4)} to its ${unit} by changing its play.`),
    table(["seat", ...positions], [[unit, ...values.map((value) => value.toFixed(3))]]),
    remark(hasPrizes ? "Prizes are shared out by the independent chip model." : "Everyone plays for chips."),
    new ChartBrowser(`calculations/${id}/preflop`, {}).element];
}

function drawView() {
  const solvesOwn = control("push-fold-mode").checked;
  control("push-fields").hidden = control("push-fields").disabled = byId("push-job").hidden = !solvesOwn;
  byId("chart-fields").hidden = byId("charts").hidden = solvesOwn;
  if (!solvesOwn) byId("charts").replaceChildren(new ChartBrowser("preflop", chosenTable("chart-table")).element);
}

export function listBuiltInTables() {
  const tables = [6, 2].flatMap((seats) => [100, 40, 20].map((stack) => ({ seats, stack })));
  for (const list of document.querySelectorAll(".tables-built-in"))
    list.append(...tables.map(({ seats, stack }) => make("option", { value: `${seats} ${stack}` }, `${seats} seats, ${stack} bb`)));
}

export function startRanges() {
  const form = byId("preflop");
  keepInputs(form);
  /** @type {Job<PushFold>} */
  const job = new Job(byId("push-job"), { form, question: pushFoldQuestion, draw: drawPushFold });
  form.addEventListener("input", drawView);
  form.onsubmit = (event) => {
    event.preventDefault();
    job.start(checkNumbers);
  };
  whenShown("ranges", drawView);
  job.resume();
}
