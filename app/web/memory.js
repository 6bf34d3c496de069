// What a tab remembers across a reload.

/** @param {string} key @returns {any} undefined if nothing was stored */
export const recall = (key) => JSON.parse(sessionStorage.getItem(key) ?? "null") ?? undefined;

/** @param {string} key @param {unknown} value undefined forgets it */
export const remember = (key, value) => sessionStorage.setItem(key, JSON.stringify(value ?? null));

/** Restores those inputs of a form that have an id, and stores them after every change. @param {HTMLElement} form */
export function keepInputs(form) {
  const inputs = [...form.querySelectorAll("input")].filter(({ id }) => id);
  const isSwitch = (/** @type {HTMLInputElement} */ input) => ["checkbox", "radio"].includes(input.type);
  const saved = recall(form.id) ?? {};
  for (const input of inputs.filter(({ id }) => id in saved)) {
    if (isSwitch(input)) input.checked = saved[input.id];
    else input.value = saved[input.id];
  }
  form.addEventListener("input", () =>
    remember(form.id, Object.fromEntries(inputs.map((input) => [input.id, isSwitch(input) ? input.checked : input.value]))));
}
