// The table view: sends the player's moves, and shows what the server answers.

import { ask, isGone, Refused } from "./api.js";
import { choiceBars, lineChart } from "./charts.js";
import { button, byId, capitalised, control, counted, make, messageOf, reporting, reveal, signed } from "./dom.js";
import { drawFelt, drawLog, headline } from "./felt.js";
import { recall, remember } from "./memory.js";
import { drawMind } from "./mind.js";
import { startReview } from "./review.js";
import { chooseSeating, usualSeating } from "./setup.js";
import { chooseAmount, chosenAmount, offerSizes, raiseLabel, startSizing } from "./sizing.js";
import { claim } from "./tab_lock.js";
import { startInput } from "./table_input.js";

/** @type {import("./api.js").Game} */
let game;
/** The current hand, or an earlier one. @type {import("./api.js").Hand} */
let shown;
let pending = 0;
let queue = Promise.resolve();

/** Nearly every answer comes sooner, and the status should not flicker for those. */
const noticeableMilliseconds = 200;

function showWaiting() {
  if (pending > 0) byId("status").textContent = "Waiting for the bots…";
}

function drawStatus() {
  if (game) byId("status").textContent = game.failure && shown.number === game.hand.number ? capitalised(game.failure) : headline(shown);
}

/** Requests go one at a time. @param {() => Promise<void>} work */
function inTurn(work) {
  byId("table-view").ariaBusy = String(++pending > 0);
  const timer = setTimeout(showWaiting, noticeableMilliseconds);
  queue = queue.then(() => reporting(work)).finally(() => {
    clearTimeout(timer);
    drawStatus();
    byId("table-view").ariaBusy = String(--pending > 0);
  });
}

/** What is pressed while an answer is awaited was meant for a table that is about to change. @param {() => Promise<void>} work */
function unlessBusy(work) {
  if (pending === 0) inTurn(work);
}

/** Puts a message and some ways on in the table's place. @param {string} reason @param {HTMLElement[]} choices */
function withoutGame(reason, ...choices) {
  byId("playing").hidden = byId("minds").hidden = true;
  byId("no-game").hidden = false;
  byId("no-game-reason").textContent = reason;
  byId("no-game-choices").replaceChildren(...choices, button("New game…", offerNewGame));
}

function takenElsewhere() {
  withoutGame("This game is open in another tab, which keeps it.", button("Play it here instead", () => unlessBusy(() => resume(true))));
}

const lost = () => withoutGame("The server no longer has your game, probably because it was restarted.");

/** @param {string} route @param {object} [body] @param {boolean} staysOnHand if an earlier one is shown */
async function update(route, body, staysOnHand = false) {
  try {
    game = await ask(route, body);
  } catch (error) {
    if (isGone(error)) return lost();
    if (error instanceof Refused && error.status === 409) await update(`games/${game.id}`);
    throw error;
  }
  if (!staysOnHand || shown.number === game.hand.number) shown = game.hand;
  draw();
}

/** @param {import("./setup.js").Seating} seating */
async function start(seating) {
  await update("games", { ...seating, risk: Number(control("risk").value), open: control("open").checked });
  remember("game", game.id);
  await claim(game.id, takenElsewhere, true);
  byId("felt").focus({ preventScroll: true });
}

/** Never replaces a game that this tab had, whatever goes wrong. @param {boolean} steal it from another tab */
async function resume(steal) {
  const id = recall("game");
  try {
    if (!id) return await start(await usualSeating());
    if (!(await claim(id, takenElsewhere, steal))) return takenElsewhere();
    const earlier = recall("shown-hand");
    await update(`games/${id}`);
    if (earlier !== undefined) await showHand(earlier);
  } catch (error) {
    withoutGame(`${messageOf(error)}${id ? " Your game is kept." : ""}`, button("Try again", () => unlessBusy(() => resume(false))));
  }
}

function offerNewGame() {
  reporting(async () => {
    const current = byId("playing").hidden ? undefined : game;
    const kept = recall("game") ? "This tab will then forget the game that it had." : "";
    const warning = current ? `This replaces the game in progress, with its ${counted(current.winnings.length, "finished hand")}.` : kept;
    const seating = await chooseSeating(current, warning);
    if (seating) inTurn(() => start(seating));
  });
}

/** @param {number} number */
async function showHand(number) {
  if (number < 0 || number > game.hand.number) return;
  shown = await ask(`games/${game.id}/hands/${number}`);
  draw();
}

async function showHint() {
  /** @type {{label: string, to: number | null, reason: string, choices: import("./api.js").Choice[]}} */
  const hint = await ask(`games/${game.id}/hint`);
  const { to } = hint;
  const offer = shown.sizing && to !== null ? [button(`Use the amount ${to}`, () => chooseAmount(to))] : [];
  byId("hint").replaceChildren(make("p", {}, make("b", {}, `${capitalised(hint.label)}. `), hint.reason), choiceBars(hint.choices), ...offer);
  reveal(byId("hint"));
}

/** @param {string} label @param {string} key @param {() => Promise<void>} work */
function actionButton(label, key, work, primary = true) {
  return make("button", { className: primary ? "primary" : "", ariaKeyShortcuts: key, onclick: () => unlessBusy(work) },
    make("span", {}, capitalised(label)), make("kbd", { ariaHidden: "true" }, key.toUpperCase()));
}

function actionButtons() {
  if (shown.number !== game.hand.number) return [actionButton("Back to the current hand", "n", () => showHand(game.hand.number))];
  if (game.failure) return [actionButton("New game…", "n", async () => offerNewGame())];
  if (shown.finished) return [actionButton("Next hand", "n", () => update(`games/${game.id}/deal`, { step: game.step }))];
  const play = (/** @type {string} */ action) =>
    update(`games/${game.id}/action`, { step: game.step, action, to: action === "raise" ? chosenAmount() : undefined });
  return [...shown.legal.map(({ action, label }) => actionButton(label, action[0], () => play(action))), actionButton("Hint", "h", showHint, false)];
}

function drawRaiseButton() {
  const raise = byId("actions").querySelector("button[aria-keyshortcuts=r]");
  if (!(raise instanceof HTMLButtonElement) || !shown.sizing) return;
  raise.disabled = chosenAmount() === undefined;
  raise.firstElementChild?.replaceChildren(capitalised(raiseLabel(shown.sizing)));
}

function drawActions() {
  const actions = byId("actions");
  const hadFocus = actions.contains(document.activeElement) || byId("sizing").contains(document.activeElement);
  actions.replaceChildren(...actionButtons());
  if (hadFocus) (actions.querySelector("button[aria-keyshortcuts=c]") ?? actions.querySelector("button"))?.closest("button")?.focus();
  byId("sizing").hidden = shown.seats[0].stack === null;
  offerSizes(game.failure ? undefined : shown.sizing, `${game.id} ${game.step}`);
}

function drawWinnings() {
  let total = 0;
  const totals = [0, ...game.winnings.map((chips) => (total += chips))];
  const reach = totals.reduce((most, chips) => Math.max(most, Math.abs(chips)), 10);
  byId("total").textContent = `${signed(total)} after ${counted(game.winnings.length, "hand")}`;
  byId("graph").replaceChildren(lineChart("Your winnings", totals, { ticks: [-reach, 0, reach], format: signed }));
  byId("download").setAttribute("href", `/api/games/${game.id}/hands.phhs`);
  byId("download").hidden = control("end").disabled = game.winnings.length === 0;
}

function drawRisk() {
  byId("risk-value").textContent = Number(control("risk").value).toFixed(2);
}

/** The controls show what the server has, and nothing else. */
function drawSettings() {
  control("open").checked = game.open;
  control("risk").value = String(game.risk);
  byId("risk-label").hidden = !game.bots.includes("alphapo");
  drawRisk();
}

function draw() {
  byId("playing").hidden = byId("minds").hidden = false;
  byId("no-game").hidden = true;
  byId("game-name").textContent = `${capitalised(game.game)} against ${game.bots.length > 1 ? counted(game.bots.length, "bot") : game.bots[0]}`;
  byId("stakes").textContent = game.stakes;
  drawFelt(byId("felt"), shown);
  drawStatus();
  remember("shown-hand", shown.number === game.hand.number ? undefined : shown.number);
  byId("hint").replaceChildren();
  byId("hand-title").textContent = `Hand ${shown.number + 1}`;
  byId("log").replaceChildren(...drawLog(shown));
  byId("mind").replaceChildren(...drawMind(shown));
  control("earlier").disabled = shown.number === 0;
  control("later").disabled = shown.number === game.hand.number;
  drawActions();
  drawWinnings();
  drawSettings();
}

/** @param {object} change */
function changeSettings(change) {
  inTurn(() => update(`games/${game.id}/settings`, change, true).finally(drawSettings));
}

export function startTable() {
  const openReview = startReview(() => game.id, (number) => inTurn(() => showHand(number).then(() => reveal(byId("felt")))));
  byId("end").onclick = openReview;
  byId("new-game").onclick = offerNewGame;
  byId("review-new").addEventListener("click", offerNewGame);
  byId("risk").oninput = drawRisk;
  byId("risk").onchange = () => changeSettings({ risk: Number(control("risk").value) });
  byId("open").onchange = () => changeSettings({ open: control("open").checked });
  byId("earlier").onclick = () => inTurn(() => showHand(shown.number - 1));
  byId("later").onclick = () => inTurn(() => showHand(shown.number + 1));
  startSizing(drawRaiseButton);
  startInput();
  inTurn(() => resume(false));
}
