// Draws one hand: the table, what happened, and how it ended.

import { drawCards } from "./cards.js";
import { amount, make, signed } from "./dom.js";

/** @typedef {import("./api.js").Hand} Hand @typedef {import("./api.js").Seat} Seat */

/** For each number of seats, where they lie on the felt: from the person's, going round to the left. */
const places = [[], [],
  ["bottom", "top"],
  ["bottom", "top-left", "top-right"],
  ["bottom", "top-left", "top", "top-right"],
  ["bottom", "bottom-left", "top-left", "top-right", "bottom-right"],
  ["bottom", "bottom-left", "top-left", "top", "top-right", "bottom-right"],
  ["bottom", "bottom-left", "high-left", "top-left", "top-right", "high-right", "bottom-right"],
  ["bottom", "bottom-left", "high-left", "top-left", "top", "top-right", "high-right", "bottom-right"],
  ["bottom", "bottom-left", "low-left", "high-left", "top-left", "top-right", "high-right", "low-right", "bottom-right"],
  ["bottom", "bottom-left", "low-left", "high-left", "top-left", "top", "top-right", "high-right", "low-right", "bottom-right"]];

/** The name that the server gives the person at the table. */
const ownName = "you";

/** @param {string} text @param {string} meaning @param {string} kind */
const badge = (text, meaning, kind) => make("span", { className: `badge ${kind}`, title: meaning, role: "img", ariaLabel: meaning }, text);

/** @param {Seat} seat @param {Hand} hand */
function badges({ dealer, blind }, { seats }) {
  const isBig = blind === Math.max(...seats.map((seat) => seat.blind));
  return [
    ...(dealer ? [badge("D", "dealer's button", "dealer")] : []),
    ...(blind > 0 ? [isBig ? badge("BB", "big blind", "blind") : badge("SB", "small blind", "blind")] : [])];
}

/** What the seat has just done, or how it ended. @param {Seat} seat @param {number} index @param {Hand} hand */
function standing(seat, index, hand) {
  if (seat.payoff !== undefined) return `${seat.folded ? "folded, " : ""}${signed(seat.payoff)}`;
  if (seat.folded) return "folded";
  if (seat.all_in) return `all-in for ${amount(seat.committed)}`;
  const last = hand.log.filter((entry) => entry.seat === index && entry.street === hand.street).at(-1);
  return last?.label ?? (seat.bought_in && hand.street === "preflop" ? "bought in again" : seat.bet > 0 ? `${amount(seat.bet)} in front` : "");
}

/** @param {Seat} seat @param {number} index @param {Hand} hand @param {string[] | undefined} winning */
function drawSeat(seat, index, hand, winning) {
  const chips = seat.stack === null ? `${amount(seat.committed)} in the pot` : `stack ${amount(seat.stack)}`;
  const state = standing(seat, index, hand);
  const isWinner = seat.best !== undefined && (seat.taken ?? 0) > 0;
  const element = make("div", { className: `seat${seat.folded ? " folded" : ""}${seat.all_in && !hand.finished ? " all-in" : ""}` },
    make("div", { className: "name" }, ...badges(seat, hand), make("b", {}, seat.name === ownName ? "You" : seat.name)),
    drawCards(seat.cards.length > 0 ? seat.cards : ["back", "back"], { used: isWinner ? seat.best : winning }),
    make("small", {}, chips),
    make("span", { className: state ? "standing" : "standing blank" }, state),
    make("small", { className: "holding" }, seat.folded ? "" : seat.description ?? ""));
  element.style.gridArea = places[hand.seats.length][index];
  return element;
}

/** @param {Hand} hand */
function drawPots({ pot, pots, seats, finished }) {
  const uncalled = Number(amount(pots.reduce((rest, { chips }) => rest - chips, pot)));
  const names = (/** @type {number[]} */ some) => some.map((seat) => seats[seat].name).join(", ");
  const parts = pots.length < 2 ? [] : pots.map(({ chips, without, winners }, i) =>
    (i === 0 ? `Main pot ${amount(chips)}` : `Side pot ${amount(chips)}, without ${names(without)}`) + (winners ? `: won by ${names(winners)}` : ""));
  if (uncalled > 0 && (finished || parts.length > 0)) parts.push(`${uncalled} ${finished ? "not called, and returned" : "not called yet"}`);
  return make("div", { className: "pots" },
    make("b", { className: "pot" }, `Pot ${amount(finished ? pot - uncalled : pot)}`), ...parts.map((text) => make("small", { className: "pot" }, text)));
}

/** @param {Hand} hand */
const winnersOf = ({ seats }) => seats.filter(({ taken }) => (taken ?? 0) > 0);

/** @param {HTMLElement} felt @param {Hand} hand */
export function drawFelt(felt, hand) {
  const shown = winnersOf(hand).flatMap(({ best }) => best ?? []);
  const winning = shown.length > 0 ? shown : undefined;
  const board = drawCards([...hand.board, ...Array(5 - hand.board.length).fill("empty")], { used: winning });
  felt.replaceChildren(
    make("div", { className: "middle" }, board, drawPots(hand)),
    ...hand.seats.map((seat, i) => drawSeat(seat, i, hand, winning)));
  return felt;
}

/** @param {Hand} hand */
export function drawLog({ posts, log, seats }) {
  /** @param {string} title @param {import("./api.js").LogEntry[]} entries */
  const line = (title, entries) => [make("dt", {}, title), make("dd", {}, entries.map(({ seat, label }) => `${seats[seat].name}: ${label}`).join("; "))];
  const streets = new Set(log.map(({ street }) => street));
  const buyIns = seats.flatMap(({ bought_in: didBuy }, seat) => (didBuy ? [{ street: "", seat, label: "buys in again" }] : []));
  return [...line("posted", [...buyIns, ...posts]), ...[...streets].flatMap((street) => line(street, log.filter((entry) => entry.street === street)))];
}

/** @param {Hand} hand */
export function headline(hand) {
  const last = hand.log.at(-1);
  if (!hand.finished) return `${last && last.seat > 0 ? `${hand.seats[last.seat].name}: ${last.label}. ` : ""}Your turn (${hand.street}).`;
  const wins = winnersOf(hand).map((seat) => {
    const subject = seat.name === ownName ? "You take" : `${seat.name} takes`;
    return `${subject} ${amount(seat.taken ?? 0)} from the pot${seat.best ? ` with ${seat.description}` : ""}.`;
  });
  return wins.join(" ");
}
