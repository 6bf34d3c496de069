// Draws one hand: the table, what happened, and how it ended.

import { drawCards } from "./cards.js";
import { make } from "./dom.js";

/** @typedef {import("./api.js").Hand} Hand */

/** @param {string} name @param {import("./api.js").Seat} seat @param {string[] | undefined} winning */
function drawSeat(name, seat, winning) {
  const button = seat.dealer ? [make("span", { className: "dealer", title: "dealer", role: "img", ariaLabel: "dealer" }, "D")] : [];
  return make("div", { className: "seat" },
    make("div", {}, ...button, make("b", {}, name), make("small", {}, `${seat.committed} in the pot`)),
    drawCards(seat.cards.length > 0 ? seat.cards : ["back", "back"], { used: winning }),
    make("div", {}, ...(seat.best ? [drawCards(seat.best, { small: true })] : []), make("small", {}, seat.description ?? "")));
}

/** @param {Hand} hand @param {string} bot */
export function drawFelt(hand, bot) {
  const winning = hand.payoff ? (hand.payoff > 0 ? hand.you : hand.bot).best : undefined;
  return [
    drawSeat(bot, hand.bot, winning),
    drawCards([...hand.board, ...Array(5 - hand.board.length).fill("empty")], { used: winning }),
    make("div", { className: "pot" }, `Pot ${hand.pot}`),
    drawSeat("You", hand.you, winning),
  ];
}

/** @param {Hand} hand */
export function drawLog(hand) {
  const streets = new Set(hand.log.map(({ street }) => street));
  return [...streets].flatMap((street) => [
    make("dt", {}, street),
    make("dd", {}, hand.log.filter((entry) => entry.street === street).map(({ who, label }) => `${who}: ${label}`).join(", "))]);
}

/** @param {Hand} hand @param {string} bot */
export function headline(hand, bot) {
  const last = hand.log.at(-1);
  if (hand.payoff === undefined) return `${last?.who === "bot" ? `${bot}: ${last.label}. ` : ""}Your turn (${hand.street}).`;
  if (hand.payoff === 0) return "You split the pot.";
  const [winner, seat] = hand.payoff > 0 ? ["You win", hand.you] : [`${bot} wins`, hand.bot];
  return `${winner} ${Math.abs(hand.payoff)}${seat.best ? ` with ${seat.description}` : " after a fold"}.`;
}
