// The tabs for studying: the review of a site's files, the ranges, the solver's further options, and the drill.

import assert from "node:assert/strict";
import { test } from "node:test";

import { idle, open, photograph, reviewFiles, solveTheTextbookRiver } from "./browser.js";

const follow = async (page, move) => {
  await page.click(`.moves:visible >> text=${move}`);
  await idle(page);
};

test("a site's file is reviewed, and its hands are shown move by move", async (t) => {
  const page = await open(t, "review");
  await reviewFiles(page, "tests/fixtures/sites/stars.txt", "tests/fixtures/sites/ignition.txt");
  assert.match(await page.innerText("#histories-job"), /What the decisions cost/);
  assert.doesNotMatch(await page.innerText("#histories-job"), /alphapo-upload/);
  while (await page.isEnabled("[aria-label='Later move']")) await page.click("[aria-label='Later move']");
  assert.match(await page.innerText(".coming"), /takes? [\d.]+ from the pot/);
  await photograph(page, "histories");
});

test("a leak leads to its move on the felt, and to its decision in the solver", async (t) => {
  const page = await open(t, "review");
  await reviewFiles(page, "tests/fixtures/folded-royal-flush.phh");
  const leak = page.locator("#histories-job .leaks li").first();
  assert.match(await leak.innerText(), /River: .* chose to fold.* by the solver/);
  await leak.locator("text=Show the hand").click();
  await page.waitForSelector(".coming >> text=/: fold/");
  await leak.locator("text=Open in the solver").click();
  await page.waitForSelector(".moves >> text=Fold");
  assert.equal(await page.inputValue("#spot-board"), "QsJsTs2d3c");
});

test("a file of another kind is refused under its own name", async (t) => {
  const page = await open(t, "review");
  await page.setInputFiles("#history-files", { name: "shopping.txt", mimeType: "text/plain", buffer: Buffer.from("milk\neggs\n") });
  await page.waitForSelector("#histories-job .problem");
  assert.match(await page.innerText("#histories-job .problem"), /shopping.txt.*PokerStars/is);
});

test("a line of the charts goes to the solver, and the inputs that it replaced can come back", async (t) => {
  const page = await open(t, "ranges");
  for (const move of ["Fold", "Fold", "Fold"]) await follow(page, move);
  await photograph(page, "ranges");
  for (const move of ["Raise 2.5", "Fold", "Call"]) await follow(page, move);
  await page.click("text=Take it to the solver");
  assert.deepEqual([await page.inputValue("#spot-pot"), await page.inputValue("#spot-stack")], ["5.5", "97.5"]);
  await page.click("#restore-spot");
  assert.equal(await page.inputValue("#spot-pot"), "200");
});

test("heads-up push/fold at ten big blinds shoves the known 58% of hands", async (t) => {
  const page = await open(t, "ranges", { outages: true });
  await page.check("#push-fold-mode");
  await page.fill("#push-stacks", "10, 10");
  await page.click("#solve-push-fold");
  await page.waitForSelector("#push-prizes[aria-invalid=true]"); // three prizes for two players
  await page.fill("#push-prizes", "");
  await page.click("#solve-push-fold");
  await page.waitForSelector("#push-job .moves >> text=/Allin · 58/");
});

test("the solver takes a rake and a lock, and a refusal costs no solution", async (t) => {
  const page = await open(t, "solver", { outages: true });
  await solveTheTextbookRiver(page);
  assert.match(await page.innerText("#solver-job"), /can expect 75.0.*overpair/s);

  await page.fill("#spot-river", "lots");
  await page.click("#solve");
  await page.waitForSelector("#spot-river[aria-invalid=true]");
  await follow(page, "Bet 100");
  await page.fill("#spot-river", "100%");
  await page.selectOption("[aria-label='The locked move']", "call");
  await page.click("text=Add the lock");
  await page.fill("#spot-rake", "10");
  await page.fill("#spot-rake-cap", "4");
  await page.click("#solve");
  await page.waitForSelector("text=can expect 98.0"); // half the time aces win 200, less the rake
});

test("a solution is saved, opened again, and listed", async (t) => {
  const page = await open(t, "solver");
  await solveTheTextbookRiver(page, 60);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("text=Save as a file")]);
  await solveTheTextbookRiver(page, 80);
  await page.setInputFiles("#solution-file", await download.path());
  await page.waitForSelector("text=Of the pot of 60,");
  assert.equal(await page.inputValue("#spot-pot"), "60");
  assert.ok(await page.isHidden("#solver-job .stale-note"));
  await page.click("#solutions >> text=pot 80");
  await page.waitForSelector("text=Of the pot of 80,");
});

test("the drill charges aces half the pot for not betting", async (t) => {
  const page = await open(t, "solver");
  await solveTheTextbookRiver(page);
  await page.click("nav >> text=Drill");
  await page.check("#drill-spot");
  await idle(page);
  const pressMove = async (label) => {
    await page.locator("#drill-moves button", { hasText: label }).first().dispatchEvent("click");
    await idle(page);
  };
  const opensWithAces = async () => (await page.isVisible("#drill-hand [aria-label^='A of'] >> nth=0")) && page.isVisible("text=Nobody has acted yet");
  while (!(await opensWithAces())) await pressMove("");
  await pressMove("Check");
  assert.match(await page.innerText("#drill-verdict"), /Your check gave away (49|50)\./);
  await photograph(page, "drill");
});

test("the drill of the charts judges every move", async (t) => {
  const page = await open(t, "drill");
  for (let decisions = 1; decisions <= 3; decisions++) {
    if (await page.isVisible("#drill-moves >> text=Next hand")) await page.click("#drill-moves >> text=Next hand");
    await idle(page);
    await page.locator("#drill-moves button").last().click();
    await page.waitForSelector(`#drill-tally >> text=/^${decisions} decision/`);
    assert.match(await page.innerText("#drill-verdict"), /costs nothing|is off the chart/);
  }
});
