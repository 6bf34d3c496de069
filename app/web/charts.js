import { classNames, startingHands } from "./cards.js";
import { make, percent } from "./dom.js";

/** @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {string} title
 * @param {number[]} values
 * @param {{ticks: number[], format: (value: number) => string, labels?: string[]}} axes
 */
export function lineChart(title, values, { ticks, format, labels }) {
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const x = (/** @type {number} */ i) => 62 + (270 * i) / Math.max(1, values.length - 1);
  const y = (/** @type {number} */ value) => 92 - (82 * (value - low)) / (high - low);
  return shape("svg", { viewBox: "0 0 360 114", role: "img", "aria-label": `${title}: ${values.slice(-8).map(format).join(", ")}` },
    ...ticks.flatMap((tick) => [
      shape("line", { x1: 46, x2: 350, y1: y(tick), y2: y(tick) }),
      shape("text", { x: 42, y: y(tick) + 4, "text-anchor": "end" }, format(tick))]),
    shape("polyline", { points: values.map((value, i) => `${x(i)},${y(value)}`).join(" ") }),
    ...(labels ?? []).flatMap((label, i) => [
      shape("circle", { cx: x(i), cy: y(values[i]), r: 3.5 }),
      shape("text", { x: x(i), y: 109, "text-anchor": "middle" }, label)]));
}

/** A row of one or two bars for each label. @param {[string, ...number[]][]} rows */
export function bars(rows, { full = 1, format = (/** @type {number} */ value) => percent(value, 1) } = {}) {
  return make("div", { className: "bars" }, ...rows.flatMap(([label, ...values]) => {
    const fills = values.map((value) => {
      const fill = make("div");
      fill.style.width = percent(value / full, 1);
      return fill;
    });
    return [make("span", {}, label), make("div", { className: "track" }, ...fills), make("span", {}, values.map(format).join(" · "))];
  }));
}

/** The classes that either list gives a visible chance. @param {number[][]} lists */
export function classBars(...lists) {
  /** @type {[string, ...number[]][]} */
  const rows = classNames.map((name, i) => [name, ...lists.map((list) => list[i])]);
  return bars(rows.filter(([, ...chances]) => Math.max(...chances) >= 0.0005));
}

/** @param {import("./api.js").Mix} mix */
export const mixBars = (mix) => bars([["fold", mix.fold], ["check or call", mix.call], ["bet or raise", mix.raise]]);

/** Shades each starting hand by the chance of one of its combinations. @param {number[]} chances */
export function beliefGrid(chances) {
  const each = startingHands.map((hand, i) => chances[i] / (hand.length === 2 ? 6 : hand.endsWith("s") ? 4 : 12));
  const highest = Math.max(...each);
  return make("div", { className: "grid" }, ...startingHands.map((hand, i) => {
    const cell = make("span", { title: `${hand}: ${percent(chances[i], 2)}` }, hand);
    cell.style.setProperty("--heat", String(each[i] / highest));
    return cell;
  }));
}
