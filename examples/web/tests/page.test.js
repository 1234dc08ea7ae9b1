// Runs every test in Chromium and in Firefox, or in those that BROWSERS lists. CHROMIUM and FIREFOX
// name the programs. A test expects a move or a score only where it is the one right answer.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import puppeteer from "puppeteer-core";
import { accessTests } from "./access.js";
import { adviceTests } from "./advice.js";
import { exchangeTests } from "./exchange.js";
import { failureTests } from "./failures.js";
import { gameTests } from "./games.js";
import { keepingTests } from "./keeping.js";
import { puzzleTests } from "./puzzles.js";
import { releaseTests } from "./releases.js";
import { serve, Site } from "./site.js";
import { variationTests } from "./variations.js";
import { Visitor } from "./visitor.js";

const SUITES = [
  gameTests,
  variationTests,
  adviceTests,
  puzzleTests,
  keepingTests,
  releaseTests,
  exchangeTests,
  accessTests,
  failureTests,
];

// Without a graphics card, drawing the animations would take more time than all the rest.
const BROWSERS = {
  chromium: {
    program: process.env.CHROMIUM ?? "chromium",
    // As root it does not start with its sandbox.
    options: {
      args: [
        "--disable-gpu",
        "--force-prefers-reduced-motion",
        ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
      ],
    },
  },
  firefox: {
    program: process.env.FIREFOX ?? "firefox-esr",
    options: { browser: "firefox", extraPrefsFirefox: { "ui.prefersReducedMotion": 1 } },
  },
};

const { server, origin } = await serve();

function describeBrowser({ program, options }) {
  const site = new Site();
  let browser, visitor;
  const errors = [];

  before(async () => {
    await site.start(origin);
    const path = execFileSync("sh", ["-c", 'command -v "$0"', program], { encoding: "utf8" });
    browser = await puppeteer.launch({ ...options, executablePath: path.trim(), timeout: 120_000 });
    const page = await browser.newPage();
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(site.address, { timeout: 120_000 });
    visitor = new Visitor(page, site);
    await visitor.sees("#headline", "Your move");
  });
  after(async () => {
    await browser?.close();
    site.stop();
  });

  /** A test starts as a newcomer's visit to a link, and fails if the page throws. */
  const visit = (name, fields, body) =>
    test(name, async () => {
      await visitor.arrive(fields);
      errors.length = 0;
      await body(visitor);
      assert.deepEqual(errors, []);
    });
  for (const suite of SUITES) suite(visit);
}

// The browsers run side by side, and each one's tests in turn.
describe("the web page", { concurrency: true }, () => {
  after(() => server.kill());
  test("all of its files download in less than 700 kB", async () => {
    const folder = new URL("../../../build-web/site/", import.meta.url);
    let bytes = 0;
    for (const name of readdirSync(folder, { recursive: true }).filter((name) =>
      name.includes("."),
    )) {
      const reply = await fetch(`${origin}/${name}`, {
        method: "HEAD",
        headers: { "accept-encoding": "gzip" },
      });
      bytes += Number(reply.headers.get("content-length"));
    }
    assert.ok(bytes > 100_000 && bytes < 700_000, `${bytes} bytes`);
  });
  for (const name of process.env.BROWSERS?.split(" ") ?? Object.keys(BROWSERS)) {
    describe(name, { concurrency: 1 }, () => describeBrowser(BROWSERS[name]));
  }
});
