// Uses the page as a person does, with real clicks and keys, and reads what it shows.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const DESKTOP = { width: 1200, height: 800 };
export const PHONE = { width: 360, height: 640 };
export const SHORT_PHONE = { width: 375, height: 553 };
export const SIDEWAYS = { width: 640, height: 300 };

export const ALONE = "game=tic-tac-toe";
export const PEOPLE = "game=tic-tac-toe&computer=none";

/** Only a test that fails waits this long. */
const PATIENCE_MS = 60_000;

/** A space's button, by its name. */
export const space = (name) => `#board button[aria-label^="${name}:"]`;

/** A move's button in the list, by what a screen reader hears, such as "2: O a3". */
export const move = (name) => `#moves button[aria-label^="Move ${name}"]`;

/** A radio button or a check box of the settings. */
export const option = (name, value) => `#setup input[name="${name}"][value="${value}"]`;

export class Visitor {
  /** Whether the page may differ from a fresh one in more than its game. */
  isSpoilt = false;

  constructor(page, site) {
    this.page = page;
    this.site = site;
  }

  /** Comes to a link as a newcomer. It loads the page only if it must, as that takes a while. */
  async arrive(fields) {
    const mustLoad = this.isSpoilt || this.site.faults.size > 0;
    this.site.faults.clear();
    await this.page.setViewport(DESKTOP);
    await this.page.evaluate(() => {
      localStorage.clear();
      document.querySelector("dialog[open]")?.close();
      document.querySelector("details").open = false;
      document.activeElement.blur();
      scrollTo(0, 0);
    });
    await (mustLoad ? this.load(fields) : this.follow(fields));
    this.isSpoilt = false;
  }

  /** Runs code that changes how the page's browser behaves. */
  tamper(code) {
    this.isSpoilt = true;
    return this.page.evaluate(code);
  }

  /** Repeats a check until it passes. That also rides out a page that is being replaced. */
  async eventually(check) {
    for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(25)) {
      try {
        return await check();
      } catch (error) {
        if (Date.now() > deadline) throw error;
      }
    }
  }

  /** Runs a step that leaves the document, and waits for the next one to reach a state. */
  async navigate(step, argument, state = "ready") {
    await this.page.evaluate(`globalThis.isOld = true;
      addEventListener("pageshow", () => (globalThis.isOld = false));
      setTimeout(${step}, 0, ${JSON.stringify(argument)})`);
    await this.eventually(async () => {
      const now = await this.page.evaluate(() => !globalThis.isOld && document.body.dataset.state);
      assert.equal(now, state);
    });
  }

  /** Loads the page afresh, with a link's fields if any. */
  async load(fields = "", state = "ready") {
    const step = (url) => {
      history.replaceState(null, "", url);
      location.reload();
    };
    await this.navigate(step, this.site.address + (fields && `#${fields}`), state);
  }

  reload() {
    return this.navigate(() => location.reload());
  }

  /** Follows a link within the page, which is much quicker than loading it. */
  follow(fields) {
    return this.page.evaluate(
      (hash) =>
        new Promise((resolve) => {
          history.replaceState(null, "", "#-");
          addEventListener("hashchange", () => resolve(), { once: true });
          location.hash = hash;
        }),
      fields,
    );
  }

  /** The link's fields in the address bar, without the two that every link has. */
  async link() {
    const hash = await this.page.evaluate(() => location.hash);
    return hash.match(/^#v=2&(.*)&end$/)[1];
  }

  /** The list of moves, with each variation in brackets, as in "b2 a3 (b3 a1) c1". */
  moves() {
    return this.page.$eval("#moves", function textOf(list) {
      const texts = [...list.children].map(({ firstChild: part }) =>
        part.tagName === "OL" ? `(${textOf(part)})` : part.textContent,
      );
      return texts.join(" ");
    });
  }

  /** Opens the list of earlier games, and gives each row's text. */
  async earlier() {
    await this.page.$eval("#earlier", (details) => {
      details.open = true;
      details.dispatchEvent(new Event("toggle"));
    });
    return this.texts("#earlier li");
  }

  /** The files that the page offers, by name. */
  async downloads() {
    await this.click("#share-game");
    const files = await this.page.$$eval("#share a:not([hidden])", (all) =>
      Promise.all(all.map(async (a) => [a.download, await (await fetch(a.href)).text()])),
    );
    await this.press("Escape");
    return Object.fromEntries(files);
  }

  /** Chooses a file in the dialog that is open. */
  async chooseFile(name, content) {
    const folder = mkdtempSync(join(tmpdir(), "libttt-"));
    try {
      writeFileSync(join(folder, name), content);
      await (await this.page.$("#file")).uploadFile(join(folder, name));
      await this.eventually(async () => assert.equal(await this.value("#file"), ""));
    } finally {
      rmSync(folder, { recursive: true });
    }
  }

  async open(text) {
    await this.click("#open-game");
    await this.paste(text);
  }

  /** Replaces all of a field's text at once, as pasting does. */
  fill(selector, text) {
    const put = (field, value) => {
      field.value = value;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    };
    return this.page.$eval(selector, put, text);
  }

  value(selector) {
    return this.page.$eval(selector, ({ value }) => value);
  }

  texts(selector) {
    return this.page.$$eval(selector, (all) => all.map(({ textContent }) => textContent));
  }

  async click(...selectors) {
    for (const selector of selectors) {
      // Coming from elsewhere, two clicks on one spot make no double click.
      await this.page.mouse.move(0, 0);
      await this.page.click(selector);
    }
  }

  play(...names) {
    return this.click(...names.map(space));
  }

  async press(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key.replace(/^Space$/, " "));
  }

  async type(selector, text) {
    await this.page.$eval(selector, (field) => {
      field.focus();
      field.select();
    });
    await this.press("Backspace");
    await this.page.keyboard.type(String(text));
  }

  async paste(text) {
    await this.fill("#pasted", text);
    await this.click("#read");
  }

  text(selector) {
    return this.page.$eval(selector, (element) => element.textContent);
  }

  /** Waits for an element to show this text, or text that matches. */
  sees(selector, expected) {
    return this.eventually(async () => {
      const text = await this.page.$eval(selector, (element) =>
        element.checkVisibility({ visibilityProperty: true }) ? element.textContent : "(hidden)",
      );
      (expected instanceof RegExp ? assert.match : assert.equal)(text, expected);
    });
  }

  /** Whether all of an element is in the window, with nothing over its middle. */
  isInView(selector) {
    return this.page.$eval(selector, (element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const front = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      const fits = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      return fits && element.contains(front);
    });
  }

  /** The board as text, such as "X.O......". */
  marks() {
    return this.page.$$eval("#board button", (all) =>
      all.map(({ dataset }) => dataset.mark || ".").join(""),
    );
  }

  /** The names of the spaces of which a screen reader hears this. */
  spacesWith(words) {
    return this.page.$$eval(`#board button[aria-label*="${words}"]`, (all) =>
      all.map(({ ariaLabel }) => ariaLabel.split(":")[0]),
    );
  }

  /** The page takes all its colours from this property, and it works in every browser. */
  useScheme(scheme) {
    return this.page.$eval(":root", (root, value) => (root.style.colorScheme = value), scheme);
  }
}
