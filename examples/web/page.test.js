// Uses the page in headless Chromium, as served by serve.sh. The engines break ties at random,
// so a test expects a particular move only where it is the one good move.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

const SERVE = fileURLToPath(new URL("serve.sh", import.meta.url));
const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };

let server, browser, address;

before(async () => {
  server = spawn(SERVE, ["0"], { stdio: ["ignore", "pipe", "pipe"] });
  let log = "";
  server.stderr.on("data", (text) => (log += text));
  for await (const line of createInterface(server.stdout)) {
    address = line.match(/http:\/\/127\.0\.0\.1:\d+\//)?.[0];
    if (address) break;
  }
  assert.ok(address, `serve.sh gave no address:\n${log}`);
  const path = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]);
  browser = await chromium.launch({ executablePath: String(path).trim() });
});

after(async () => {
  await browser?.close();
  server.kill();
});

/** Opens the page for one test, which fails if the page throws. */
async function open(t, { opponent, ...options } = {}) {
  const page = await browser.newPage({ reducedMotion: "reduce", ...options });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  t.after(async () => {
    await page.context().close();
    assert.deepEqual(errors, []);
  });
  await page.goto(address);
  await statusIs(page, "Your move");
  if (opponent) await page.getByLabel("Opponent").selectOption(opponent);
  return page;
}

const spaces = (page) => page.locator("#board button");
const button = (page, name) => page.getByRole("button", { name });
const statusIs = (page, text) => page.locator("#status", { hasText: text }).waitFor();
const settled = (page) => page.locator("#status:not(.thinking)").waitFor();

/** The board as text, such as "X.O......". */
const marks = (page) =>
  spaces(page).evaluateAll((all) =>
    all.map(({ dataset }) => dataset.mark.replace("empty", ".")).join(""),
  );

async function play(page, ...moves) {
  for (const space of moves) {
    await spaces(page).nth(space).click();
    await settled(page);
  }
}

async function enter(page, label, value) {
  const input = page.getByLabel(label, { exact: true });
  await input.fill(String(value));
  await input.blur();
}

/** Replaces the worker's script, for as long as the returned function is not called. */
async function replaceWorker(page, body) {
  await page.route("**/worker.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body }),
  );
  return () => page.unroute("**/worker.js");
}

test("a win is announced and drawn, and ends the game", async (t) => {
  const page = await open(t, { opponent: "person" });
  await play(page, 2, 0, 4, 1, 6);
  await statusIs(page, "X wins");
  assert.equal(await page.textContent("#detail"), "From row 1, column 3 to row 3, column 1.");
  assert.equal(await page.getAttribute("polyline", "points"), "2.5,0.5 1.5,1.5 0.5,2.5");
  assert.equal(await button(page, "X, in the winning line").count(), 3);

  await spaces(page).nth(8).click({ force: true });
  assert.equal(await marks(page), "OOX.X.X..");

  await button(page, "Undo").click();
  await statusIs(page, "X to move");
  assert.equal(await page.locator("polyline").count(), 0);
});

test("a move that completes two lines shows both", async (t) => {
  const page = await open(t, { opponent: "person" });
  await play(page, 1, 4, 2, 5, 3, 7, 6, 8, 0);
  assert.equal(await page.locator("polyline").count(), 2);
});

test("a taken space costs no turn", async (t) => {
  const page = await open(t, { opponent: "person" });
  await play(page, 4);
  await spaces(page).nth(4).click({ force: true });
  assert.equal(await page.textContent("#detail"), "That space is taken.");
  assert.equal(await page.textContent("#status"), "O to move");
});

test("following the hints draws against the best opponent", async (t) => {
  const page = await open(t);
  for (let move = 0; move < 5; move++) {
    await button(page, /^Hint/).click();
    await button(page, "empty, hint").waitFor();
    await page.keyboard.press("Enter");
    await settled(page);
  }
  assert.equal(await page.textContent("#status"), "Draw");
  assert.ok(await button(page, /^Hint/).isDisabled());
});

test("each thinking opponent takes over a game and wins it, in the worker", async (t) => {
  for (const opponent of ["best", "mcts", "rules"]) {
    const page = await open(t, { opponent: "person" });
    await play(page, 0, 3, 1, 4, 8);
    await page.getByLabel("Opponent").selectOption(opponent);
    await statusIs(page, "The computer wins");
    assert.equal(await marks(page), "XX.OOO..X");
    assert.equal(page.workers().length, 1);
  }
});

test("at skill 0 the best opponent misses wins", async (t) => {
  const page = await open(t, { opponent: "person" });
  await button(page, "15 × 15").click();
  await play(page, 0, 101, 2, 102, 4, 103, 6, 104, 8);
  await page.getByLabel("Opponent").selectOption("best");
  await statusIs(page, "The computer wins");
  await page.getByLabel("Skill").fill("0");
  // Two of 216 spaces win, so five wins by luck have odds under one in ten billion.
  let wins = 0;
  for (let round = 0; round < 5; round++) {
    await button(page, "Undo").click();
    await play(page, 8);
    wins += await page.locator("polyline").count();
  }
  assert.ok(wins < 5);
});

test("the computer can start, and undo goes back to the person's turn", async (t) => {
  const page = await open(t, { opponent: "random" });
  await page.getByLabel("Computer").check();
  await settled(page);
  const opening = await marks(page);
  assert.match(opening, /^\.*O\.*$/);
  assert.ok(await button(page, "Undo").isDisabled());

  await play(page, opening.indexOf("."));
  assert.equal((await marks(page)).replaceAll(".", "").length, 3);
  await button(page, "Undo").click();
  assert.equal(await marks(page), opening);
});

test("the keyboard alone plays a game", async (t) => {
  const page = await open(t, { opponent: "person" });
  await page.getByRole("button", { name: "Undo" }).focus();
  const keys = `Shift+Tab Enter ArrowUp ArrowUp Space Control+Home Enter ArrowDown End ArrowRight
    ArrowLeft ArrowLeft Enter Control+End Enter Tab Enter`;
  for (const key of keys.split(/\s+/)) await page.keyboard.press(key);
  assert.equal(await marks(page), "XO.OX....");
});

test("a phone fits every shape, and takes taps", async (t) => {
  const page = await open(t, { opponent: "person", ...PHONE });
  for (const [rows, cols] of [
    [19, 19],
    [19, 1],
    [3, 19],
  ]) {
    await enter(page, "Rows", rows);
    await enter(page, "Columns", cols);
    await spaces(page).last().tap();
    assert.equal(await marks(page), "X".padStart(rows * cols, "."));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  }
});

test("a bad shape gets its reason, and the game goes on", async (t) => {
  const page = await open(t, { opponent: "person" });
  await play(page, 4);
  await enter(page, "In a row", 4);
  assert.equal(await page.textContent("[role=alert]"), "4 in a row does not fit on this board.");
  for (const rows of ["", 0, 2.5, 20]) {
    await enter(page, "Rows", rows);
    assert.match(await page.textContent("[role=alert]"), /Rows.*whole number from 1 to 19/);
  }
  assert.equal(await marks(page), "....X....");

  await enter(page, "Rows", 4);
  assert.equal(await page.textContent("[role=alert]"), "");
  assert.equal(await marks(page), ".".repeat(12));
});

test("the page answers during a search, and undo ends that search", async (t) => {
  const page = await open(t);
  const restore = await replaceWorker(page, "onmessage = () => { for (;;); };");
  const starting = page.waitForEvent("worker");
  await spaces(page).nth(4).click();
  const worker = await starting;
  await statusIs(page, "thinking");
  await spaces(page).nth(0).click({ force: true });
  assert.equal(await marks(page), "....X....");

  await Promise.all([worker.waitForEvent("close"), button(page, "Undo").click()]);
  assert.equal(await marks(page), ".........");
  await restore();
  await play(page, 0);
  assert.match(await marks(page), /^X\.*O\.*$/);
});

test("a failed engine is reported, and the next move gets a new one", async (t) => {
  const page = await open(t);
  const restore = await replaceWorker(page, "import './missing.js';");
  await play(page, 0);
  assert.match(await page.textContent("#detail"), /^The engine failed/);
  await restore();
  await button(page, "Undo").click();
  await play(page, 0);
  assert.match(await marks(page), /^X\.*O\.*$/);
});

test("a library that does not load is reported", async (t) => {
  const page = await browser.newPage();
  t.after(() => page.context().close());
  await page.route("**/wasm.js", (route) => route.abort());
  await page.goto(address);
  await statusIs(page, "The game could not start");
});

test("axe finds no accessibility fault, light or dark", async (t) => {
  for (const colorScheme of ["light", "dark"]) {
    const page = await open(t, { opponent: "person", colorScheme });
    await play(page, 0, 3, 1, 4, 2);
    await enter(page, "Rows", 0);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate("axe.run()");
    assert.deepEqual(violations, []);
  }
});
