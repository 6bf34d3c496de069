// The calculator, the solver and the classifier.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertFitsAFinger, centreOf, idle, open, phone, photograph, press, startServer, stopServer } from "./browser.js";

const cell = (page, hand) => page.locator(`.painter:visible >> text='${hand}'`);
const card = (page, name) => page.locator(`.picker:visible [aria-label='${name}']`).last();
const player = (page, index) => page.locator("#players input").nth(index);

async function clickAll(page, ...targets) {
  for (const target of targets) await target.click();
  await idle(page);
}

test("picked cards and painted ranges give an equity, which goes stale when they change", async (t) => {
  const page = await open(t, "calculator");
  await player(page, 1).fill("");
  await clickAll(page, card(page, "Q of spades"), card(page, "Q of diamonds"), page.locator("#calculate"));
  await page.waitForSelector(".answer >> text=46.21%");
  assert.ok(await page.isHidden("#calculator-job .stale-note"));

  await player(page, 1).fill("");
  assert.ok(await page.isVisible("#calculator-job .stale-note"));
  await cell(page, "AA").dragTo(cell(page, "AKs"));
  await idle(page);
  assert.equal(await player(page, 1).inputValue(), "AA, AKs");
  await photograph(page, "calculator");
});

test("painting changes one cell, spares a mistyped range, and can be undone", async (t) => {
  const page = await open(t, "calculator");
  const typed = "AhKh, QQ:0.125, 77-55";
  await player(page, 1).fill(typed);
  await clickAll(page, cell(page, "T9s"), cell(page, "66"));
  assert.equal(await player(page, 1).inputValue(), `${typed}, T9s, 66:0`);
  await clickAll(page, cell(page, "66"));
  assert.equal(await player(page, 1).inputValue(), `${typed}, T9s`);
  for (let i = 0; i < 3; i++) await clickAll(page, page.locator("text=Undo >> visible=true"));
  assert.equal(await player(page, 1).inputValue(), typed);

  await player(page, 1).fill("QQ+, AXs");
  await clickAll(page, cell(page, "22"));
  assert.equal(await player(page, 1).inputValue(), "QQ+, AXs");
  assert.match(await page.innerText("#calculator-editor .note"), /Nothing was painted/);

  await player(page, 1).fill("JJ");
  await clickAll(page, cell(page, "22"));
  await player(page, 1).fill("typed after painting");
  await idle(page);
  assert.ok(await page.isDisabled("text=Undo >> visible=true"));

  await player(page, 1).fill("KK");
  await cell(page, "AA").focus();
  await press(page, "ArrowRight");
  await press(page, "Space");
  assert.equal(await player(page, 1).inputValue(), "KK, AKs");
});

test("only a deliberate press paints", async (t) => {
  const page = await open(t, "calculator");
  await player(page, 1).fill("KK");
  await cell(page, "AA").click({ button: "right" });

  await page.mouse.move(...(await centreOf(page.locator("#question .soft"))));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(cell(page, "T9s"))), { steps: 20 });
  await page.mouse.up();

  const [x, y] = await centreOf(cell(page, "88"));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.evaluate("document.querySelector('header').style.paddingTop = '80px'");
  await page.mouse.move(x + 1, y);
  await page.mouse.up();
  await idle(page);
  assert.equal(await player(page, 1).inputValue(), "KK");
});

test("the picker adds and removes one card, however the others were typed", async (t) => {
  const page = await open(t, "calculator");
  await page.fill("#board", "Q♥ 10♥ 2♣");
  await clickAll(page, card(page, "9 of spades"), card(page, "10 of hearts"));
  assert.equal(await page.inputValue("#board"), "Q♥  2♣9s");
  await player(page, 1).fill("77+,AJs");
  await clickAll(page, card(page, "5 of clubs"), card(page, "4 of clubs"));
  assert.equal(await player(page, 1).inputValue(), "77+,AJs, 5c4c");

  await page.fill("#dead", "K♥");
  await page.click("#calculate");
  await page.waitForSelector("text=Kh is in both “Player 1” and “Dead cards”.");
});

test("the odds take dead cards, and each question shows its own fields", async (t) => {
  const page = await open(t, "calculator");
  assert.ok(await page.isHidden("#pot"));
  await page.check("#odds-mode");
  assert.ok(await page.isHidden("#players"));
  await page.fill("#board", "Qh7h2c9s");
  await page.fill("#dead", "3h4h5hAs");
  await page.click("#calculate");
  await page.waitForSelector("text=11 outs");
  assert.match(await page.innerText("#calculator-job"), /Strength 53.03%/);
  await photograph(page, "odds");
});

test("a first pick replaces a default, in the field that the keyboard has reached", async (t) => {
  const page = await open(t, "calculator");
  await page.check("#odds-mode");
  await page.focus("#hole");
  await press(page, "Tab");
  await clickAll(page, card(page, "Q of spades"), card(page, "Q of diamonds"));
  assert.equal(await page.inputValue("#against"), "QsQd");
  await clickAll(page, page.locator("text='Clear' >> visible=true"));
  assert.equal(await page.inputValue("#against"), "");
});

test("a fast drag paints the cells that it jumps over, and Undo brings back a player", async (t) => {
  const page = await open(t, "calculator");
  await page.click("#add-player");
  await cell(page, "AA").dragTo(cell(page, "JJ"));
  await idle(page);
  assert.equal(await player(page, 2).inputValue(), "AA, KK, QQ, JJ");
  await clickAll(page, page.locator("#remove-player"), page.locator("text=Undo >> visible=true"));
  assert.equal(await player(page, 2).inputValue(), "AA, KK, QQ, JJ");
});

test("a mistyped card is named beside its field, and the answer before it looks old", async (t) => {
  const page = await open(t, "classifier");
  await page.fill("#paper-board", "Qh7x2c");
  await page.waitForSelector("label:has(#paper-board[aria-invalid=true]) + .problem >> text=“7x” is not a card");
  assert.ok(await page.isVisible("#paper-score.stale"));
});

test("a long calculation survives a reload, can be cancelled, and can be started again after a restart", async (t) => {
  const page = await open(t, "calculator", { outages: true });
  const cancel = page.locator("#calculator-job >> text='Cancel'");
  await page.click("#add-player");
  await page.click("#add-player");
  await page.check("#exact");
  await page.click("#calculate");
  await page.waitForFunction(() => JSON.parse(globalThis.sessionStorage["calculator-job"] ?? "{}").awaited);
  await page.reload();
  await cancel.waitFor();
  assert.equal(await player(page, 3).inputValue(), "random");

  await stopServer();
  await page.waitForSelector("#calculator-job >> text=does not answer");
  await startServer();
  await page.click("#calculator-job >> text=Try again");
  await page.click("text=Start it again");
  await cancel.click();
  await page.waitForSelector("text=Cancelled.");
});

test("a solution is browsed through moves and cards, and a cancelled solve shows what it has", async (t) => {
  const page = await open(t, "solver");
  await page.click("#solve");
  await page.waitForSelector("text=Solved in");
  assert.equal(await page.locator(".strategy > *").count(), 169);
  for (const move of ["check", "bet 66"]) {
    await page.click(`.moves >> text=${move}`);
    await page.waitForSelector(`.path >> text=${move}`);
  }
  await page.click(".strategy >> text=T9s");
  assert.match(await page.innerText("#solver-job table"), /Ts9s/);
  await photograph(page, "solver");
  await page.click(".moves >> text=Call");
  await page.waitForSelector("text=Pick the next card");
  assert.ok(await card(page, "10 of diamonds").isDisabled());
  await card(page, "A of spades").click();
  await page.waitForSelector(".moves >> text=Bet 249"); // three quarters of 332
  await page.click(".path >> text=start");
  await page.waitForSelector(".moves >> text=Bet 150");

  await page.fill("#spot-accuracy", "0.001");
  assert.ok(await page.isVisible("#solver-job .stale-note"));
  await page.click("#solve");
  await page.waitForSelector("text=/within .* of the pot/");
  await page.click("#solver-job >> text='Cancel'");
  await page.waitForSelector("text=Stopped early");
});

test("the classifier shows the network beside the truth, and the slider moves the decision", async (t) => {
  const page = await open(t, "classifier");
  await page.waitForSelector("text=it says high card, which is right");
  await page.click("#paper-board");
  await card(page, "3 of hearts").click();
  await page.waitForSelector("text=it says flush, which is right");
  await page.waitForSelector("#paper-score >> text='continue'");
  await photograph(page, "classifier");
  await page.focus("#paper-risk");
  await page.keyboard.press("Home");
  await page.waitForSelector("#paper-score >> text='fold'");
});

test("on a phone every tap counts, and every view fits a finger", async (t) => {
  const page = await open(t, "calculator", phone);
  await player(page, 1).fill("");
  for (const hand of ["AA", "AKs", "KK", "AQs", "AKs"]) await cell(page, hand).tap();
  await idle(page);
  assert.equal(await player(page, 1).inputValue(), "AA, KK, AQs");
  await assertFitsAFinger(page);
  await photograph(page, "phone-calculator");

  await page.tap("nav >> text=Solver");
  await page.fill("#spot-board", "Td9d6h2cKs");
  await page.tap("#solve");
  await page.tap(".moves >> text=Check");
  await page.waitForSelector("text=The second player acts");
  await assertFitsAFinger(page);
  await photograph(page, "phone-solver");

  await page.tap("nav >> text=Classifier");
  await page.waitForSelector("#paper-score >> text=threshold");
  await assertFitsAFinger(page);
  await photograph(page, "phone-classifier");
});
