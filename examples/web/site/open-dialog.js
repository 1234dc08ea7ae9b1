// Takes a game in, pasted or from a file. One that is refused leaves the current game alone.
/** @import { Keeper } from "./keeper.js" */
/** @import { Match } from "./match.js" */
/** @import { Notice } from "./notice.js" */
/** @import { Offer } from "./records.js" */
import { byId, html, setText } from "./dom.js";
import { NO_FORMAT, readAsOtherGames, readMatch } from "./records.js";
import { attempt } from "./refusal.js";
import { assumptionText, titleOf } from "./words.js";

/** Enough for thousands of games, and little enough to read at once on a phone. */
const LARGEST_FILE_MIB = 4;

export class OpenDialog {
  #keeper;
  #notice;
  #dialog = byId("open", HTMLDialogElement);
  #form = byId("open-form", HTMLFormElement);

  /**
   * @param {Keeper} keeper
   * @param {Notice} notice
   */
  constructor(keeper, notice) {
    this.#keeper = keeper;
    this.#notice = notice;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#read("That text", byId("pasted", HTMLTextAreaElement).value);
    });
    const input = byId("file", HTMLInputElement);
    input.addEventListener("change", async () => {
      const file = input.files?.[0];
      if (file) await this.#readFile(file);
      // The same file, once mended, must count as a change.
      input.value = "";
    });
  }

  /** @param {Offer[]} offers */
  open(offers = []) {
    setText(byId("open-error"), "");
    this.#offer(offers);
    this.#dialog.showModal();
    byId("offers").querySelector("button")?.focus();
  }

  /** @param {File} file */
  async #readFile(file) {
    if (file.size > LARGEST_FILE_MIB * 2 ** 20) {
      return this.#refuse(file.name, `it is larger than ${LARGEST_FILE_MIB} MiB`);
    }
    const bytes = await file.arrayBuffer().catch(() => null);
    if (bytes === null) this.#refuse(file.name, "it cannot be read");
    else this.#read(file.name, new Uint8Array(bytes));
  }

  /**
   * @param {string} source
   * @param {Uint8Array | string} input
   */
  #read(source, input) {
    const current = this.#keeper.match;
    const { value: reading, reason } = attempt(() => readMatch(input, current));
    if (reading === null) return this.#refuse(source, reason, readAsOtherGames(input, current));

    this.#take(reading.match);
    if (!reading.isAssumed) return;
    const others = readAsOtherGames(input, reading.match);
    const action = { label: "Other rules", act: () => this.open(others) };
    this.#notice.show(assumptionText(reading.match), others.length > 0 ? action : undefined);
  }

  /**
   * @param {string} source
   * @param {string} reason
   * @param {Offer[]} offers
   */
  #refuse(source, reason, offers = []) {
    const as = offers.length > 0 ? ` as ${titleOf(this.#keeper.match.setup)}` : "";
    const why = offers.length > 0 ? reason.replace(NO_FORMAT, "") : reason;
    setText(byId("open-error"), `${source} was not opened${as}: ${why}.`);
    this.#offer(offers);
  }

  /** @param {Offer[]} offers The same text, read as other games. */
  #offer(offers) {
    const buttons = offers.map(({ match, name }) =>
      html("button", { type: "button", onclick: () => this.#take(match) }, name),
    );
    byId("offers").hidden = offers.length === 0;
    byId("offers").replaceChildren(html("span", { id: "offers-title" }, "Open it as"), ...buttons);
  }

  /** @param {Match} match */
  #take(match) {
    this.#dialog.close();
    this.#form.reset();
    this.#keeper.replace(match);
  }
}
