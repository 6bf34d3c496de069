// Puts a message beside the field that it is about.

import { capitalised, make, messageOf, reveal } from "./dom.js";

/** @param {HTMLInputElement} field */
export const nameOf = (field) => field.ariaLabel ?? field.labels?.[0].firstChild?.textContent?.trim() ?? "";

export class FieldProblem extends Error {
  /** @param {HTMLInputElement} field @param {string} message */
  constructor(field, message) {
    super(message);
    this.field = field;
  }
}

/**
 * A field's `data-named` lists, with bars between them, the words by which the server's messages refer to it.
 * @param {HTMLElement} form @param {string} message
 */
function problemNamedIn(form, message) {
  for (const field of /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[data-named]"))) {
    const name = field.dataset.named?.split("|").find((words) => message.includes(words));
    if (name === undefined || field.closest("[hidden]")) continue;
    const isKey = name.startsWith("'");
    return new FieldProblem(field, capitalised(isKey ? message.replace(name, `“${nameOf(field)}”`) : message));
  }
  return undefined;
}

/** @param {HTMLElement} form */
export function clearProblem(form) {
  form.querySelector(".field-problem")?.remove();
  form.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
}

/**
 * @param {HTMLElement} form @param {unknown} error
 * @param {boolean} scrolls to the field, which would disturb someone who is still picking cards
 * @returns {boolean} whether one of the form's fields is at fault
 */
export function markProblem(form, error, scrolls = true) {
  clearProblem(form);
  const problem = error instanceof FieldProblem ? error : problemNamedIn(form, messageOf(error));
  if (!problem) return false;
  const note = make("p", { className: "problem field-problem", role: "alert" }, problem.message);
  problem.field.ariaInvalid = "true";
  problem.field.closest(".field, .row")?.after(note);
  problem.field.closest("details")?.setAttribute("open", "");
  if (scrolls) [note, problem.field].forEach(reveal);
  return true;
}
