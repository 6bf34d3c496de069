// The table view: sends the player's moves, and shows what the server answers.

import { ask, Refused } from "./api.js";
import { lineChart, mixBars } from "./charts.js";
import { byId, control, make, percent, reporting, signed } from "./dom.js";
import { drawFelt, drawLog, headline } from "./felt.js";
import { drawMind } from "./mind.js";

/** @type {import("./api.js").Game} */
let game;
/** The current hand, or an earlier one. @type {import("./api.js").Hand} */
let shown;
let busy = false;

/** One request at a time, so that a double click makes one move. @param {() => Promise<void>} work */
async function exclusively(work) {
  if (busy) return;
  byId("table-view").ariaBusy = String((busy = true));
  await reporting(work);
  byId("table-view").ariaBusy = String((busy = false));
}

/** @param {string} route @param {object} [body] */
async function update(route, body) {
  try {
    game = await ask(route, body);
  } catch (error) {
    if (error instanceof Refused && error.status === 409) await update(`games/${game.id}`);
    throw error;
  }
  sessionStorage.setItem("game", game.id); // each tab has its own, and a reload keeps it
  shown = game.hand;
  draw();
}

const settings = () => ({ risk: Number(control("risk").value), open: control("open").checked });
const newGame = () => update("games", { game: control("game").value, bot: control("bot").value, ...settings() });

/** @param {number} number */
async function showHand(number) {
  if (number < 0 || number > game.hand.number) return;
  shown = await ask(`games/${game.id}/hands/${number}`);
  draw();
}

async function showHint() {
  /** @type {{equity: number, break_even: number, actions: import("./api.js").Mix}} */
  const hint = await ask(`games/${game.id}/hint`);
  const odds = hint.break_even > 0 ? `The pot odds ask for ${percent(hint.break_even)}.` : "Checking is free.";
  byId("hint").replaceChildren(
    make("p", {}, `Your equity against a random hand is ${percent(hint.equity)}. ${odds} In your seat, equilibrium would:`),
    mixBars(hint.actions));
}

function drawActions() {
  /** @param {string} label @param {string} key @param {() => Promise<void>} work */
  const button = (label, key, work, primary = true) =>
    make("button", { className: primary ? "primary" : "", ariaKeyShortcuts: key, onclick: () => exclusively(work) },
      label, make("kbd", { ariaHidden: "true" }, key.toUpperCase()));
  if (shown.number !== game.hand.number) return [button("Back to the current hand", "n", () => showHand(game.hand.number))];
  if (shown.finished) return [button("Next hand", "n", () => update(`games/${game.id}/deal`, { step: game.step }))];
  return [
    ...shown.legal.map(({ action, label }) => button(label, action[0], () => update(`games/${game.id}/action`, { step: game.step, action }))),
    button("Hint", "h", showHint, false)];
}

function drawWinnings() {
  let total = 0;
  const totals = [0, ...game.winnings.map((chips) => (total += chips))];
  const reach = Math.max(10, ...totals.map(Math.abs));
  byId("total").textContent = `${signed(total)} after ${game.winnings.length} hand${game.winnings.length === 1 ? "" : "s"}`;
  byId("graph").replaceChildren(lineChart("Your winnings", totals, { ticks: [-reach, 0, reach], format: signed }));
  byId("download").setAttribute("href", `/api/games/${game.id}/hands.phhs`);
  byId("download").hidden = game.winnings.length === 0;
}

function draw() {
  const actions = byId("actions");
  const hadFocus = actions.contains(document.activeElement);
  actions.replaceChildren(...drawActions());
  if (hadFocus) (actions.querySelector("button[aria-keyshortcuts=c]") ?? actions.querySelector("button"))?.closest("button")?.focus();
  byId("felt").replaceChildren(...drawFelt(shown, game.bot));
  byId("status").textContent = headline(shown, game.bot);
  byId("hint").replaceChildren();
  byId("hand-title").textContent = `Hand ${shown.number + 1}`;
  byId("log").replaceChildren(...drawLog(shown));
  byId("mind").replaceChildren(...drawMind(shown.mind));
  control("earlier").disabled = shown.number === 0;
  control("later").disabled = shown.number === game.hand.number;
  drawWinnings();
  drawRisk();
}

function drawRisk() {
  byId("risk-label").hidden = control("bot").value !== "alphapo";
  byId("risk-value").textContent = Number(control("risk").value).toFixed(2);
}

async function resumeOrStart() {
  /** @type {{games: string[], bots: {name: string, summary: string, own: boolean}[]}} */
  const options = await ask("options");
  byId("game").append(...options.games.map((name) => make("option", {}, name)));
  const first = options.bots.find(({ own }) => own)?.name ?? "alphapo";
  byId("bot").append(...options.bots.map(({ name, summary }) => make("option", { title: summary, selected: name === first }, name)));
  const saved = sessionStorage.getItem("game");
  await (saved ? update(`games/${saved}`).catch(newGame) : newGame());
  control("game").value = game.game;
  control("bot").value = game.bot;
  control("risk").value = String(game.risk);
  control("open").checked = game.open;
  drawRisk();
}

export function startTable() {
  byId("setup").onsubmit = (event) => {
    event.preventDefault();
    exclusively(newGame);
  };
  byId("bot").onchange = byId("risk").oninput = drawRisk;
  byId("open").onchange = byId("risk").onchange = () => reporting(() => update(`games/${game.id}/settings`, settings()));
  byId("earlier").onclick = () => exclusively(() => showHand(shown.number - 1));
  byId("later").onclick = () => exclusively(() => showHand(shown.number + 1));
  document.addEventListener("keydown", (event) => {
    const elsewhere = byId("table-view").hidden || event.target instanceof HTMLSelectElement;
    if (elsewhere || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    [...byId("table-view").querySelectorAll("button")].find((button) => button.ariaKeyShortcuts === event.key.toLowerCase())?.click();
  });
  exclusively(resumeOrStart);
}
