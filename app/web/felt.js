// Draws one hand: the table, what happened, and how it ended.

import { drawCards } from "./cards.js";
import { make, signed } from "./dom.js";

/** @typedef {import("./api.js").Hand} Hand @typedef {import("./api.js").Seat} Seat */

/** For each number of seats, where they lie on the felt: from the person's, going round to the left. */
const places = [[], [],
  ["bottom", "top"],
  ["bottom", "top-left", "top-right"],
  ["bottom", "top-left", "top", "top-right"],
  ["bottom", "bottom-left", "top-left", "top-right", "bottom-right"],
  ["bottom", "bottom-left", "top-left", "top", "top-right", "bottom-right"]];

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
  if (seat.all_in) return `all-in for ${seat.committed}`;
  const last = hand.log.filter((entry) => entry.seat === index && entry.street === hand.street).at(-1);
  return last?.label ?? (seat.bet > 0 ? `${seat.bet} in front` : "");
}

/** @param {Seat} seat @param {number} index @param {Hand} hand @param {string[] | undefined} winning */
function drawSeat(seat, index, hand, winning) {
  const chips = seat.stack === null ? `${seat.committed} in the pot` : `stack ${seat.stack}`;
  const state = standing(seat, index, hand);
  const isWinner = seat.best !== undefined && (seat.taken ?? 0) > 0;
  const element = make("div", { className: `seat${seat.folded ? " folded" : ""}${seat.all_in && !hand.finished ? " all-in" : ""}` },
    make("div", { className: "name" }, ...badges(seat, hand), make("b", { title: seat.name }, index === 0 ? "You" : seat.name)),
    drawCards(seat.cards.length > 0 ? seat.cards : ["back", "back"], { used: isWinner ? seat.best : winning }),
    make("small", {}, chips),
    make("span", { className: state ? "standing" : "standing blank" }, state),
    make("small", { className: "holding" }, seat.folded ? "" : seat.description ?? ""));
  element.style.gridArea = places[hand.seats.length][index];
  return element;
}

/** @param {Hand} hand */
function drawPots({ pot, pots, seats, finished }) {
  const uncalled = pots.reduce((rest, { chips }) => rest - chips, pot);
  const parts = pots.length < 2 ? [] : pots.map(({ chips, without }, i) =>
    i === 0 ? `Main pot ${chips}` : `Side pot ${chips}, without ${without.map((seat) => seats[seat].name).join(", ")}`);
  if (uncalled > 0 && (finished || parts.length > 0)) parts.push(`${uncalled} ${finished ? "not called, and returned" : "not called yet"}`);
  return make("div", { className: "pots" },
    make("b", { className: "pot" }, `Pot ${finished ? pot - uncalled : pot}`), ...parts.map((text) => make("small", { className: "pot" }, text)));
}

/** @param {Hand} hand */
const winnersOf = ({ seats }) => seats.filter(({ taken }) => (taken ?? 0) > 0);

/** @param {Hand} hand */
export function drawFelt(hand) {
  const shown = winnersOf(hand).flatMap(({ best }) => best ?? []);
  const winning = shown.length > 0 ? shown : undefined;
  const board = drawCards([...hand.board, ...Array(5 - hand.board.length).fill("empty")], { used: winning });
  return [
    make("div", { className: "middle" }, board, drawPots(hand)),
    ...hand.seats.map((seat, i) => drawSeat(seat, i, hand, winning))];
}

/** @param {Hand} hand */
export function drawLog({ posts, log, seats }) {
  /** @param {string} title @param {import("./api.js").LogEntry[]} entries */
  const line = (title, entries) => [make("dt", {}, title), make("dd", {}, entries.map(({ seat, label }) => `${seats[seat].name}: ${label}`).join("; "))];
  const streets = new Set(log.map(({ street }) => street));
  return [...line("posted", posts), ...[...streets].flatMap((street) => line(street, log.filter((entry) => entry.street === street)))];
}

/** @param {Hand} hand */
export function headline(hand) {
  const last = hand.log.at(-1);
  if (!hand.finished) return `${last && last.seat > 0 ? `${hand.seats[last.seat].name}: ${last.label}. ` : ""}Your turn (${hand.street}).`;
  const wins = winnersOf(hand).map((seat) => {
    const subject = seat === hand.seats[0] ? "You take" : `${seat.name} takes`;
    return `${subject} ${seat.taken} from the pot ${seat.best ? `with ${seat.description}` : "without a showdown"}.`;
  });
  return wins.join(" ");
}
