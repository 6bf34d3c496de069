// The amount of a bet or raise: presets, a slider and a number, which always agree.

import { button, byId, control } from "./dom.js";

/** The slider is logarithmic, since most bets are a small part of a stack. */
const sliderSteps = 200;

/** @type {import("./api.js").Sizing | undefined} */
let sizing;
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
  control("amount").ariaInvalid = String(amount === undefined);
  control("amount-slider").ariaValueText = String(amount ?? "");
  [...byId("presets").children].forEach((preset, i) => (preset.ariaPressed = String(sizing?.presets[i].to === amount)));
  onChange();
}

/** @param {number} amount */
function choose(amount, movesSlider = true) {
  control("amount").value = String(amount);
  follow(movesSlider);
}

/** Starts at the least amount. @param {import("./api.js").Sizing | undefined} legal undefined where no amount can be chosen */
export function offerSizes(legal) {
  sizing = legal;
  byId("sizing").inert = !legal;
  if (!legal) return;
  byId("presets").replaceChildren(...legal.presets.map(({ label, to }) => button(label, () => choose(to))));
  byId("amount-note").textContent = `from ${legal.min} to ${legal.max}`;
  Object.assign(control("amount"), { min: legal.min, max: legal.max });
  choose(legal.min);
}

/** @param {() => void} changed called whenever the amount changes */
export function startSizing(changed) {
  onChange = changed;
  control("amount-slider").max = String(sliderSteps);
  control("amount-slider").oninput = () => {
    if (!sizing) return;
    const share = Number(control("amount-slider").value) / sliderSteps;
    choose(Math.round(sizing.min * (sizing.max / sizing.min) ** share), false);
  };
  control("amount").oninput = () => follow(true);
}
