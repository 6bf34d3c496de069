// Plays through the real page in Chromium. ALPHAPO_SCREENSHOTS names a folder for pictures.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { after, before, test } from "node:test";

import { chromium } from "playwright-core";

const program = process.env.ALPHAPO_PROGRAM ?? "build/bin/alphapo";
let server, url, browser;

before(async () => {
  server = spawn(program, ["serve", "--port", "0", "--seed", "5", "--json"], { stdio: ["ignore", "pipe", "inherit"] });
  url = JSON.parse(await once(server.stdout, "data")).url;
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });
});

after(async () => {
  await browser?.close();
  server.kill();
});

const idle = (page) => page.waitForSelector("#table-view[aria-busy=false]", { state: "attached" });

async function open(t, options = {}) {
  const page = await (await browser.newContext({ viewport: { width: 1240, height: 860 }, ...options })).newPage();
  const problems = [];
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("request", (request) => request.url().startsWith(url) || problems.push(request.url()));
  t.after(() => assert.deepEqual(problems, []));
  await page.goto(url);
  await idle(page);
  return page;
}

async function press(page, key) {
  await page.keyboard.press(key);
  await idle(page);
}

async function newGame(page, game, bot) {
  await page.selectOption("#game", game);
  await page.selectOption("#bot", bot);
  await page.click("text=New game");
  await idle(page);
}

async function callDown(page) {
  while (!(await page.isVisible("button[aria-keyshortcuts=n]"))) await press(page, "c");
}

async function photograph(page, name) {
  if (process.env.ALPHAPO_SCREENSHOTS) await page.screenshot({ path: `${process.env.ALPHAPO_SCREENSHOTS}/${name}.png`, fullPage: true });
}

test("a game is played by keyboard, survives a reload, and downloads as PHH that replays", async (t) => {
  const page = await open(t);
  await newGame(page, "limit", "beliefs");
  assert.equal(await page.locator(".card.back").count(), 2);
  assert.match(await page.innerText("#mind"), /appear when the hand ends/);
  await press(page, "h");
  assert.match(await page.innerText("#hint"), /pot odds ask for 25%/);
  for (let hand = 0; hand < 6; hand++) {
    if (hand > 0) await press(page, "n");
    await callDown(page);
  }
  assert.equal(await page.locator("#mind .grid > *").count(), 169);
  await photograph(page, "table");

  const total = await page.innerText("#total");
  await page.reload();
  await idle(page);
  assert.equal(await page.innerText("#total"), total);
  await press(page, "[");
  assert.equal(await page.innerText("#hand-title"), "Hand 5");

  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  const replayed = JSON.parse(execFileSync(program, ["replay", await download.path(), "--json"]));
  assert.equal(replayed.hands, 6);
  assert.equal(replayed.totals.you, parseInt(total.replace("−", "-")));
});

test("every bot plays a whole hand of both games", async (t) => {
  const page = await open(t, { colorScheme: "dark" });
  for (const game of ["limit", "continue-fold"]) {
    for (const bot of await page.locator("#bot option").allTextContents()) {
      await newGame(page, game, bot);
      await callDown(page);
      assert.match(await page.innerText("#mind"), /Its mix of actions/, `${bot} in ${game}`);
    }
  }
});

test("open cards show the mind live, and a phone needs no sideways scrolling", async (t) => {
  const page = await open(t, { viewport: { width: 375, height: 700 }, colorScheme: "dark" });
  await page.check("#open");
  await page.waitForSelector(".card.back", { state: "detached" });
  await press(page, "c");
  assert.match(await page.innerText("#mind"), /term by term/);
  await callDown(page);
  await photograph(page, "phone");
  for (const view of ["Table", "Calculator"]) {
    await page.click(`nav >> text=${view}`);
    assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), view);
  }
});

test("the calculator takes picked cards and painted ranges, and long work can be cancelled", async (t) => {
  const page = await open(t);
  await page.click("nav >> text=Calculator");
  const second = page.locator("#players input").nth(1);
  await second.fill("");
  await page.click("[aria-label='Q of spades']");
  await page.click("[aria-label='Q of diamonds']");
  await page.click("#equity");
  await page.waitForSelector("#answer >> text=46.21%");

  await second.fill("");
  await page.waitForSelector("text=the range is empty");
  await page.dragAndDrop("#painter >> text=AA", "#painter >> text=AKs");
  assert.equal(await second.inputValue(), "AA,AKs");
  await page.fill("#board", "Qh7h2c");
  await page.click("#odds");
  await page.waitForSelector("text=15 outs");
  await second.click();
  await photograph(page, "calculator");

  await page.fill("#board", "");
  await page.click("#add-player");
  await page.click("#add-player");
  await page.check("#exact");
  await page.click("#equity");
  await page.waitForSelector("#cancel");
  await page.click("nav >> text=Table");
  await callDown(page);
  await page.click("nav >> text=Calculator");
  await page.click("#cancel");
  await page.waitForSelector("text=Cancelled.");
});
