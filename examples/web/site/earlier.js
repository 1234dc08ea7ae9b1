// The list of the other games on the shelf, where each can be opened or deleted.
/** @import { Keeper } from "./keeper.js" */
/** @import { Entry } from "./shelf.js" */
import { byId, html, svg } from "./dom.js";
import { readLink } from "./link.js";
import { attempt } from "./refusal.js";
import { playersOf, sentence, summaryOf, titleOf } from "./words.js";

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {string} link */
function describe(link) {
  const { value: match, reason } = attempt(() => readLink(link));
  if (match === null) return { title: "A damaged game", lines: [sentence(reason)], opens: false };
  const count = match.record.roots.length;
  const title = count > 1 ? `${titleOf(match.setup)}, ${count} games` : titleOf(match.setup);
  const lines = [playersOf(match), summaryOf(match)];
  match.record.free();
  return { title, lines, opens: true };
}

export class Earlier {
  #keeper;
  #details = byId("earlier", HTMLDetailsElement);
  /** @type {Map<string, {state: string, item: HTMLLIElement}>} Reading a game takes a while. */
  #rows = new Map();
  /** @type {Entry | null} It can be brought back until another is deleted, or the list is closed. */
  #deleted = null;

  /** @param {Keeper} keeper */
  constructor(keeper) {
    this.#keeper = keeper;
    this.#details.addEventListener("toggle", () => {
      if (!this.#details.open) this.#deleted = null;
      this.draw();
    });
  }

  draw() {
    const { shelf, kept } = this.#keeper;
    byId("storage-full").hidden = !shelf.isFull;
    if (this.#deleted && shelf.get(this.#deleted.id)) this.#deleted = null;
    this.#details.hidden = !this.#deleted && shelf.ids().every((id) => id === kept.id);
    if (!this.#details.open) return;

    const entries = [...shelf.entries(), ...(this.#deleted ? [this.#deleted] : [])];
    entries.sort((a, b) => b.changed - a.changed || b.seen - a.seen);
    const items = entries.filter(({ id }) => id !== kept.id).map((entry) => this.#itemOf(entry));
    const list = byId("earlier-list");
    const isSame =
      items.length === list.children.length &&
      items.every((item, at) => item === list.children[at]);
    if (!isSame) list.replaceChildren(...items);
  }

  /** @param {Entry} entry */
  #itemOf(entry) {
    const state = entry === this.#deleted ? "deleted" : entry.link;
    const known = this.#rows.get(entry.id);
    if (known?.state === state) return known.item;
    const item = entry === this.#deleted ? this.#deletedItem(entry) : this.#gameItem(entry);
    this.#rows.set(entry.id, { state, item });
    return item;
  }

  /** @param {Entry} entry */
  #gameItem(entry) {
    const { title, lines, opens } = describe(entry.link);
    const date = entry.changed ? DATE.format(entry.changed) : "No date";
    const open = html(
      "button",
      { className: "reopen", ariaDisabled: String(!opens) },
      html("b", {}, title),
      ...[date, ...lines].flatMap((line) => [" ", html("span", {}, line)]),
    );
    open.onclick = () => {
      if (!opens) return;
      this.#keeper.reopen(entry);
      byId("headline").focus();
    };

    const bin = svg("svg", { viewBox: "0 0 20 20" });
    bin.append(svg("path", { d: "M4 6h12M8 6V4h4v2M6 6l.7 10h6.6L14 6" }));
    const remove = html(
      "button",
      { className: "delete", ariaLabel: `Delete ${title}, ${date}` },
      bin,
    );
    remove.onclick = () => {
      this.#deleted = this.#keeper.shelf.get(entry.id) ?? null;
      this.#keeper.shelf.delete(entry.id);
      this.#redraw(entry);
    };
    return html("li", {}, open, remove);
  }

  /** @param {Entry} entry */
  #deletedItem(entry) {
    const onclick = () => {
      this.#keeper.shelf.put(entry);
      this.#redraw(entry);
    };
    const restore = html("button", { className: "restore", onclick }, "Bring it back");
    return html("li", {}, html("span", { className: "help" }, "The game is deleted."), restore);
  }

  /** @param {Entry} entry Its row takes the focus, which was on the row that it replaces. */
  #redraw({ id }) {
    this.draw();
    this.#rows.get(id)?.item.querySelector("button")?.focus();
  }
}
