import { startCalculator } from "./calculator.js";
import { startClassifier } from "./classifier.js";
import { byId, clearError } from "./dom.js";
import { startSolver } from "./solver.js";
import { startTable } from "./table.js";

const views = ["table", "calculator", "solver", "classifier"];

function showView() {
  const view = views.find((name) => location.hash === `#${name}`) ?? views[0];
  for (const name of views) byId(`${name}-view`).hidden = name !== view;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = String(link.getAttribute("href") === `#${view}`);
  clearError();
}

addEventListener("hashchange", showView);
byId("dismiss").onclick = clearError;
showView();
startTable();
startCalculator();
startSolver();
startClassifier();
