// The server's routes, and the shapes of its replies.

/**
 * @typedef {{verb: string, chance: number}} Choice
 * @typedef {{rule: string, stance: string, win_chance?: number, own_classes?: number[], opponent_classes?: number[],
 *   groups?: number[], grid?: number[], own_grid?: number[], terms?: number[], score?: number, threshold?: number,
 *   raise_threshold?: number}} Explanation
 * @typedef {{street: string, seat: number, label: string, choices: Choice[], values?: {label: string, ev: number}[],
 *   sampled: boolean, explanation: Explanation}} Thought
 * @typedef {{name: string, position: string, cards: string[], committed: number, bet: number, stack: number | null,
 *   dealer: boolean, blind: number, folded: boolean, all_in: boolean, description?: string, best?: string[],
 *   payoff?: number, taken?: number}} Seat
 * @typedef {{street: string, seat: number, label: string}} LogEntry
 * @typedef {{verb: string, min: number, max: number, all_in: number, presets: {label: string, to: number}[]}} Sizing
 * @typedef {{number: number, street: string, finished: boolean, pot: number, pots: {chips: number, without: number[]}[],
 *   board: string[], seats: Seat[], posts: LogEntry[], log: LogEntry[], legal: {action: string, label: string}[],
 *   sizing?: Sizing, mind?: Thought[], mind_kept_for?: number}} Hand
 * @typedef {{id: string, step: number, game: string, stakes: string, bots: string[], carry: boolean, risk: number,
 *   open: boolean, winnings: number[], hand: Hand}} Game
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

/** Whether the server answered that it does not have what was asked for. @param {unknown} error */
export const isGone = (error) => error instanceof Refused && error.status === 404;
