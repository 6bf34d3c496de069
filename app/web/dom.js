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

/** Runs `work`, and shows its failure at the top of the page. @param {() => Promise<void>} work */
export async function reporting(work) {
  byId("error").textContent = "";
  try {
    await work();
  } catch (error) {
    byId("error").textContent = error instanceof Error ? error.message : String(error);
    byId("error").scrollIntoView({ block: "nearest" });
  }
}

/** @param {number} fraction */
export const percent = (fraction, decimals = 0) => `${(100 * fraction).toFixed(decimals)}%`;

/** @param {number} chips */
export const signed = (chips) => (chips > 0 ? `+${chips}` : `${chips}`.replace("-", "−"));
