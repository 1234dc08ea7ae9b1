// Takes a game in, pasted or from a file. One that is refused leaves the current game alone.
/** @import { Keeper } from "./keeper.js" */
import { byId, setText } from "./dom.js";
import { readMatch } from "./records.js";
import { reasonOf, Refusal } from "./refusal.js";

/** Far more than any game that fits the page, and little enough to read at once on a phone. */
const LARGEST_FILE_MIB = 4;

/** @param {File} file */
async function textOf(file) {
  if (file.size > LARGEST_FILE_MIB * 2 ** 20) {
    throw new Refusal(`it is larger than ${LARGEST_FILE_MIB} MiB`);
  }
  return file.text().catch(() => Promise.reject(new Refusal("it cannot be read")));
}

export class OpenDialog {
  #keeper;
  #dialog = byId("open", HTMLDialogElement);
  #form = byId("open-form", HTMLFormElement);

  /** @param {Keeper} keeper */
  constructor(keeper) {
    this.#keeper = keeper;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#read("That text", byId("pasted", HTMLTextAreaElement).value);
    });
    const input = byId("file", HTMLInputElement);
    input.addEventListener("change", async () => {
      const file = input.files?.[0];
      if (file) await this.#read(file.name, textOf(file));
      // The same file, once mended, must count as a change.
      input.value = "";
    });
  }

  open() {
    setText(byId("open-error"), "");
    this.#dialog.showModal();
  }

  /**
   * @param {string} source
   * @param {string | Promise<string>} text
   */
  async #read(source, text) {
    try {
      const match = readMatch(await text, this.#keeper.match);
      this.#dialog.close();
      this.#form.reset();
      this.#keeper.replace(match);
    } catch (error) {
      setText(byId("open-error"), `${source} was not opened: ${reasonOf(error)}.`);
    }
  }
}
