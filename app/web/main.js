import { startCalculator } from "./calculator.js";
import { startClassifier } from "./classifier.js";
import { byId, clearError } from "./dom.js";
import { startDrill } from "./drill.js";
import { startHistories } from "./histories.js";
import { listBuiltInTables, startRanges } from "./ranges.js";
import { guardAgainstSecondPresses } from "./second_press.js";
import { startSolver } from "./solver.js";
import { startTable } from "./table.js";

const views = ["table", "review", "ranges", "solver", "drill", "calculator", "classifier"];

function showView() {
  const view = views.find((name) => location.hash === `#${name}`) ?? views[0];
  for (const name of views) byId(`${name}-view`).hidden = name !== view;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = String(link.getAttribute("href") === `#${view}`);
  clearError();
}

addEventListener("hashchange", showView);
addEventListener("hashchange", () => scrollTo(0, 0));
byId("dismiss").onclick = clearError;
showView();
guardAgainstSecondPresses();
startTable();
startCalculator();
startSolver();
startHistories();
listBuiltInTables();
startRanges();
startDrill();
startClassifier();
