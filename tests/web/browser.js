// Drives the real page in Chromium, against a server of its own. ALPHAPO_SCREENSHOTS names a folder for pictures.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { after, before } from "node:test";

import { chromium } from "playwright-core";

export const program = process.env.ALPHAPO_PROGRAM ?? "build/bin/alphapo";
export const phone = { viewport: { width: 375, height: 720 }, hasTouch: true, isMobile: true };

let server, url, browser;

export async function startServer() {
  const port = url ? new URL(url).port : "0";
  server = spawn(program, ["serve", "--port", port, "--seed", "5", "--json"], { stdio: ["ignore", "pipe", "inherit"] });
  url = JSON.parse(await once(server.stdout, "data")).url;
}

export async function stopServer() {
  server.kill("SIGKILL");
  await once(server, "exit");
}

before(async () => {
  await startServer();
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });
});

after(async () => {
  await browser?.close();
  await stopServer();
});

/** Waits until the table and the editors have their answers. */
export const idle = (page) =>
  page.waitForSelector("body:has(#table-view[aria-busy=false]):not(:has([aria-busy=true]))", { state: "attached" });

/** The test fails on any error in the console, but for failed requests if it has `outages`. */
export async function open(t, view = "table", { outages = false, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1240, height: 900 }, ...options });
  const page = await context.newPage();
  const problems = [];
  page.on("console", (message) => {
    const isExpected = outages && message.text().startsWith("Failed to load resource");
    if (["error", "warning"].includes(message.type()) && !isExpected) problems.push(message.text());
  });
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("request", (request) => request.url().startsWith(url) || problems.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(problems, []);
  });
  await page.goto(`${url}#${view}`);
  await idle(page);
  return page;
}

export async function press(page, key) {
  await page.keyboard.press(key);
  await idle(page);
}

export async function centreOf(target) {
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function newGame(page, game, ...bots) {
  await page.click("#new-game");
  await page.selectOption("#game", game);
  await page.selectOption("#seats", String(bots.length + 1));
  for (const [i, bot] of bots.entries()) await page.locator("#bots select").nth(i).selectOption(bot);
  await Promise.all([page.waitForResponse("**/api/games"), page.click("#start")]);
  await idle(page);
}

export const gameOf = (page) => page.evaluate(async () => (await fetch(`/api/games/${JSON.parse(sessionStorage.game)}`)).json());

/** Aces or queens against kings on the river, with one bet of the pot. */
export async function solveTheTextbookRiver(page, pot = 100) {
  const inputs = { first: "AA,QQ", second: "KK", board: "2c3d7h8s9d", pot, stack: pot, accuracy: 0.01, river: "100%" };
  for (const [name, value] of Object.entries(inputs)) await page.fill(`#spot-${name}`, String(value));
  await page.click("#solve");
  await page.waitForSelector(`text=Of the pot of ${pot},`);
  await idle(page);
}

export async function reviewFiles(page, ...files) {
  await page.setInputFiles("#history-files", files);
  await page.waitForSelector(".replay .felt");
  await idle(page);
}

export async function photograph(page, name) {
  if (process.env.ALPHAPO_SCREENSHOTS) await page.screenshot({ path: `${process.env.ALPHAPO_SCREENSHOTS}/${name}.png`, fullPage: true });
}

/** Nothing scrolls the page sideways, and whatever can be pressed is at least 44 pixels each way. */
export async function assertFitsAFinger(page) {
  assert.ok(await page.evaluate("document.documentElement.scrollWidth <= 375"), "the page is too wide");
  const tooSmall = await page.locator("button, a, select, input").evaluateAll((controls) => controls.flatMap((control) => {
    const target = ["checkbox", "radio"].includes(control.type) ? control.closest("label") : control;
    const { width, height } = target.getBoundingClientRect();
    return width > 0 && Math.min(width, height) < 43.9 ? [control.outerHTML.slice(0, 60)] : [];
  }));
  assert.deepEqual(tooSmall, []);
}
