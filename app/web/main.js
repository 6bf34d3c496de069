import { startCalculator } from "./calculator.js";
import { byId } from "./dom.js";
import { startTable } from "./table.js";

function showView() {
  const view = location.hash === "#calculator" ? "calculator" : "table";
  for (const name of ["table", "calculator"]) byId(`${name}-view`).hidden = name !== view;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = String(link.getAttribute("href") === `#${view}`);
}

addEventListener("hashchange", showView);
showView();
startTable();
startCalculator();
