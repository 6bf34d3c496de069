// A calculation that the server runs in the background: its progress, its result, and what becomes of it after a reload.

import { ask, isGone } from "./api.js";
import { button, make, messageOf, reporting } from "./dom.js";
import { recall, remember } from "./memory.js";

const pollMilliseconds = 120;

/** @typedef {{route: string, body: object}} Question */

/** @template Result */
export class Job {
  #key;
  #draw;
  #question;
  /** The calculation that is shown or awaited. @type {{id: string, question: Question} | undefined} */
  #current;
  #starts = 0;

  #bar = make("progress", { ariaLabel: "Progress" });
  #detail = make("small");
  #working = make("div", { className: "row working", hidden: true }, this.#bar, button("Cancel", () => reporting(() => this.cancel())), this.#detail);
  #staleNote = make("p", { className: "stale-note", role: "status", hidden: true }, "The inputs have changed, so this result is out of date.");
  #answer = make("div", { className: "answer", ariaLive: "polite" });

  /**
   * @param {HTMLElement} place
   * @param {() => Question} question what the inputs ask now
   * @param {(result: Result, id: string, question: Question) => Node[]} draw
   */
  constructor(place, question, draw) {
    this.#key = place.id;
    this.#question = question;
    this.#draw = draw;
    place.append(this.#working, this.#staleNote, this.#answer);
  }

  /** Takes up the calculation that this tab had before a reload. */
  resume() {
    this.#current = recall(this.#key);
    if (this.#current) this.#follow(this.#current);
  }

  /** @param {() => void} [check] throws if the inputs make no sense */
  async start(check) {
    const turn = ++this.#starts;
    const question = this.#question();
    this.cancel().catch(() => {}); // one that the server no longer has is as good as cancelled
    this.#become(undefined);
    this.#show();
    try {
      check?.();
      const { id } = /** @type {{id: string}} */ (await ask(question.route, question.body));
      if (turn !== this.#starts) return void (await ask(`calculations/${id}/cancel`, {}));
      this.#become({ id, question });
      await this.#follow({ id, question });
    } catch (error) {
      if (turn === this.#starts) this.#fail(messageOf(error));
    }
  }

  async cancel() {
    if (this.#current && !this.#working.hidden) await ask(`calculations/${this.#current.id}/cancel`, {});
  }

  /** Call it when an input changes. */
  checkFreshness() {
    const isStale = this.#current !== undefined && JSON.stringify(this.#current.question) !== JSON.stringify(this.#question());
    this.#staleNote.hidden = !isStale;
    this.#answer.classList.toggle("stale", isStale);
  }

  /** @param {{id: string, question: Question} | undefined} calculation */
  #become(calculation) {
    this.#current = calculation;
    remember(this.#key, calculation);
  }

  /** @param {Node[]} content */
  #show(...content) {
    this.#working.hidden = true;
    this.#answer.replaceChildren(...content);
    this.checkFreshness();
  }

  /** @param {string} message @param {Node[]} choices */
  #fail(message, ...choices) {
    this.#show(make("p", { className: "problem", role: "alert" }, message), ...choices);
  }

  /** @param {{id: string, question: Question}} calculation */
  async #follow({ id, question }) {
    const isCurrent = () => this.#current?.id === id;
    try {
      for (;; await new Promise((resolve) => setTimeout(resolve, pollMilliseconds))) {
        /** @type {{status: string, progress?: number, detail?: string, result: Result, error?: string}} */
        const state = await ask(`calculations/${id}`);
        if (!isCurrent()) return;
        if (state.status === "done") return this.#show(...this.#draw(state.result, id, question));
        if (state.status !== "running") {
          this.#become(undefined);
          return state.error ? this.#fail(state.error) : this.#show(make("p", {}, "Cancelled."));
        }
        this.#working.hidden = false;
        this.#bar.value = state.progress ?? 0;
        this.#detail.textContent = state.detail ?? "";
      }
    } catch (error) {
      if (!isCurrent()) return;
      if (!isGone(error)) {
        const retry = () => {
          this.#show();
          this.#follow({ id, question });
        };
        return this.#fail(messageOf(error), button("Try again", retry));
      }
      this.#become(undefined);
      this.#fail("The server no longer has this calculation, probably because it was restarted.", button("Start it again", () => this.start()));
    }
  }
}
