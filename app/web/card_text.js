// Reads and edits the cards in a field's text, however they were typed, and leaves the rest of the text as it is.

import { ask } from "./api.js";
import { capitalised } from "./dom.js";
import { FieldProblem, nameOf } from "./problems.js";

const cardPattern = /(10|[2-9tjqka])([cdhs♣♦♥♠♧♢♡♤])\uFE0F?/gi;
const suitSpellings = "cdhs♣♦♥♠♧♢♡♤";
const onlySeparators = /^[\s,;/[\]()'"-]*$/;

/** Such as "Th" for "10♥". @param {string} rank @param {string} suit */
const standard = (rank, suit) => rank.replace("10", "T").toUpperCase() + "cdhs"[suitSpellings.indexOf(suit.toLowerCase()) % 4];

/** Every card that the text spells. @param {string} text */
export const cardsIn = (text) => [...text.matchAll(cardPattern)].map(([, rank, suit]) => standard(rank, suit));

/** Whether it spells nothing else: "Ah Kh" does, and "AKs" does not. @param {string} text */
export const isOnlyCards = (text) => onlySeparators.test(text.replace(cardPattern, ""));

/** Takes the card out if the text has it, and adds it otherwise. @param {string} text @param {string} card */
export function toggleCard(text, card) {
  if (!cardsIn(text).includes(card)) return text + card;
  const rest = text.replace(cardPattern, (written, rank, suit) => (standard(rank, suit) === card ? "" : written));
  return onlySeparators.test(rest) ? "" : rest;
}

/**
 * A range's text, cut before its last piece if the picker may edit that: an exact hand, or the first card of one.
 * @param {string} range
 * @returns {[string, string]}
 */
export function splitLastHand(range) {
  const isHand = (/** @type {string} */ text) => isOnlyCards(text) && cardsIn(text).length <= 2;
  if (isHand(range)) return ["", range];
  const cut = range.search(/[^\s,;]*$/);
  return isHand(range.slice(cut)) ? [range.slice(0, cut), range.slice(cut)] : [range, ""];
}

/** @param {string} range @param {string} piece */
export function withPiece(range, piece) {
  // Only on its own may a hand have a space or a comma between its cards.
  const isLooseHand = isOnlyCards(range) && cardsIn(range).length === 2;
  const before = isLooseHand ? cardsIn(range).join("") : range.replace(/[\s,;]+$/, "");
  return [before, piece].filter((text) => text).join(", ");
}

/** A card joins or leaves the range's last hand, or else begins another. @param {string} range @param {string} card */
export function toggleCardInRange(range, card) {
  const [before, last] = splitLastHand(range);
  const cards = cardsIn(last);
  if (cards.length === 2 && !cards.includes(card)) return withPiece(range, card);
  const hand = toggleCard(last, card);
  return last && hand ? before + hand : withPiece(before, hand);
}

/** Without the pieces that name exactly this starting hand, at any weight. @param {string} range @param {string} hand */
export function withoutPiece(range, hand) {
  const piece = new RegExp(`(^|[,;])\\s*${hand}([:@][\\d.]+%?)?\\s*(?=[,;]|$)`, "gi");
  return range.replace(piece, "").replace(/^[\s,;]+/, "");
}

/** @param {HTMLInputElement} field one that holds cards, and no range */
function requireOnlyCards(field) {
  const stranger = field.value.replace(cardPattern, " ").split(/[\s,;/[\]()'"-]+/).find((piece) => piece);
  if (stranger) throw new FieldProblem(field, `“${stranger}” is not a card. Write a rank and then a suit, such as 7h or Td.`);
}

/** Throws if a card is mistyped, or if two of the fields, or one of them twice, are sure to hold it. @param {HTMLInputElement[]} fields */
export function requireDistinctCards(fields) {
  /** @type {Map<string, HTMLInputElement>} */
  const holders = new Map();
  for (const field of fields) {
    if (field.dataset.range === undefined) requireOnlyCards(field);
    const cards = isOnlyCards(field.value) ? cardsIn(field.value) : [];
    if (field.dataset.range !== undefined && cards.length > 2) continue; // a choice of hands
    for (const card of cards) {
      const earlier = holders.get(card);
      if (earlier === field) throw new FieldProblem(field, `${card} is in “${nameOf(field)}” twice.`);
      if (earlier) throw new FieldProblem(field, `${card} is in both “${nameOf(earlier)}” and “${nameOf(field)}”.`);
      holders.set(card, field);
    }
  }
}

/** @param {HTMLInputElement} field @param {number[]} counts that it may hold @param {string} message */
export function requireCount(field, counts, message) {
  if (!counts.includes(cardsIn(field.value).length)) throw new FieldProblem(field, message);
}

/** The same as `requireDistinctCards`, and each range must be readable. @param {HTMLInputElement[]} fields */
export async function requireSoundFields(fields) {
  requireDistinctCards(fields);
  for (const field of fields.filter(({ dataset }) => dataset.range !== undefined)) {
    if (!field.value.trim()) throw new FieldProblem(field, `“${nameOf(field)}” is empty. Type or paint a range.`);
    const { problem } = /** @type {{problem?: string}} */ (await ask("range", { range: field.value }));
    if (problem) throw new FieldProblem(field, capitalised(problem));
  }
}
