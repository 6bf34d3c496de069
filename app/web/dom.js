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

/** @param {number} chips */
export const signed = (chips) => (chips > 0 ? `+${chips}` : `${chips}`.replace("-", "−"));
