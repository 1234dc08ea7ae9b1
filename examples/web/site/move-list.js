// The moves with their variations, and the buttons and keys that step through them.
/** @import { Match } from "./match.js" */
/** @import { Scene } from "./session.js" */
/** @import { RecordNode } from "./ttt/index.js" */
import { byId, enable, html, onPress, setText } from "./dom.js";
import { isComposed, showing, showingNode, startOf } from "./match.js";
import { COMMENT_KEY } from "./notes.js";
import { nameOf } from "./spaces.js";
import { isMainLine, stepOf } from "./tree.js";

/** Each button, the key that does the same, and how far they step. */
const STEPS = [
  { id: "to-start", key: "Home", by: -Infinity },
  { id: "back", key: "ArrowLeft", by: -1 },
  { id: "forward", key: "ArrowRight", by: 1 },
  { id: "to-end", key: "End", by: Infinity },
];
/** @type {Record<string, number | undefined>} These go to the move above or below at a fork. */
const SIDESTEPS = { ArrowUp: -1, ArrowDown: 1 };

/** A file may have thousands of variations, so those that are not followed show only their start. */
const FOLDED_MOVES = 4;
const VERDICTS = {
  fine: { sign: "", spoken: "" },
  mistake: { sign: "?", spoken: ", mistake" },
  "turning-point": { sign: "??", spoken: ", turning point" },
};

/**
 * A root is listed only if it has a move itself, which SGF allows.
 * @param {RecordNode} root
 */
function firstListed(root) {
  return root.space === null ? root.children.at(0) : root;
}

export class MoveList {
  #list = byId("moves");
  /** @type {WeakMap<RecordNode, HTMLButtonElement>} They are reused, so that one keeps the focus. */
  #buttons = new WeakMap();
  /** @type {Scene | null} */
  #scene = null;
  /** @type {WeakSet<RecordNode>} The roots of the games whose main line has been entered. */
  #entered = new WeakSet();
  #change;

  /** @param {(change: (match: Match) => Match) => void} change */
  constructor(change) {
    this.#change = change;
    /** @param {number} by */
    const step = (by) => change((match) => showing(match, match.shown + by));
    for (const { id, by } of STEPS) onPress(id, () => step(by));

    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const { key, target, altKey, metaKey } = event;
      if (
        altKey ||
        metaKey ||
        (target instanceof Element && target.matches("input, textarea, select"))
      )
        return;
      const isInList = this.#list.contains(document.activeElement);
      const [by, aside] = [STEPS.find((other) => other.key === key)?.by, SIDESTEPS[key]];
      if (by !== undefined) step(by);
      else if (aside !== undefined && isInList) this.#sidestep(aside);
      else return;
      event.preventDefault();
    };
    for (const id of ["actions", "study"]) byId(id).addEventListener("keydown", onKey);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { match, review } = scene;
    const { line, shown } = match;
    const before = this.#scene;
    this.#scene = scene;
    const [judged, judgedBefore] = [review, before?.review].map(
      (some) => `${some?.verdicts.size} ${some?.isDone}`,
    );
    if (match === before?.match && judged === judgedBefore) return;

    for (const { id, by } of STEPS) enable(id, by < 0 ? shown > 0 : shown < line.length - 1);
    byId("steps").hidden = match.view !== "review";
    enable("promote", !isMainLine(line));
    enable("prune", shown > 0);

    const start = startOf(match);
    const [solution] = line[start].children;
    if (shown > start && line[start + 1] === solution) this.#entered.add(line[0]);
    const isSecret = solution !== undefined && isComposed(match) && !this.#entered.has(line[0]);
    byId("secret").hidden = !isSecret;
    byId("moves-part").hidden = isSecret || firstListed(line[0]) === undefined;
    this.#drawTree(scene, line[shown] !== before?.match.line[before.match.shown]);
  }

  focus() {
    /** @type {HTMLElement | null} */ (this.#list.querySelector('[tabindex="0"]'))?.focus();
  }

  /**
   * @param {Scene} scene
   * @param {boolean} hasMoved
   */
  #drawTree(scene, hasMoved) {
    const { line, shown } = scene.match;
    const hadFocus = this.#list.contains(document.activeElement);
    const { scrollTop } = this.#list;
    const first = firstListed(line[0]);
    this.#list.replaceChildren(...(first ? this.#items(scene, first, new Set(line)) : []));
    this.#list.scrollTop = scrollTop;

    const current = this.#buttons.get(line[Math.max(shown, first === line[0] ? 0 : 1)]);
    if (current === undefined) return;
    current.tabIndex = 0;
    if (hadFocus) current.focus({ preventScroll: true });
    // `scrollIntoView` would move the page as well, and take the board out of sight.
    if (hasMoved) {
      const middle = current.offsetTop + current.offsetHeight / 2;
      this.#list.scrollTop = middle - this.#list.clientHeight / 2;
    }
  }

  /**
   * A line's moves, each followed by the variations that could take its place.
   * @param {Scene} scene
   * @param {RecordNode} first
   * @param {Set<RecordNode>} followed
   * @returns {HTMLLIElement[]}
   */
  #items(scene, first, followed) {
    const isOpen = followed.has(first) || first === scene.match.line[0].children[0];
    const items = [];
    for (let node = first, count = 0; node; [node] = node.children, count++) {
      const [main, ...others] = node.parent?.children ?? [];
      const isAtFork = node === main && others.length > 0;
      if (!isOpen && (count === FOLDED_MOVES || isAtFork)) {
        items.push(html("li", { className: "more" }, "…"));
        break;
      }
      items.push(html("li", {}, this.#button(scene, node)));
      for (const other of isAtFork ? others : []) {
        const moves = html(
          "ol",
          { ariaLabel: "Variation" },
          ...this.#items(scene, other, followed),
        );
        items.push(html("li", { className: "variation" }, moves));
      }
      if (!stepOf(node).isPlayable) break;
    }
    return items;
  }

  /**
   * @param {Scene} scene
   * @param {RecordNode} node
   */
  #button({ match, review }, node) {
    const { moveCount, mark, isPlayable } = stepOf(node);
    const { space } = node;
    const onclick = () => isPlayable && this.#change((now) => showingNode(now, node));
    const button = this.#buttons.get(node) ?? html("button", { onclick });
    this.#buttons.set(node, button);

    const verdict = review?.verdicts.get(node)?.verdict ?? "fine";
    const hasComment = node.properties.has(COMMENT_KEY);
    let [text, spoken] = isPlayable
      ? ["no move", "A step with no move"]
      : ["illegal", "An illegal move"];
    if (isPlayable && space !== null) {
      text = `${nameOf(match.setup, space, "/")}${VERDICTS[verdict].sign}`;
      spoken = `Move ${moveCount}: ${mark} ${nameOf(match.setup, space)}${VERDICTS[verdict].spoken}`;
    }
    setText(button, text);
    button.ariaLabel = hasComment ? `${spoken}, with a comment` : spoken;
    button.ariaCurrent = node === match.line[match.shown] ? "step" : null;
    button.ariaDisabled = String(!isPlayable);
    button.className = hasComment ? `${verdict} commented` : verdict;
    Object.assign(button.dataset, { mark: mark ?? "", number: mark ? moveCount : "" });
    button.tabIndex = -1;
    return button;
  }

  /** @param {number} by */
  #sidestep(by) {
    this.#change((match) => {
      const node = match.line[match.shown];
      const siblings = node.parent?.children.filter((other) => stepOf(other).isPlayable) ?? [];
      const other = siblings[siblings.indexOf(node) + by];
      return other ? showingNode(match, other) : match;
    });
  }
}
