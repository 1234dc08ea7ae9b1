// Uses the page as a person does, with real clicks and keys, and reads what it shows.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

const DESKTOP = { width: 1200, height: 800 };
export const PHONE = { width: 360, height: 640 };
export const SIDEWAYS = { width: 640, height: 300 };

export const ALONE = "game=tic-tac-toe";
export const PEOPLE = "game=tic-tac-toe&computer=none";

/** Only a test that fails waits this long. */
const PATIENCE_MS = 60_000;

/** A space's button, by its name. */
export const space = (name) => `#board button[aria-label^="${name}:"]`;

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

  /** The link's fields in the address bar. */
  link() {
    return this.page.evaluate(() => location.hash.slice(1));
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
    await this.page.$eval("#pasted", (field, value) => (field.value = value), text);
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
