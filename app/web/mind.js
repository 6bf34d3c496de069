// Draws whatever a bot's explanations hold.

import { classNames } from "./cards.js";
import { bars, beliefGrid, classBars, lineChart, mixBars } from "./charts.js";
import { make, percent } from "./dom.js";

/** @typedef {import("./api.js").Thought} Thought */

/** @param {string} title @param {Node} picture */
const titled = (title, picture) => [make("h3", {}, title), picture];

/** @param {Thought[]} thoughts */
function chanceByStreet(thoughts) {
  const last = new Map(thoughts.map(({ street, explanation }) => [street, explanation.win_chance]));
  const chances = [...last.values()].filter((chance) => chance !== undefined);
  if (chances.length === 0) return [];
  const title = "Its chance of winning, street by street";
  return titled(title, lineChart(title, chances, { ticks: [0, 0.5, 1], format: (chance) => percent(chance), labels: [...last.keys()] }));
}

/** @param {import("./api.js").Explanation} why */
function scoreTerms({ terms, score = 0, threshold = 0, raise_threshold: toRaise }) {
  if (!terms) return [];
  /** @type {[string, number][]} */
  const rows = classNames.map((name, i) => [name, terms[i]]);
  rows.push(["score: their sum", score], ["needed to stay in", threshold]);
  if (toRaise !== undefined) rows.push(["needed to raise", toRaise]);
  const shown = rows.filter(([, value], i) => value >= 0.0005 || i >= classNames.length);
  return titled("Its score, term by term", bars(shown, { full: Math.max(score, threshold, toRaise ?? 0, 0.01), format: (value) => value.toFixed(3) }));
}

/** @param {Thought} thought */
function details({ actions, sampled, explanation: why }) {
  const stance = why.stance === "straight" ? [] : [make("b", { className: "stance" }, why.stance.replace("_", " "))];
  const classes = why.opponent_classes ? "Final hands: its own (upper bar) and yours" : "Its final hand";
  return [
    ...(why.rule ? [make("p", {}, ...stance, `${why.rule.charAt(0).toUpperCase()}${why.rule.slice(1)}.`)] : []),
    ...(sampled ? [make("p", { className: "soft" }, "It shows only the action that it drew, not its chances.")] : titled("Its mix of actions", mixBars(actions))),
    ...scoreTerms(why),
    ...(why.own_classes ? titled(classes, classBars(why.own_classes, ...(why.opponent_classes ? [why.opponent_classes] : []))) : []),
    ...(why.grid ? titled("What it thought you held (stronger colour is likelier)", beliefGrid(why.grid)) : []),
    ...(why.groups ? titled("The same by Sklansky group (1 is the best)", bars(why.groups.map((share, i) => [`group ${i + 1}`, share]))) : []),
  ];
}

/** @param {Thought[] | undefined} thoughts undefined while they are secret */
export function drawMind(thoughts) {
  if (!thoughts) return [make("p", { className: "soft" }, "Its thoughts would give its cards away, so they appear when the hand ends. Tick “Open cards” to watch them live.")];
  if (thoughts.length === 0) return [make("p", { className: "soft" }, "There is no decision of the bot to show for this hand.")];
  const chosen = make("div");
  /** @param {number} index */
  const choose = (index) => {
    buttons.forEach((button, i) => (button.ariaPressed = String(i === index)));
    chosen.replaceChildren(...details(thoughts[index]));
  };
  const buttons = thoughts.map((thought, i) => make("button", { onclick: () => choose(i) }, `${thought.street}: ${thought.label}`));
  choose(thoughts.length - 1);
  return [...chanceByStreet(thoughts), make("div", { className: "row choices" }, ...buttons), chosen];
}
