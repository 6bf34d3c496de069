import { make } from "./dom.js";

const ranks = [..."AKQJT98765432"];
export const classNames = ["high card", "pair", "two pair", "three of a kind", "straight", "flush", "full house",
  "four of a kind", "straight flush", "royal flush"];

/** @type {Record<string, {symbol: string, name: string}>} */
export const suits = {
  s: { symbol: "♠", name: "spades" },
  h: { symbol: "♥", name: "hearts" },
  d: { symbol: "♦", name: "diamonds" },
  c: { symbol: "♣", name: "clubs" },
};

export const deck = Object.keys(suits).flatMap((suit) => ranks.map((rank) => rank + suit));

/** The 169 starting hands, along the rows of the usual chart. */
export const startingHands = ranks.flatMap((row, i) =>
  ranks.map((column, j) => (i === j ? row + column : i < j ? `${row}${column}s` : `${column}${row}o`)));

/** Such as "AKs" for "AhKh". @param {string} hand with its higher card first */
export const startingHandOf = (hand) => hand[0] + hand[2] + (hand[0] === hand[2] ? "" : hand[1] === hand[3] ? "s" : "o");

/** @param {string} card such as "Td" */
export const spoken = (card) => `${card[0].replace("T", "10")} of ${suits[card[1]].name}`;

/** @param {string} card a card, "back" or "empty" @param {boolean} dimmed */
function drawCard(card, dimmed) {
  if (card === "empty") return make("span", { className: "card empty" });
  if (card === "back") return make("span", { className: "card back", role: "img", ariaLabel: "hidden card" });
  return make("span", { className: `card suit-${card[1]}${dimmed ? " unused" : ""}`, role: "img", ariaLabel: spoken(card) },
    make("b", {}, card[0].replace("T", "10")), make("i", {}, suits[card[1]].symbol));
}

/** @param {string[]} cards @param {{small?: boolean, used?: string[]}} options cards outside `used` are dimmed */
export function drawCards(cards, { small = false, used } = {}) {
  return make("div", { className: small ? "cards small" : "cards" },
    ...cards.map((card) => drawCard(card, used !== undefined && !used.includes(card))));
}
