import { classNames, startingHands } from "./cards.js";
import { counted, make, percent, signed } from "./dom.js";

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

/** The broken line is without luck. @param {{hands: number, won: number, adjusted: number}[]} points @param {boolean} isAdjusted */
export function winningsChart(points, isAdjusted) {
  const all = [{ hands: 0, won: 0, adjusted: 0 }, ...points];
  const hands = all[all.length - 1].hands;
  const reach = Math.ceil(Math.max(1, ...all.flatMap(({ won, adjusted }) => [Math.abs(won), Math.abs(adjusted)])));
  const x = (/** @type {number} */ played) => 54 + (296 * played) / Math.max(1, hands);
  const y = (/** @type {number} */ blinds) => 62 - (54 * blinds) / reach;
  const line = (/** @type {"won" | "adjusted"} */ key) =>
    shape("polyline", { class: key, points: all.map((point) => `${x(point.hands)},${y(point[key])}`).join(" ") });
  return shape("svg", { class: "winnings", viewBox: "0 0 360 138", role: "img", "aria-label": "Winnings over the hands" },
    ...[-reach, 0, reach].flatMap((tick) => [
      shape("line", { x1: 54, x2: 350, y1: y(tick), y2: y(tick) }),
      shape("text", { x: 50, y: y(tick) + 4, "text-anchor": "end" }, signed(tick))]),
    line("won"), ...(isAdjusted ? [line("adjusted")] : []),
    shape("text", { x: 54, y: 132 }, isAdjusted ? "The broken line is without luck." : ""),
    shape("text", { x: 350, y: 132, "text-anchor": "end" }, counted(hands, "hand")));
}

/**
 * A row of one or two bars for each label. Two bars need `titles`.
 * @param {[string, ...number[]][]} rows
 * @param {{full?: number, format?: (value: number) => string, titles?: string[]}} options
 */
export function bars(rows, { full = 1, format = (value) => percent(value, 1), titles = [] } = {}) {
  const figures = (/** @type {string[]} */ texts) => make("span", { className: "figures" }, ...texts.map((text) => make("span", {}, text)));
  const header = titles.length > 0 ? [make("span"), make("span"), figures(titles)] : [];
  return make("div", { className: titles.length > 0 ? "bars titled" : "bars" }, ...header, ...rows.flatMap(([label, ...values]) => {
    const fills = values.map((value) => {
      const fill = make("div");
      fill.style.width = percent(Math.max(0, value) / full, 1);
      return fill;
    });
    return [make("span", {}, label), make("div", { className: "track" }, ...fills), figures(values.map(format))];
  }));
}

/** The classes that either list gives a visible chance. @param {number[][]} lists @param {string[]} [titles] */
export function classBars(lists, titles) {
  /** @type {[string, ...number[]][]} */
  const rows = classNames.map((name, i) => [name, ...lists.map((list) => list[i])]);
  return bars(rows.filter(([, ...chances]) => Math.max(...chances) >= 0.0005), { titles });
}

/** @param {import("./api.js").Choice[]} choices */
export const choiceBars = (choices) => bars(choices.map(({ verb, chance }) => [verb, chance]));

/** The paper's decision function. @param {{terms?: number[], score?: number, threshold?: number, raise_threshold?: number}} parts */
export function scoreBars({ terms = [], score = 0, threshold = 0, raise_threshold: toRaise }) {
  /** @type {[string, number][]} */
  const rows = classNames.map((name, i) => [name, terms[i]]);
  rows.push(["score: their sum", score], ["needed to stay in", threshold]);
  if (toRaise !== undefined) rows.push(["needed to raise", toRaise]);
  const shown = rows.filter(([, value], i) => value >= 0.0005 || i >= classNames.length);
  return bars(shown, { full: Math.max(score, threshold, toRaise ?? 0, 1), format: (value) => value.toFixed(3) });
}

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
