// What a tab remembers across a reload.

/** @param {string} key @returns {any} undefined if nothing was stored */
export const recall = (key) => JSON.parse(sessionStorage.getItem(key) ?? "null") ?? undefined;

/** @param {string} key @param {unknown} value undefined forgets it */
export const remember = (key, value) => sessionStorage.setItem(key, JSON.stringify(value ?? null));

/** @typedef {Record<string, string | boolean>} Inputs by id */

/** @param {HTMLElement} form */
const inputsOf = (form) =>
  /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("input[id]:not([type=file]), select[id], textarea[id]")]);
/** @param {HTMLInputElement} input */
const isSwitch = (input) => ["checkbox", "radio"].includes(input.type);

/** @param {HTMLElement} form @returns {Inputs} */
export const readInputs = (form) =>
  Object.fromEntries(inputsOf(form).map((input) => [input.id, isSwitch(input) ? input.checked : input.value]));

/** @param {HTMLElement} form @param {Inputs} values */
export function writeInputs(form, values) {
  for (const input of inputsOf(form).filter(({ id }) => id in values)) {
    if (isSwitch(input)) input.checked = Boolean(values[input.id]);
    else input.value = String(values[input.id]);
  }
}

/** Restores those inputs of a form that have an id, and stores them after every change. @param {HTMLElement} form */
export function keepInputs(form) {
  writeInputs(form, recall(form.id) ?? {});
  form.addEventListener("input", () => remember(form.id, readInputs(form)));
}
