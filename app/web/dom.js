/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/** An input, select or button, for its value. @param {string} id */
export const control = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * A new element. Texts stay texts, and are never read as HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} label @param {() => void} onclick */
export const button = (label, onclick) => make("button", { type: "button", onclick }, label);

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

export function clearError() {
  byId("alert").hidden = true;
}

/** Runs `work`, and shows its failure above the page, where it moves nothing. @param {() => Promise<void>} work */
export async function reporting(work) {
  clearError();
  try {
    await work();
  } catch (error) {
    byId("alert").hidden = false;
    byId("error").textContent = messageOf(error);
  }
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Such as "1 hand" or "2 hands". @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} fraction */
export const percent = (fraction, decimals = 0) => `${(100 * fraction).toFixed(decimals)}%`;

/** Without the noise that sums of decimals have. @param {number} chips */
export const amount = (chips) => String(Number(chips.toFixed(4)));

/** @param {number} chips */
export const signed = (chips) => (chips > 0 ? `+${amount(chips)}` : amount(chips).replace("-", "−"));

/** @param {number} mean @param {number | null} ci95 */
export function withInterval(mean, ci95, decimals = 0) {
  const rounded = (/** @type {number} */ value) => Number(value.toFixed(decimals));
  return signed(rounded(mean)) + (ci95 === null ? "" : ` ± ${rounded(ci95)}`);
}

/** @param {string} text */
export const remark = (text) => make("p", { className: "soft" }, text);

/** It scrolls sideways where it is too wide, so no figure is cut. @param {string[]} header @param {(Node | string)[][]} rows */
export function table(header, rows) {
  const row = (/** @type {"th" | "td"} */ tag, /** @type {(Node | string)[]} */ cells) =>
    make("tr", {}, ...cells.map((cell) => make(tag, {}, cell)));
  return make("div", { className: "sideways" }, make("table", {}, row("th", header), ...rows.map((cells) => row("td", cells))));
}

/** Scrolls no further than it takes to bring what has changed into view. @param {Element} element */
export const reveal = (element) => element.scrollIntoView({ block: "nearest" });

/** Makes `place` look old while the newest `work` runs, and drops the answer to any earlier one. @param {HTMLElement} place */
export function latestOnly(place) {
  let requests = 0;
  /** @template T @param {Promise<T>} work @param {(answer: T) => void} show */
  return async (work, show) => {
    const turn = ++requests;
    place.ariaBusy = "true";
    try {
      const answer = await work;
      if (turn === requests) show(answer);
    } catch (error) {
      if (turn === requests) throw error;
    } finally {
      if (turn === requests) place.ariaBusy = "false";
    }
  };
}

/** Calls `work` whenever a tab is opened, and at once if it is open. @param {string} view @param {() => void} work */
export function whenShown(view, work) {
  const workIfShown = () => byId(`${view}-view`).hidden || work();
  addEventListener("hashchange", workIfShown);
  workIfShown();
}
