// The form of a spot: from its inputs to a request, and back.

import { cardsIn, requireCount, requireSoundFields } from "./card_text.js";
import { byId, control } from "./dom.js";

/**
 * @typedef {{ranges: string[], board: string, pot: number, stack: number, lock?: string[], cap?: number, allin_below?: number,
 *   rake?: number, rake_cap?: number, flop_bets?: string, turn_bets?: string, river_bets?: string, raises?: string,
 *   turn_leads?: string, river_leads?: string}} SpotFields
 */

/** The lists of sizes that each player has, by the ends of their ids. */
const sizeKeys = /** @type {const} */ ([["flop", "flop_bets"], ["turn", "turn_bets"], ["river", "river_bets"], ["raises", "raises"]]);
const leadKeys = /** @type {const} */ ([["turn-leads", "turn_leads"], ["river-leads", "river_leads"]]);
/** The numbers that may be left empty, with how many of the form's units make one of the server's. */
const numberKeys = /** @type {const} */ ([["cap", "cap", 1], ["allin-below", "allin_below", 100], ["rake", "rake", 100], ["rake-cap", "rake_cap", 1]]);

const field = (/** @type {string} */ name) => control(`spot-${name}`);
const text = (/** @type {string} */ name) => field(name).value.trim();
const isPast = (/** @type {Element} */ element) => cardsIn(text("board")).length > Number(element.getAttribute("data-until") ?? Infinity);
const counts = (/** @type {string} */ name) => !isPast(field(name).closest("[data-until]") ?? field(name));

export function spotQuestion() {
  const sizes = (/** @type {string} */ name) => [text(name) || "none", text(`${name}-second`)].filter((list) => list).join("/");
  const body = {
    ranges: [text("first"), text("second")],
    board: text("board"),
    pot: Number(text("pot")),
    stack: Number(text("stack")),
    accuracy: Number(text("accuracy")) / 100,
    lock: text("locks").split("\n").filter((line) => line.trim()),
    ...Object.fromEntries(sizeKeys.filter(([name]) => counts(name)).map(([name, key]) => [key, sizes(name)])),
    ...Object.fromEntries(leadKeys.filter(([name]) => counts(name) && text(name)).map(([name, key]) => [key, text(name)])),
    ...Object.fromEntries(numberKeys.filter(([name]) => text(name)).map(([name, key, scale]) => [key, Number(text(name)) / scale])),
  };
  return { route: "spots", body };
}

/** Sizes that the spot leaves out stay as they are. @param {SpotFields} spot @returns {import("./memory.js").Inputs} */
export function inputsFor(spot) {
  const values = [
    ["first", spot.ranges[0]], ["second", spot.ranges[1]], ["board", spot.board], ["pot", spot.pot], ["stack", spot.stack],
    ["locks", spot.lock?.join("\n")],
    ...sizeKeys.flatMap(([name, key]) => {
      const lists = spot[key]?.split("/");
      return lists ? [[name, lists[0]], [`${name}-second`, lists[1]]] : [];
    }),
    ...leadKeys.map(([name, key]) => [name, spot[key]]),
    ...numberKeys.map(([name, key, scale]) => [name, spot[key] && Number((spot[key] * scale).toFixed(8))])];
  return Object.fromEntries(values.map(([name, value]) => [`spot-${name}`, String(value ?? "")]));
}

export function hidePastStreets() {
  for (const element of byId("spot").querySelectorAll("[data-until]")) element.toggleAttribute("hidden", isPast(element));
}

export async function checkSpot() {
  await requireSoundFields(["first", "second", "board"].map(field));
  requireCount(field("board"), [3, 4, 5], "Pick three to five cards for the board.");
}
