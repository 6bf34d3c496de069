// A calculation that the server runs in the background: its progress, its result, and what becomes of it after a reload.
// A result stays until there is a newer one, and a running calculation until a newer one is under way.

import { ask, isGone } from "./api.js";
import { button, capitalised, make, messageOf, reporting, reveal } from "./dom.js";
import { recall, remember } from "./memory.js";
import { clearProblem, markProblem } from "./problems.js";

const pollMilliseconds = 120;
/** The server refuses a calculation within so many polls, if at all. */
const pollsOnTrial = 10;

/**
 * @typedef {{route: string, body: object}} Question
 * @typedef {{id: string, question?: Question}} Calculation without a question if the inputs did not ask it
 * @typedef {{status: string, progress?: number, detail?: string, result: any, error?: string}} State
 */

const pause = () => new Promise((resolve) => setTimeout(resolve, pollMilliseconds));
/** @param {string} id @returns {Promise<State>} */
const stateOf = (id) => ask(`calculations/${id}`);
/** One that the server no longer has is as good as cancelled. @param {string} id */
const abandon = (id) => ask(`calculations/${id}/cancel`, {}).catch(() => {});

/** Throws if the calculation fails before it makes any progress. @param {string} id */
async function waitUntilUnderWay(id) {
  for (let poll = 0; poll < pollsOnTrial; poll++, await pause()) {
    const { status, progress, detail, error } = await stateOf(id);
    if (error) throw new Error(error);
    if (status !== "running" || progress || detail) return;
  }
}

/** @template Result */
export class Job {
  #key;
  #parts;
  /** @type {Calculation | undefined} */
  #shown;
  /** @type {Calculation | undefined} */
  #awaited;
  #starts = 0;

  #bar = make("progress", { ariaLabel: "Progress" });
  #detail = make("small");
  #cancelButton = button("Cancel", () => reporting(() => this.#cancel()));
  #working = make("div", { className: "row working", hidden: true }, this.#bar, this.#cancelButton, this.#detail);
  #staleNote = make("p", { className: "stale-note", role: "status", hidden: true }, "Out of date: the inputs have changed.");
  #message = make("div");
  #status = make("div", { className: "job-status" }, this.#working, this.#staleNote, this.#message);
  #answer = make("div", { className: "answer", ariaLive: "polite" });

  /**
   * @param {HTMLElement} place
   * @param {object} parts
   * @param {() => Question} parts.question what the inputs ask now
   * @param {(result: Result, id: string) => Node[]} parts.draw
   * @param {HTMLElement} [parts.form] that holds the inputs
   * @param {(result: Result) => void} [parts.fill] sets the inputs to those of a result that they did not ask for
   */
  constructor(place, parts) {
    this.#key = place.id;
    this.#parts = parts;
    place.append(this.#status, this.#answer);
    const { form } = parts;
    form?.addEventListener("input", () => {
      clearProblem(form);
      this.checkFreshness();
    });
  }

  /** That of the result on the page. */
  get id() {
    return this.#shown?.id;
  }

  /** Takes up the calculations that this tab had before a reload. */
  async resume() {
    const { shown, awaited } = recall(this.#key) ?? {};
    this.#shown = shown;
    this.#awaited = awaited;
    const state = shown && (await stateOf(shown.id).catch((error) => this.#lose(error)));
    if (state && this.#shown === shown) this.#draw(shown, state.result);
    if (awaited) await this.#follow(awaited);
  }

  /** Asks what the inputs ask. @param {() => unknown} [check] throws if they make no sense */
  start(check) {
    const question = this.#parts.question();
    return this.#begin(question, async () => {
      await check?.();
      return /** @type {{id: string}} */ (await ask(question.route, question.body)).id;
    });
  }

  /** Shows a calculation that comes from elsewhere. @param {() => Promise<string>} obtain gives its id */
  adopt(obtain) {
    return this.#begin(undefined, obtain);
  }

  /** Call it when something other than the form changes the question. */
  checkFreshness() {
    const isWaiting = !this.#working.hidden;
    const isStale = this.#shown !== undefined && JSON.stringify(this.#shown.question) !== JSON.stringify(this.#parts.question());
    this.#staleNote.hidden = !isStale || isWaiting;
    this.#answer.classList.toggle("stale", isStale || isWaiting);
  }

  /** @param {Question | undefined} question @param {() => Promise<string>} obtain */
  async #begin(question, obtain) {
    const turn = ++this.#starts;
    if (this.#parts.form) clearProblem(this.#parts.form);
    this.#message.replaceChildren();
    this.#showProgress({ detail: "starting" });
    try {
      const id = await obtain();
      if (this.#awaited) await waitUntilUnderWay(id);
      if (turn !== this.#starts) return void abandon(id);
      if (this.#awaited && this.#awaited.id !== id) abandon(this.#awaited.id);
      const calculation = { id, question };
      this.#await(calculation);
      reveal(this.#status);
      await this.#follow(calculation);
    } catch (error) {
      if (turn === this.#starts) this.#refuse(error);
    }
  }

  async #cancel() {
    if (this.#awaited) return void (await ask(`calculations/${this.#awaited.id}/cancel`, {}));
    this.#starts++;
    this.#say(make("p", {}, "Cancelled."));
  }

  /** @param {Calculation | undefined} calculation */
  #await(calculation) {
    this.#awaited = calculation;
    remember(this.#key, { shown: this.#shown, awaited: calculation });
  }

  /** @param {Partial<State>} state */
  #showProgress({ progress = 0, detail = "" }) {
    this.#working.hidden = false;
    this.#bar.value = progress;
    this.#detail.textContent = detail;
    this.checkFreshness();
  }

  /** Ends the waiting. @param {Node[]} content */
  #say(...content) {
    this.#working.hidden = true;
    this.#message.replaceChildren(...content);
    this.checkFreshness();
  }

  /** @param {string} message @param {Node[]} choices */
  #fail(message, ...choices) {
    this.#say(make("p", { className: "problem", role: "alert" }, capitalised(message)), ...choices);
  }

  /** @param {unknown} error */
  #refuse(error) {
    if (this.#parts.form && markProblem(this.#parts.form, error)) return this.#say();
    this.#fail(messageOf(error));
    reveal(this.#status);
  }

  /** @param {unknown} error from asking after a calculation */
  #lose(error) {
    if (!isGone(error)) {
      return this.#fail(messageOf(error), button("Try again", () => {
        this.#say();
        this.resume();
      }));
    }
    this.#shown = undefined;
    this.#await(undefined);
    this.#answer.replaceChildren();
    this.#fail("The server no longer has this calculation, probably because it was restarted.", button("Start it again", () => this.start()));
  }

  /** @param {Calculation} calculation @param {Result} result */
  #draw({ id, question }, result) {
    if (!question) this.#parts.fill?.(result);
    this.#shown = { id, question: question ?? this.#parts.question() };
    this.#answer.replaceChildren(...this.#parts.draw(result, id));
    this.checkFreshness();
  }

  /** @param {Calculation} calculation */
  async #follow(calculation) {
    const isCurrent = () => this.#awaited === calculation;
    try {
      let state = await stateOf(calculation.id);
      for (; isCurrent() && state.status === "running"; state = await stateOf(calculation.id)) {
        this.#showProgress(state);
        await pause();
      }
      if (!isCurrent()) return;
      if (state.status === "done") this.#draw(calculation, state.result);
      this.#await(undefined);
      if (state.error) return this.#refuse(new Error(state.error));
      this.#say(...(state.status === "done" ? [] : [make("p", {}, "Cancelled.")]));
    } catch (error) {
      if (isCurrent()) this.#lose(error);
    }
  }
}
