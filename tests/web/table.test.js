import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { assertFitsAFinger, gameOf, idle, newGame, open, phone, photograph, press, program, startServer, stopServer } from "./browser.js";

const move = (key) => `#actions button[aria-keyshortcuts=${key}]`;
const afterADoubleClick = (page) => page.waitForTimeout(550);

async function callDown(page) {
  while (!(await page.isVisible(move("n")))) await press(page, "c");
}

test("a game is played by keyboard, survives a reload, and downloads with the numbers that it shows", async (t) => {
  const page = await open(t);
  assert.equal(await page.innerText("#game-name"), "Limit against equilibrium");
  await newGame(page, "limit", "beliefs");
  assert.equal(await page.locator(".card.back").count(), 2);
  assert.match(await page.innerText("#stakes"), /blinds are 5 and 10/);
  assert.match(await page.innerText("#log"), /you: small blind 5; beliefs: big blind 10/);
  assert.match(await page.innerText("#mind"), /appear when the hand ends/);
  await press(page, "h");
  assert.match(await page.innerText("#hint"), /The coach, equilibrium, would .* pot odds ask for 25%/);
  for (let hand = 0; hand < 6; hand++) {
    if (hand > 0) await press(page, "n");
    await callDown(page);
  }
  assert.equal(await page.locator("#mind .grid > *").count(), 169);
  await photograph(page, "heads-up");

  const total = await page.innerText("#total");
  await page.reload();
  await idle(page);
  assert.equal(await page.innerText("#total"), total);
  await press(page, "[");
  assert.equal(await page.innerText("#hand-title"), "Hand 5");

  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  const replayed = JSON.parse(execFileSync(program, ["replay", await download.path(), "--hand", "5", "--json"]));
  assert.equal(replayed.totals.you, parseInt(total.replace("−", "-")));
  const [, rank] = replayed.story.match(/you posts \d+ and holds (.)/);
  assert.equal(await page.locator(".seat .card b").first().innerText(), rank.replace("T", "10"));
});

test("every bot that is offered plays a whole hand", async (t) => {
  const page = await open(t, "table", { colorScheme: "dark" });
  const { tables } = await page.evaluate(async () => (await fetch("/api/options")).json());
  for (const { game, bots } of tables.filter(({ game, seats }) => seats === 2 && game !== "pot-limit")) {
    for (const bot of bots) {
      await newGame(page, game, bot);
      await callDown(page);
      assert.match(await page.innerText("#mind"), /Its mix of actions/, `${bot} in ${game}`);
    }
  }
});

test("six play no-limit, only legal amounts can be bet, and the sitting ends with a review", async (t) => {
  const page = await open(t);
  await newGame(page, "no-limit", "neural", "call", "shark", "neural", "call");
  assert.equal(await page.locator(".seat").count(), 6);
  assert.deepEqual((await page.locator(".badge").allInnerTexts()).sort(), ["BB", "D", "SB"]);
  await page.fill("#amount", "150");
  assert.ok(await page.isDisabled(move("r")));
  await page.click("#presets >> text='Pot'");
  assert.equal(await page.inputValue("#amount"), "350");
  await page.focus("#amount-slider");
  await page.keyboard.press("End");
  assert.match(await page.innerText(move("r")), /Raise to 10000, all-in/);
  await page.fill("#amount", "275");
  await press(page, "Enter");
  assert.match(await page.innerText("#log"), /you: raise to 275/);
  await photograph(page, "six");
  await callDown(page);
  await page.click("#mind >> text='shark'");
  assert.match(await page.innerText("#mind"), /chance of winning/);

  // Stacks now differ, so sooner or later the callers' all-ins make a side pot.
  for (let hand = 0; hand < 20 && !(await page.isVisible("text=Side pot")); hand++) {
    await press(page, "n");
    if (await page.isVisible("#presets >> text=All-in")) {
      await page.click("#presets >> text=All-in");
      await press(page, "r");
    }
    await callDown(page);
  }
  assert.match(await page.innerText(".pots"), /Main pot \d+: won by .+\s+Side pot \d+, without .+: won by/);
  await photograph(page, "side-pot");

  await page.click("#end");
  await page.waitForSelector("#review >> text='Without luck'");
  await photograph(page, "review");
  const leak = page.locator(".leaks button").first();
  const title = await leak.innerText();
  await leak.click();
  await idle(page);
  assert.equal(await page.innerText("#hand-title"), title);
});

test("no key and no list replaces or misnames the game", async (t) => {
  const page = await open(t);
  await newGame(page, "limit", "alphapo");
  await press(page, "c");
  const { id, step } = await gameOf(page);
  for (const target of ["#open", "#risk", "#new-game"]) {
    for (const key of ["Enter", "Space"]) {
      await afterADoubleClick(page);
      await page.focus(target);
      await press(page, key);
      if (target === "#new-game") await page.waitForSelector("#setup[open]");
      await press(page, key);
    }
  }
  await page.click("#new-game");
  await page.selectOption("#game", "no-limit");
  await page.focus("#game");
  await press(page, "c");
  await photograph(page, "setup");
  await press(page, "Escape");
  assert.equal(await page.innerText("#game-name"), "Limit against alphapo");
  const after = await gameOf(page);
  assert.deepEqual([after.id, after.step], [id, step]);
});

test("a double click or a double tap is one action", async (t) => {
  for (const options of [{}, phone]) {
    const page = await open(t, "table", options);
    await newGame(page, "limit", "call");
    const pressTwice = async (key) => {
      await afterADoubleClick(page);
      await page.locator(move(key)).scrollIntoViewIfNeeded();
      const { x, y, width, height } = await page.locator(move(key)).boundingBox();
      const { step } = await gameOf(page);
      for (let i = 0; i < 2; i++) {
        await (options.hasTouch ? page.touchscreen.tap(x + width / 2, y + height / 2) : page.mouse.click(x + width / 2, y + height / 2));
        await idle(page);
      }
      assert.equal((await gameOf(page)).step, step + 1);
    };
    await pressTwice("c");
    await pressTwice("c");
    await callDown(page);
    await pressTwice("n");
  }
});

test("a second Enter plays no move, and a hint spares a typed amount", async (t) => {
  const page = await open(t);
  await newGame(page, "no-limit", "raise");
  const placeOfCall = () => page.locator(move("c")).evaluate((call) => [call.offsetLeft, call.offsetTop, call.offsetWidth]);
  const place = await placeOfCall();
  await page.fill("#amount", "10000");
  await press(page, "h");
  assert.equal(await page.inputValue("#amount"), "10000");
  assert.deepEqual(await placeOfCall(), place);

  await page.fill("#amount", "250");
  await press(page, "Enter");
  await press(page, "Enter");
  assert.equal((await gameOf(page)).step, 1);
});

test("a game is kept through an outage, belongs to one tab, and is never replaced in silence", async (t) => {
  const page = await open(t, "table", { outages: true });
  await page.check("#open");
  await page.waitForSelector(".card.back", { state: "detached" });
  const { id } = await gameOf(page);

  await page.route("**/api/**", (route) => route.abort());
  await page.reload();
  await page.waitForSelector("text=Your game is kept");
  await page.unroute("**/api/**");
  await page.click("#no-game >> text=Try again");
  await idle(page);
  assert.equal((await gameOf(page)).id, id);
  assert.ok(await page.isChecked("#open"));

  const [twin] = await Promise.all([page.waitForEvent("popup"), page.evaluate("void window.open(location.href)")]);
  await twin.click("text=Play it here instead");
  await page.waitForSelector("text=open in another tab");
  await idle(twin);
  assert.ok(await twin.isChecked("#open"));

  await stopServer();
  await startServer();
  await press(twin, "c");
  assert.match(await twin.innerText("#no-game"), /no longer has your game/);
});

test("a phone plays six-handed by touch", async (t) => {
  const page = await open(t, "table", { ...phone, colorScheme: "dark" });
  await newGame(page, "pot-limit", "alphapo", "beliefs", "neural", "neural", "call");
  await page.tap("#open");
  await page.waitForSelector(".card.back", { state: "detached" });
  await page.tap("#presets >> text='Pot'");
  await afterADoubleClick(page);
  await page.tap(move("r"));
  await idle(page);
  assert.match(await page.innerText("#log"), /you: raise to 350/);
  await page.tap("#mind >> text='alphapo'");
  assert.match(await page.innerText("#mind"), /term by term/);
  await assertFitsAFinger(page);
  await photograph(page, "phone-table");
  await callDown(page);
  await page.tap("#end");
  await page.waitForSelector("#review >> text='Without luck'");
  await assertFitsAFinger(page);
  await page.tap("#review-new");
  await page.waitForSelector("#setup[open]");
  await assertFitsAFinger(page);
  await photograph(page, "phone-setup");
});
