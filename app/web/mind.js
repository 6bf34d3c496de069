// Draws whatever the bots' explanations hold.

import { bars, beliefGrid, choiceBars, classBars, lineChart, scoreBars } from "./charts.js";
import { button, capitalised, make, percent, remark } from "./dom.js";

/** @typedef {import("./api.js").Thought} Thought */

/** @param {string} title @param {Node} picture */
const titled = (title, picture) => [make("h3", {}, title), picture];

/**
 * A row of buttons, and below it what the chosen one stands for.
 * @param {string[]} labels @param {number} first @param {(index: number) => Node[]} draw
 */
function chooser(labels, first, draw) {
  const chosen = make("div");
  const choose = (/** @type {number} */ index) => {
    buttons.forEach((each, i) => (each.ariaPressed = String(i === index)));
    chosen.replaceChildren(...draw(index));
  };
  const buttons = labels.map((label, i) => button(label, () => choose(i)));
  choose(first);
  return [make("div", { className: "row choices" }, ...buttons), chosen];
}

/** @param {Thought[]} thoughts */
function chanceByStreet(thoughts) {
  const last = new Map(thoughts.map(({ street, explanation }) => [street, explanation.win_chance]));
  const known = [...last].flatMap(([street, chance]) => (chance === undefined ? [] : [{ street, chance }]));
  if (known.length < 2) return [];
  const title = "Its chance of winning with its real cards, street by street";
  const axes = { ticks: [0, 0.5, 1], format: (/** @type {number} */ chance) => percent(chance), labels: known.map(({ street }) => street) };
  return titled(title, lineChart(title, known.map(({ chance }) => chance), axes));
}

/** @param {{label: string, ev: number}[]} values */
function valueBars(values) {
  const full = Math.max(1, ...values.map(({ ev }) => ev));
  return bars(values.map(({ label, ev }) => [label, ev]), { full, format: (ev) => ev.toFixed(1) });
}

/** @param {Thought} thought @param {string} rival who its beliefs are about */
function details({ choices, values, sampled, explanation: why }, rival) {
  const stance = why.stance === "straight" ? [] : [make("b", { className: "stance" }, why.stance.replace("_", " "))];
  const classes = [why.own_classes, why.opponent_classes].filter((list) => list !== undefined);
  const classTitles = classes.length > 1 ? ["its own", rival === "you" ? "yours" : "a rival's"] : undefined;
  return [
    ...(why.rule ? [make("p", {}, ...stance, `${capitalised(why.rule)}.`)] : []),
    ...(sampled ? [remark("It shows only the action that it drew, not its chances.")] : titled("Its mix of actions", choiceBars(choices))),
    ...(values ? titled("What each move was worth, in chips", valueBars(values)) : []),
    ...(why.terms ? titled("Its score, term by term", scoreBars(why)) : []),
    ...(why.own_classes ? titled("The chance of each final hand", classBars(classes, classTitles)) : []),
    ...(why.grid ? titled(`What it thought ${rival} held (stronger colour is likelier)`, beliefGrid(why.grid)) : []),
    ...(why.groups ? titled("The same by Sklansky group (1 is the best)", bars(why.groups.map((share, i) => [`group ${i + 1}`, share]))) : []),
    ...(why.own_grid ? titled("What it could have held itself", beliefGrid(why.own_grid)) : []),
  ];
}

/** @param {import("./api.js").Hand} hand */
export function drawMind({ mind, mind_kept_for: keptFor, seats }) {
  if (keptFor) return [remark(`The bots' reasons are kept for the last ${keptFor} hands only, and this hand is older.`)];
  if (!mind) return [remark("Their thoughts would give their cards away, so they appear when the hand ends. Tick “Open cards” to watch them live.")];
  if (mind.length === 0) return [remark("No bot has had a decision in this hand.")];

  const drawBot = (/** @type {number} */ seat) => {
    const own = mind.filter((thought) => thought.seat === seat);
    const labels = own.map(({ street, label }) => `${street}: ${label}`);
    return [...chanceByStreet(own), ...chooser(labels, own.length - 1, (i) => details(own[i], seats.length > 2 ? "a rival" : "you"))];
  };
  const thinkers = [...new Set(mind.map(({ seat }) => seat))].sort();
  const latest = thinkers.indexOf(mind[mind.length - 1].seat);
  return seats.length > 2 ? chooser(thinkers.map((seat) => seats[seat].name), latest, (i) => drawBot(thinkers[i])) : drawBot(thinkers[0]);
}
