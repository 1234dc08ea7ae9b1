// Draws a picture of a board as an ARIA grid of buttons, with one tab stop that the arrow keys move.
/** @import { Setup } from "./games.js" */
/** @import { Point } from "./layout.js" */
/** @import { Picture } from "./picture.js" */
/** @import { RankedMove } from "./ttt/index.js" */
import { html, setText, svg, withNumbers } from "./dom.js";
import { GAMES } from "./games.js";
import { Layout } from "./layout.js";
import { layersOf, nameOf } from "./spaces.js";
import { distanceOf, scoreName, titleOf, valueName } from "./words.js";

/** A board with more spaces has no room in one for a word. */
const ROOMY_SPACES = 64;
/** A tap on anything smaller may well hit its neighbour. */
const FINGERTIP_PIXELS = 44;
const UPRIGHT_PHONE = matchMedia("(orientation: portrait) and (max-width: 40rem)");

/**
 * Such as "win" above "in 3", or where that has no room, "W3".
 * @param {RankedMove} move
 * @param {boolean} isRoomy
 */
function labelOf(move, isRoomy) {
  const [name, distance] = [scoreName(move.score), distanceOf(move)];
  if (isRoomy) return distance ? `${name}\nin ${distance}` : name;
  return `${name.replace(/^([a-z]).*|%$/, "$1").toUpperCase()}${distance ?? ""}`;
}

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
  #setup = GAMES[0].setup;
  #layout = new Layout(this.#setup, false);
  /** @type {Picture | null} */
  #picture = null;
  #tabStop = 0;
  #pointedAt = -1;

  /**
   * @param {HTMLElement} element
   * @param {(space: number, isUnsure: boolean) => void} onPick A tap on a small space is unsure.
   */
  constructor(element, onPick) {
    this.#element = element;
    this.#grid.setAttribute("aria-describedby", "rule keys");
    /** @param {Event} event */
    const spaceOf = ({ target }) => this.#buttons.findIndex((button) => button === target);

    let [isTouched, lastClicked] = [false, -1];
    element.addEventListener("pointerdown", (event) => (isTouched = event.pointerType === "touch"));
    element.addEventListener("keydown", (event) => {
      isTouched = false;
      this.#navigate(event);
    });
    element.addEventListener("click", (event) => {
      const space = spaceOf(event);
      if (space < 0) return;
      const { offsetWidth, offsetHeight } = this.#buttons[space];
      const isUnsure = isTouched && Math.min(offsetWidth, offsetHeight) < FINGERTIP_PIXELS;
      // The second click of a double click would be a second move, or a complaint. Browsers count
      // quick taps on different spaces as one too, and those are two moves.
      const isRepeat = event.detail > 1 && space === lastClicked;
      lastClicked = space;
      if (isRepeat && !(isUnsure && this.#buttons[space].matches(".held:not(.foul)"))) return;
      this.focus(space);
      onPick(space, isUnsure);
    });
    UPRIGHT_PHONE.addEventListener("change", () => {
      if (this.#picture === null) return;
      this.#layOut(this.#setup);
      this.draw(this.#picture);
    });
    element.addEventListener("pointerover", (event) => {
      this.#aim(event.pointerType === "touch" ? -1 : spaceOf(event));
    });
    element.addEventListener("pointerleave", () => this.#aim(-1));
    element.addEventListener("focusout", ({ relatedTarget }) => {
      if (!this.#buttons.some((button) => button === relatedTarget)) this.#aim(-1);
    });
  }

  /** @param {Picture} picture */
  draw(picture) {
    const { setup, marks, mover, targets, roles = [], scored = [], runs = [] } = picture;
    const isSameBoard = JSON.stringify(setup) === JSON.stringify(this.#setup);
    if (!isSameBoard || this.#picture === null) this.#layOut(setup);
    this.#picture = picture;
    const isRoomy = marks.length <= ROOMY_SPACES && !["stones", "cube"].includes(this.#layout.look);
    const moves = new Map(scored.map((move) => [move.space, move]));

    // Restyling every space would take a slow phone half a second. So whose turn it is shows on the
    // grid alone, and a move changes only the spaces that it concerns.
    this.#grid.ariaDisabled = String(mover === null);
    marks.forEach((mark, space) => {
      const [button, move, own = []] = [this.#buttons[space], moves.get(space), roles[space]];
      const notes = [mark ?? "empty", ...own.map(({ spoken }) => spoken)];
      if (move) notes.push(valueName(move));
      // Only a mark that has just come is animated, and not one that an undo makes the last.
      const isFresh = button.dataset.mark === "" || button.classList.contains("fresh");
      button.className = own.map(({ name }) => name).join(" ");
      button.classList.toggle("fresh", isFresh && button.classList.contains("last"));
      button.classList.toggle("scored", move !== undefined);
      button.dataset.mark = mark ?? "";
      button.ariaLabel = `${nameOf(setup, space)}: ${notes.join(", ")}`;
      button.ariaDisabled = String(targets[space] === null);
      const isLabelled = move && !button.classList.contains("held");
      setText(button.children[0], isLabelled ? labelOf(move, isRoomy) : "");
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

  /** @param {number} space */
  hasFocusOn(space) {
    return document.activeElement === this.#buttons[space];
  }

  /** @param {Setup} setup */
  #layOut(setup) {
    const { rows, cols } = setup;
    const hadFocus = this.#element.contains(document.activeElement);
    const layout = new Layout(setup, UPRIGHT_PHONE.matches);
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
    this.#strokes.replaceChildren();
    const legend = html("div", { className: "labels", ariaHidden: "true" }, ...labels);
    this.#element.replaceChildren(below, legend, this.#grid, above);
    if (hadFocus) this.focus();
  }

  /**
   * Puts the ghost of a mark where a click on a space would put the mark, on a hint, and on a space
   * that waits to be confirmed.
   * @param {number} space Or -1 for none.
   */
  #aim(space) {
    const { mover = null, targets = [] } = this.#picture ?? {};
    this.#pointedAt = space;
    this.#buttons.forEach((button, index) => {
      const isMeant = index === targets[space] || button.matches(".hint, .held");
      const isFree = button.matches('[data-mark=""]:not(.foul, .better, .scored:not(.held))');
      const ghost = isMeant && isFree ? mover : null;
      if (ghost === null) delete button.dataset.ghost;
      else button.dataset.ghost = ghost;
    });
  }

  /** @param {number[][]} runs */
  #strike(runs) {
    const straight = runs.filter((run) => this.#layout.isStraight(run));
    const strokes = straight.map((run) => pointsOf(run.map((space) => this.#layout.centre(space))));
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
