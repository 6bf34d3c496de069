// Rules that hold for every control of every tab. A new state belongs in `states`, and is then held to them all.

import assert from "node:assert/strict";
import { test } from "node:test";

import { centreOf, gameOf, idle, newGame, open, phone, photograph, press, reviewFiles, solveTheTextbookRiver } from "./browser.js";

/** Each leaves a tab with some work of the user's in it. */
const states = {
  async table(page) {
    await newGame(page, "no-limit", "neural", "call", "shark", "neural", "call");
    await page.fill("#amount", "9999");
    await press(page, "r");
    await press(page, "n");
    await page.fill("#amount", "1234");
  },
  async review(page) {
    await reviewFiles(page, "tests/fixtures/folded-royal-flush.phh");
    await page.click("text=Show the hand");
  },
  async ranges(page) {
    await page.selectOption("#chart-table", "6 40");
    await page.click(".moves >> text=Raise");
    await page.click(".strategy >> text=T9s");
  },
  async solver(page) {
    await solveTheTextbookRiver(page, 1_406_700);
    await page.click(".moves >> text=Check");
    await page.fill("#spot-locks", "check = check");
  },
  async drill(page) {
    await page.locator("#drill-moves button").first().click();
  },
  async calculator(page) {
    await page.click("#add-player");
    await page.fill("#board", "Qh7h2c");
    await page.click("#calculate");
    await page.waitForSelector("#calculator-job .bars");
  },
  async classifier(page) {
    await page.fill("#paper-board", "Qh7h2c3h");
  },
};

async function openAt(t, view, options) {
  const page = await open(t, view, { outages: true, ...options });
  await states[view](page);
  await idle(page);
  return page;
}

const controls = "button, a, summary, select, input, textarea, .strategy > span";

/** Marks a control that has not been pressed yet. One stands for its whole grid or list. */
function markNextControl(pressed) {
  const { document } = globalThis;
  document.querySelector("[data-next]")?.removeAttribute("data-next");
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("main:not([hidden])");
  const nameOf = (control) => control.closest(".grid, .moves, .path, .choices, #solutions, #presets")?.className.concat(" part") ?? (control.id || control.textContent);
  const candidates = [...scope.querySelectorAll("button:enabled, a, [type=checkbox], .strategy > span:not(.absent)")];
  const next = candidates.find((control) =>
    control.checkVisibility({ visibilityProperty: true }) && !control.closest("[inert], [data-repeats]") && !pressed.includes(nameOf(control)));
  next?.setAttribute("data-next", "");
  return next && nameOf(next);
}

function listenForPresses(selector) {
  globalThis.reached = [];
  const note = ({ target }) => target.closest(selector) && globalThis.reached.push(target.closest(selector).outerHTML.slice(0, 70));
  globalThis.addEventListener("mousedown", note, { capture: true });
}

for (const view of Object.keys(states)) {
  test(`${view}: of a double click or a double tap on any control, only the first half reaches anything`, async (t) => {
    for (const options of [{}, phone]) {
      const page = await openAt(t, view, options);
      await page.evaluate(listenForPresses, controls);
      await page.waitForSelector("#shield", { state: "detached" });
      const pressed = [];
      for (let name; (name = await page.evaluate(markNextControl, pressed)); pressed.push(name)) {
        const control = page.locator("[data-next]");
        await control.evaluate((element) => element.scrollIntoView({ block: "center", inline: "center" }));
        const [x, y] = await centreOf(control);
        await page.evaluate("reached.length = 0");
        for (let half = 0; half < 2; half++) {
          await (options.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
          if (half === 0) await page.waitForTimeout(60);
        }
        const reached = await page.evaluate("reached");
        assert.equal(reached.length, 1, `${name} reached ${reached}`);
        await page.evaluate(`location.hash = "${view}"`);
        await page.waitForSelector("#shield", { state: "detached" });
        await idle(page);
      }
      assert.ok(pressed.length >= 1);
    }
  });

  test(`${view}: a reload loses nothing`, async (t) => {
    const page = await openAt(t, view);
    const picture = async () => [
      await page.innerText(`#${view}-view :is(.answer, #playing, #charts, #drill-hand, #paper-score) >> nth=0`),
      await page.locator(`#${view}-view :is(input:not(#amount-slider), textarea)`).evaluateAll((inputs) => inputs.map(({ value, checked }) => [value, checked]))];
    const before = await picture();
    await page.reload();
    await page.waitForLoadState("networkidle");
    await idle(page);
    assert.deepEqual(await picture(), before);
  });

  test(`${view}: no text is cut off, from 320 pixels up`, async (t) => {
    const page = await openAt(t, view);
    for (const width of [320, 375, 600, 900, 1240]) {
      await page.setViewportSize({ width, height: 800 });
      assert.deepEqual(await page.evaluate(cutOffTexts), [], `at ${width} pixels`);
      if (width === 320) await photograph(page, `narrow-${view}`);
    }
  });
}

/** Those that spill out of their box or out of the window, unless the user can scroll to them. */
function cutOffTexts() {
  const { document, getComputedStyle, innerWidth } = globalThis;
  const scrolls = (element) => element && (getComputedStyle(element).overflowX === "auto" || scrolls(element.parentElement));
  const hasText = (element) => [...element.childNodes].some((node) => node.nodeName === "#text" && node.data.trim());
  const isCut = (element) => {
    const spills = element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1 && getComputedStyle(element).overflowX !== "auto";
    return spills || (element.getBoundingClientRect().right > innerWidth && !scrolls(element));
  };
  const cut = [...document.querySelectorAll("body *:not(svg *, option)")].filter((element) => element.checkVisibility() && hasText(element) && isCut(element));
  return [...(document.documentElement.scrollWidth > innerWidth ? ["the page"] : []), ...cut.map((element) => element.outerHTML.slice(0, 80))];
}

test("the table says when it waits for the bots, and when one has failed", async (t) => {
  const page = await open(t, "table", { outages: true });
  const game = await gameOf(page);
  const action = page.waitForRequest("**/action");
  let answer;
  await page.route("**/action", (route) => (answer = () => route.fulfill({ json: { ...game, failure: "mine failed, which ends this game" } })));
  await page.keyboard.press("c");
  await action;
  await page.waitForSelector("#status >> text=Waiting for the bots");
  await answer();
  await page.waitForSelector("#status >> text=Mine failed");
  assert.equal(await page.locator("#actions button").count(), 1);
});
