// The dialog that sets up a game. Its lists exist only here, so the table always names the game that is being played.

import { ask } from "./api.js";
import { byId, control, make } from "./dom.js";

/**
 * @typedef {{game: string, seats: number, has_stacks: boolean, bots: string[], default: string}} Table
 * @typedef {{tables: Table[], bots: {name: string, summary: string, own: boolean}[]}} Options
 * @typedef {{game: string, bots: string[], carry: boolean}} Seating
 */

const dialog = () => /** @type {HTMLDialogElement} */ (byId("setup"));
const botLists = () => [...byId("bots").querySelectorAll("select")];

/** @param {HTMLElement} list @param {string[]} values @param {string} wanted the first is chosen if this is not among them */
function fill(list, values, wanted) {
  list.replaceChildren(...values.map((value) => make("option", { selected: value === wanted }, value)));
}

/** Offers the seats and the bots that the chosen game allows. @param {Options} options @param {number} seats @param {string[]} wanted */
function drawLists(options, seats, wanted) {
  const tables = options.tables.filter(({ game }) => game === control("game").value);
  const table = tables.find((each) => each.seats === seats) ?? tables[0];
  fill(byId("seats"), tables.map((each) => String(each.seats)), String(table.seats));
  byId("carry-label").hidden = !table.has_stacks;
  byId("bots").replaceChildren(...Array.from({ length: table.seats - 1 }, (_, i) => {
    const list = make("select");
    fill(list, table.bots, table.bots.includes(wanted[i]) ? wanted[i] : table.default);
    for (const option of list.options) option.title = options.bots.find(({ name }) => name === option.value)?.summary ?? "";
    return make("label", { className: "field" }, table.seats > 2 ? `Bot ${i + 1}` : "Opponent", list);
  }));
}

/** Heads-up, against the first of the user's own bots, or else the strongest. @returns {Promise<Seating>} */
export async function usualSeating() {
  const { tables, bots } = /** @type {Options} */ (await ask("options"));
  const table = tables.find((each) => each.default === bots[0].name) ?? tables[0];
  return { game: table.game, bots: [table.default], carry: false };
}

/**
 * Shows the dialog. Its focus starts on Cancel, so that no key pressed twice can start a game.
 * @param {import("./api.js").Game | undefined} current
 * @param {string} warning what starting would cost
 * @returns {Promise<Seating | undefined>} undefined if the user would rather not
 */
export async function chooseSeating(current, warning) {
  const options = /** @type {Options} */ (await ask("options"));
  fill(byId("game"), [...new Set(options.tables.map(({ game }) => game))], current?.game ?? "");
  drawLists(options, (current?.bots.length ?? 1) + 1, current?.bots ?? []);
  byId("game").onchange = byId("seats").onchange = () =>
    drawLists(options, Number(control("seats").value), botLists().map(({ value }) => value));
  // An outside program is told the stacks only once.
  control("carry").checked = current?.hand.seats[0].stack === null || !current ? !options.bots[0].own : current.carry;
  byId("setup-warning").textContent = warning;

  dialog().returnValue = "";
  byId("keep").onclick = () => dialog().close();
  byId("start").onclick = () => dialog().close("start");
  dialog().showModal();
  await new Promise((resolve) => dialog().addEventListener("close", resolve, { once: true }));
  if (dialog().returnValue !== "start") return undefined;
  const carry = control("carry").checked && !byId("carry-label").hidden;
  return { game: control("game").value, bots: botLists().map(({ value }) => value), carry };
}
