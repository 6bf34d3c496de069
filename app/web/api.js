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
 *   payoff?: number, taken?: number, bought_in: boolean}} Seat
 * @typedef {{street: string, seat: number, label: string}} LogEntry
 * @typedef {{verb: string, min: number, max: number, all_in: number, presets: {label: string, to: number}[]}} Sizing
 * @typedef {{number: number, street: string, finished: boolean, pot: number,
 *   pots: {chips: number, without: number[], winners?: number[]}[], board: string[], seats: Seat[], posts: LogEntry[], log: LogEntry[], legal: {action: string, label: string}[],
 *   sizing?: Sizing, mind?: Thought[], mind_kept_for?: number}} Hand
 * @typedef {{id: string, step: number, game: string, stakes: string, bots: string[], carry: boolean, risk: number,
 *   open: boolean, winnings: number[], hand: Hand, failure?: string}} Game
 */

export class Refused extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @template T @param {string} route @param {RequestInit} options @returns {Promise<T>} */
async function request(route, options) {
  const response = await fetch(`/api/${route}`, options).catch(() => {
    throw new Error("The server does not answer. Is 'alphapo serve' still running?");
  });
  const reply = await response.json();
  if (!response.ok) throw new Refused(response.status, reply.error);
  return reply;
}

/** A GET, or with a body a POST. @template T @param {string} route @param {object} [body] @returns {Promise<T>} */
export const ask = (route, body) =>
  request(route, body ? { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) } : {});

const mostUploadBytes = 2 ** 30;

/** @param {File[]} files @param {(done: number) => void} onProgress @returns {Promise<string>} the upload's id */
export async function upload(files, onProgress = () => {}) {
  if (files.reduce((bytes, { size }) => bytes + size, 0) > mostUploadBytes)
    throw new Error("The files may take at most 1 GiB together. A .zip of them is much smaller.");
  const { id } = /** @type {{id: string}} */ (await ask("uploads", {}));
  for (const [done, file] of files.entries()) {
    onProgress(done);
    const headers = { "Content-Type": "application/octet-stream" };
    await request(`uploads/${id}/files?name=${encodeURIComponent(file.name)}`, { method: "POST", headers, body: file });
  }
  return id;
}

/** Whether the server answered that it does not have what was asked for. @param {unknown} error */
export const isGone = (error) => error instanceof Refused && error.status === 404;
