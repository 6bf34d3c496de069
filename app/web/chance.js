/** A move that a solution makes at least this often is a good one, and costs nothing. */
export const chanceOfAGoodMove = 0.05;

/** Draws a place in the list, with a chance in proportion to its weight. @param {number[]} weights */
export function drawByWeight(weights) {
  let rest = Math.random() * weights.reduce((sum, weight) => sum + weight, 0);
  return Math.max(0, weights.findIndex((weight) => (rest -= weight) < 0));
}

/** @template T @param {T[]} choices */
export const drawOne = (choices) => choices[Math.floor(Math.random() * choices.length)];
