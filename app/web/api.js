// The server's routes, and the shapes of its replies.

/**
 * @typedef {{fold: number, call: number, raise: number}} Mix
 * @typedef {{rule: string, stance: string, win_chance?: number, own_classes?: number[], opponent_classes?: number[],
 *   groups?: number[], grid?: number[], terms?: number[], score?: number, threshold?: number,
 *   raise_threshold?: number}} Explanation
 * @typedef {{street: string, label: string, actions: Mix, sampled: boolean, explanation: Explanation}} Thought
 * @typedef {{cards: string[], committed: number, dealer: boolean, description?: string, best?: string[]}} Seat
 * @typedef {{number: number, street: string, finished: boolean, pot: number, board: string[], you: Seat, bot: Seat,
 *   log: {street: string, who: string, label: string}[], legal: {action: string, label: string}[], payoff?: number,
 *   mind?: Thought[]}} Hand
 * @typedef {{id: string, step: number, game: string, bot: string, risk: number, open: boolean, winnings: number[],
 *   hand: Hand}} Game
 */

export class Refused extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/**
 * A GET, or with a body a POST.
 * @template T
 * @param {string} route
 * @param {object} [body]
 * @returns {Promise<T>}
 */
export async function ask(route, body) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`/api/${route}`, body ? options : {}).catch(() => {
    throw new Error("The server does not answer. Is 'alphapo serve' still running?");
  });
  const reply = await response.json();
  if (!response.ok) throw new Refused(response.status, reply.error);
  return reply;
}
