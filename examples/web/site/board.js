// Draws a scene's board as an ARIA grid of buttons, with one tab stop that the arrow keys move.
/** @import { Setup } from "./games.js" */
/** @import { Point } from "./layout.js" */
/** @import { Scene } from "./session.js" */
/** @import { Mark } from "./ttt/index.js" */
import { html, setText, svg, withNumbers } from "./dom.js";
import { bestFew } from "./judge.js";
import { Layout } from "./layout.js";
import { FIRST_MATCH, personToMove } from "./match.js";
import { foulsOf, layersOf, nameOf, targetsOf, winningRuns } from "./spaces.js";
import { scoreName, titleOf } from "./words.js";

/** The analysis scores each of up to this many legal moves, and otherwise the best few. */
const FEW_MOVES = 16;
/** A board with more spaces has no room in one for a word. */
const ROOMY_SPACES = 64;

/** What a screen reader hears of each role that a space can have. Each is a class too. */
const ROLES = {
  last: "last move",
  winning: "in the line",
  foul: "foul",
  hint: "hint",
  mistake: "mistake",
  better: "better move",
  best: "best move",
};

/** @param {Point[]} points */
function pointsOf(points) {
  return points.map(({ x, y }) => `${x},${y}`).join(" ");
}

export class Board {
  #element;
  #grid = html("div", { role: "grid" });
  #strokes = svg("g");
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #setup = FIRST_MATCH.setup;
  #layout = new Layout(this.#setup);
  /** @type {Mark | null} The side that a person may move. */
  #mover = null;
  /** @type {(number | null)[]} */
  #targets = [];
  #tabStop = 0;
  #pointedAt = -1;

  /**
   * @param {HTMLElement} element
   * @param {(space: number) => void} onPick
   */
  constructor(element, onPick) {
    this.#element = element;
    this.#grid.setAttribute("aria-describedby", "rule keys");
    /** @param {Event} event */
    const spaceOf = ({ target }) => this.#buttons.findIndex((button) => button === target);

    element.addEventListener("keydown", (event) => this.#navigate(event));
    element.addEventListener("click", (event) => {
      const space = spaceOf(event);
      // The second click of a double click would be a second move, or a complaint.
      if (space < 0 || event.detail > 1) return;
      this.focus(space);
      onPick(space);
    });
    element.addEventListener("pointerover", (event) => {
      this.#aim(event.pointerType === "touch" ? -1 : spaceOf(event));
    });
    element.addEventListener("pointerleave", () => this.#aim(-1));
    element.addEventListener("focusout", ({ relatedTarget }) => {
      if (!this.#buttons.some((button) => button === relatedTarget)) this.#aim(-1);
    });
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { match, game, remark, ranking = [], verdicts } = scene;
    const isSameBoard = JSON.stringify(match.setup) === JSON.stringify(this.#setup);
    if (!isSameBoard || this.#buttons.length === 0) this.#layOut(match.setup);

    const runs = winningRuns(game);
    const best = bestFew(ranking).at(0);
    const scored = ranking.length <= FEW_MOVES ? ranking : bestFew(ranking);
    const verdict = verdicts?.[match.shown - 1];
    /** @type {Record<keyof ROLES, (number | undefined)[]>} */
    const spacesBy = {
      last: [game.history.at(-1)],
      winning: runs.flat(),
      foul: [...foulsOf(game)],
      hint: remark?.kind === "hint" ? [remark.space] : [],
      mistake: verdict?.better ? [verdict.space] : [],
      better: [verdict?.better?.space],
      best: scored.filter(({ score }) => score === best?.score).map(({ space }) => space),
    };
    const scores = new Map(scored.map(({ space, score }) => [space, scoreName(score)]));
    const isRoomy = this.#buttons.length <= ROOMY_SPACES;
    const roles = /** @type {(keyof ROLES)[]} */ (Object.keys(ROLES));

    this.#mover = personToMove(match);
    this.#targets = targetsOf(game);
    // Restyling every space would take a slow phone half a second. So whose turn it is shows on the
    // grid alone, and a move changes only the spaces that it concerns.
    this.#grid.ariaDisabled = String(this.#mover === null);
    game.board.forEach((mark, space) => {
      const held = roles.filter((role) => spacesBy[role].includes(space));
      const button = this.#buttons[space];
      const score = scores.get(space) ?? "";
      const notes = [mark ?? "empty", ...held.map((role) => ROLES[role]), score].filter(Boolean);
      // Only a mark that has just come is animated, and not one that an undo makes the last.
      const isFresh = button.dataset.mark === "" || button.classList.contains("fresh");
      button.className = held.join(" ");
      button.classList.toggle("fresh", isFresh && held.includes("last"));
      button.classList.toggle("scored", score !== "");
      button.dataset.mark = mark ?? "";
      button.ariaLabel = `${nameOf(match.setup, space)}: ${notes.join(", ")}`;
      button.ariaDisabled = String(this.#targets[space] === null);
      setText(button.children[0], isRoomy ? score : score.replace(/^([a-z]).*|%$/, "$1"));
    });
    this.#aim(this.#pointedAt);
    this.#strike(runs);
  }

  /**
   * Makes a space the board's tab stop, and focuses it.
   * @param {number} space
   */
  focus(space = this.#tabStop) {
    this.#buttons[this.#tabStop].tabIndex = -1;
    this.#tabStop = space;
    this.#buttons[space].tabIndex = 0;
    this.#buttons[space].focus();
  }

  /** @param {Setup} setup */
  #layOut(setup) {
    const { rows, cols } = setup;
    const hadFocus = this.#element.contains(document.activeElement);
    const layout = new Layout(setup);
    const { width, height, spaceWidth, slant } = layout;
    this.#setup = setup;
    this.#layout = layout;
    this.#pointedAt = -1;
    this.#buttons = Array.from({ length: rows * cols }, () =>
      html("button", { tabIndex: -1 }, html("span")),
    );
    this.#tabStop = Math.floor(rows / 2) * cols + Math.floor(cols / 2);
    this.#buttons[this.#tabStop].tabIndex = 0;

    const cells = this.#buttons.map((button, space) =>
      withNumbers(html("div", { role: "gridcell" }, button), layout.centre(space)),
    );
    this.#grid.ariaLabel = `Board: ${titleOf(setup)}`;
    this.#grid.replaceChildren();
    for (let row = 0; row < rows; row++) {
      this.#grid.append(html("div", { role: "row" }, ...cells.slice(row * cols, (row + 1) * cols)));
    }
    const labels = layout.labels.map(({ text, ...point }) =>
      withNumbers(html("span", {}, text), point),
    );

    const [below, above] = ["below", "above"].map((name) =>
      svg("svg", { class: name, viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" }),
    );
    below.append(
      ...layout.trays.map((corners) =>
        svg("polygon", { points: pointsOf(corners), "stroke-width": 2 * layout.rim }),
      ),
      ...layout.gridLines.map((ends) => svg("polyline", { points: pointsOf(ends) })),
      ...layout.stars.map(({ x, y }) => svg("circle", { cx: x, cy: y, r: 0.11 })),
    );
    above.append(this.#strokes);

    withNumbers(this.#element, { width, height, slant, "space-width": spaceWidth });
    this.#element.dataset.look = layout.look;
    const legend = html("div", { className: "labels", ariaHidden: "true" }, ...labels);
    this.#element.replaceChildren(below, legend, this.#grid, above);
    if (hadFocus) this.focus();
  }

  /**
   * Puts the ghost of a mark where a click on a space would put the mark, and on a hint.
   * @param {number} space Or -1 for none.
   */
  #aim(space) {
    this.#pointedAt = space;
    this.#buttons.forEach((button, index) => {
      const isMeant = index === this.#targets[space] || button.classList.contains("hint");
      const ghost = isMeant && !button.matches(".scored, .foul") ? this.#mover : null;
      if (ghost === null) delete button.dataset.ghost;
      else button.dataset.ghost = ghost;
    });
  }

  /** @param {number[][]} runs */
  #strike(runs) {
    const strokes = runs.map((run) => pointsOf(run.map((space) => this.#layout.centre(space))));
    const drawn = [...this.#strokes.children].map((stroke) => stroke.getAttribute("points"));
    // Drawing them again would restart their animation.
    if (String(strokes) === String(drawn)) return;
    this.#strokes.replaceChildren(
      ...strokes.map((points) => svg("polyline", { points, pathLength: 1 })),
    );
  }

  /** @param {KeyboardEvent} event */
  #navigate(event) {
    const { rows, cols } = this.#setup;
    const [row, col] = [Math.floor(this.#tabStop / cols), this.#tabStop % cols];
    const layerRows = layersOf(this.#setup).rows;
    const target = {
      ArrowUp: [row - 1, col],
      ArrowDown: [row + 1, col],
      ArrowLeft: [row, col - 1],
      ArrowRight: [row, col + 1],
      Home: [event.ctrlKey ? 0 : row, 0],
      End: [event.ctrlKey ? rows - 1 : row, cols - 1],
      ...(layerRows < rows && { PageUp: [row - layerRows, col], PageDown: [row + layerRows, col] }),
    }[event.key];
    // With Alt or Command, an arrow belongs to the browser.
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [toRow, toCol] = target;
    if (toRow < 0 || toRow >= rows || toCol < 0 || toCol >= cols) return;
    this.focus(toRow * cols + toCol);
    this.#aim(this.#tabStop);
  }
}
