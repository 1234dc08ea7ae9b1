// The record's own words: the players' names, the comment on a move, and the games of a collection.
/** @import { Match } from "./match.js" */
/** @import { GameRecord, RecordNode } from "./ttt/index.js" */
import { byId, html, setText, setValue } from "./dom.js";
import { matchOf, opened, withNote } from "./match.js";
import { COMMENT_KEY, NAME_KEYS, readNote, TITLE_KEY } from "./notes.js";
import { stepOf } from "./tree.js";
import { roleOf, statedResultOf } from "./words.js";

const SIDES = /** @type {const} */ ([
  ["X", "x"],
  ["O", "o"],
]);
/** A game's name, event, place and date. */
const FACT_KEYS = [TITLE_KEY, "EV", "PC", "DT"];
const UNREADABLE_LETTER = "\ufffd";

/** @param {RecordNode} root */
function namesOf(root) {
  return Object.values(NAME_KEYS).map((key) => readNote(root, key));
}

/**
 * @param {RecordNode} root
 * @param {number} index
 */
function optionOf(root, index) {
  const name = readNote(root, TITLE_KEY) || namesOf(root).filter(Boolean).join(" v ");
  return html("option", {}, name ? `Game ${index + 1}: ${name}` : `Game ${index + 1}`);
}

export class NotesPanel {
  #comment = byId("comment", HTMLTextAreaElement);
  #games = byId("collection", HTMLSelectElement);
  /** @type {GameRecord | null} The one whose games are listed. */
  #listed = null;
  /** @type {Match | null} */
  #drawn = null;
  /** @type {RecordNode | null} The one whose comment is in the field. */
  #commented = null;

  /** @param {(change: (match: Match) => Match) => void} change */
  constructor(change) {
    for (const [mark, id] of SIDES) {
      const field = byId(`${id}-name`, HTMLInputElement);
      field.oninput = () => change((match) => withNote(match, 0, NAME_KEYS[mark], field.value));
    }
    this.#comment.oninput = () =>
      change((match) =>
        withNote(match, this.#placeToComment(match), COMMENT_KEY, this.#comment.value),
      );
    this.#comment.onblur = () => this.#drawn && this.#drawComment(this.#drawn);
    this.#games.onchange = () =>
      change((match) => {
        const { record, like } = match;
        const root = record.roots[this.#games.selectedIndex];
        return { ...opened(matchOf(record, match, { like, root })), view: match.view };
      });
  }

  /** @param {Match} match */
  draw(match) {
    if (match === this.#drawn) return;
    this.#drawn = match;
    const { record, line } = match;
    const [root] = line;
    for (const [mark, id] of SIDES) {
      setValue(byId(`${id}-name`, HTMLInputElement), readNote(root, NAME_KEYS[mark]));
      setText(byId(`${id}-role`), roleOf(match, mark));
    }
    this.#drawComment(match);
    const facts = [...FACT_KEYS.map((key) => readNote(root, key)), statedResultOf(match)];
    setText(byId("facts"), facts.filter(Boolean).join(" · "));
    const texts = [...namesOf(root), ...facts, this.#comment.value];
    byId("unreadable").hidden = !texts.join().includes(UNREADABLE_LETTER);

    const { roots } = record;
    this.#games.hidden = roots.length === 1;
    if (record !== this.#listed || roots.length !== this.#games.length) {
      this.#listed = record;
      this.#games.replaceChildren();
      roots.forEach((game, index) => this.#games.add(optionOf(game, index)));
    }
    this.#games.selectedIndex = roots.indexOf(root);
  }

  /**
   * The computer may reply while a person writes, and the field then stays with the move before.
   * @param {Match} match
   */
  #placeToComment({ line, shown, computer }) {
    const isWriting =
      document.activeElement === this.#comment && line[shown - 1] === this.#commented;
    return isWriting && computer !== null && stepOf(line[shown]).mark === computer
      ? shown - 1
      : shown;
  }

  /** @param {Match} match */
  #drawComment(match) {
    const place = this.#placeToComment(match);
    this.#commented = match.line[place];
    setValue(this.#comment, readNote(this.#commented, COMMENT_KEY));
    this.#comment.placeholder = place > 0 ? "A comment on this move" : "A comment on this game";
  }
}
