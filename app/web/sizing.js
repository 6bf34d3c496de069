// The amount of a bet or raise: presets, a slider and a number, which always agree.

import { button, byId, control } from "./dom.js";
import { recall, remember } from "./memory.js";

/** The slider is logarithmic, since most bets are a small part of a stack. */
const sliderSteps = 200;

/** @type {import("./api.js").Sizing | undefined} */
let sizing;
/** Names the decision that the amount was chosen for. */
let decision = "";
let onChange = () => {};

/** Undefined while the number is not a legal amount. */
export function chosenAmount() {
  const amount = Number(control("amount").value);
  return sizing && Number.isInteger(amount) && amount >= sizing.min && amount <= sizing.max ? amount : undefined;
}

/** What the button that plays the amount says. @param {import("./api.js").Sizing} legal */
export function raiseLabel({ verb, all_in: allIn }) {
  const amount = chosenAmount();
  return `${verb === "raise" ? "raise to" : verb} ${amount ?? "…"}${amount === allIn ? ", all-in" : ""}`;
}

/** @param {boolean} movesSlider */
function follow(movesSlider) {
  const amount = chosenAmount();
  if (sizing && amount !== undefined && movesSlider)
    control("amount-slider").value = String((sliderSteps * Math.log(amount / sizing.min)) / Math.log(sizing.max / sizing.min) || 0);
  remember("amount", { decision, text: control("amount").value });
  control("amount").ariaInvalid = String(amount === undefined);
  control("amount-slider").ariaValueText = String(amount ?? "");
  [...byId("presets").children].forEach((preset, i) => (preset.ariaPressed = String(sizing?.presets[i].to === amount)));
  onChange();
}

/** @param {number} amount */
export function chooseAmount(amount, movesSlider = true) {
  control("amount").value = String(amount);
  follow(movesSlider);
}

/**
 * A new decision starts at the least amount, and one that was shown before keeps its own.
 * @param {import("./api.js").Sizing | undefined} legal undefined where no amount can be chosen
 * @param {string} name of the decision
 */
export function offerSizes(legal, name) {
  sizing = legal;
  byId("sizing").inert = !legal;
  if (!legal || name === decision) return onChange();
  decision = name;
  byId("presets").replaceChildren(...legal.presets.map(({ label, to }) => button(label, () => chooseAmount(to))));
  byId("amount-note").textContent = `from ${legal.min} to ${legal.max}`;
  Object.assign(control("amount"), { min: legal.min, max: legal.max });
  control("amount-slider").value = "0";
  const typed = recall("amount");
  control("amount").value = typed?.decision === name ? typed.text : String(legal.min);
  follow(true);
}

/** @param {() => void} changed called whenever the amount changes */
export function startSizing(changed) {
  onChange = changed;
  control("amount-slider").max = String(sliderSteps);
  control("amount-slider").oninput = () => {
    if (!sizing) return;
    const share = Number(control("amount-slider").value) / sliderSteps;
    chooseAmount(Math.round(sizing.min * (sizing.max / sizing.min) ** share), false);
  };
  control("amount").oninput = () => follow(true);
}
