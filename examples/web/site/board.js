// Draws a game as an ARIA grid of buttons, with one tab stop that the arrow keys move.
/** @import { Game, Mark } from "./ttt/index.js" */

const SVG = "http://www.w3.org/2000/svg";

/**
 * The spaces of each completed line that counts, ascending.
 * @param {Game} game
 */
export function winningLines(game) {
  const winning = new Set(game.winningSpaces);
  if (winning.size === 0) return [];
  const lines = Array.from({ length: game.lineCount }, (_, line) => game.lineSpaces(line));
  return lines.filter((line) => line.every((space) => winning.has(space)));
}

export class Board {
  #element;
  #grid = document.createElement("div");
  #strokes = document.createElementNS(SVG, "svg");
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #rows = 0;
  #cols = 0;
  #tabStop = 0;

  /**
   * @param {HTMLElement} element
   * @param {(space: number) => void} onPick
   */
  constructor(element, onPick) {
    this.#element = element;
    this.#grid.role = "grid";
    this.#grid.setAttribute("aria-describedby", "keys");
    this.#strokes.ariaHidden = "true";
    element.append(this.#grid, this.#strokes);

    this.#grid.addEventListener("keydown", (event) => this.#navigate(event));
    this.#grid.addEventListener("click", ({ target }) => {
      const space = this.#buttons.findIndex((button) => button === target);
      if (space < 0) return;
      this.moveTo(space);
      onPick(space);
    });
  }

  /**
   * Lays out empty spaces for a new game.
   * @param {Game} game
   */
  layOut({ rows, cols, k }) {
    this.#rows = rows;
    this.#cols = cols;
    this.#buttons = [];
    this.#element.style.setProperty("--rows", String(rows));
    this.#element.style.setProperty("--cols", String(cols));
    this.#strokes.setAttribute("viewBox", `0 0 ${cols} ${rows}`);
    this.#grid.ariaLabel = `Board, ${rows} by ${cols}, ${k} in a row wins`;
    this.#grid.replaceChildren();
    for (let row = 0; row < rows; row++) {
      const rowElement = this.#grid.appendChild(document.createElement("div"));
      rowElement.role = "row";
      for (let col = 0; col < cols; col++) {
        const cell = rowElement.appendChild(document.createElement("div"));
        cell.role = "gridcell";
        const button = cell.appendChild(document.createElement("button"));
        button.tabIndex = -1;
        this.#buttons.push(button);
      }
    }
    this.#tabStop = Math.floor(rows / 2) * cols + Math.floor(cols / 2);
    this.#buttons[this.#tabStop].tabIndex = 0;
  }

  /**
   * @param {Game} game
   * @param {{mover: Mark | null, hint: number | null}} view A pick would make the `mover`'s mark.
   */
  draw(game, { mover, hint }) {
    const lines = winningLines(game);
    const winning = new Set(lines.flat());
    const last = game.history.at(-1);
    this.#element.dataset.mover = mover ?? "empty";
    this.#buttons.forEach((button, space) => {
      const mark = game.markAt(space) ?? "empty";
      const note = winning.has(space) ? ", in the winning line" : space === hint ? ", hint" : "";
      button.dataset.mark = mark;
      button.ariaLabel = `${this.describe(space)}: ${mark}${note}`;
      button.ariaDisabled = String(mark !== "empty" || mover === null);
      button.classList.toggle("winning", winning.has(space));
      button.classList.toggle("hint", space === hint);
      button.classList.toggle("last", space === last);
    });
    this.#strokes.replaceChildren(...lines.map((line) => this.#strokeThrough(line)));
  }

  /**
   * Names a space for people.
   * @param {number} space
   */
  describe(space) {
    const [row, col] = this.#locate(space);
    return `row ${row + 1}, column ${col + 1}`;
  }

  /**
   * Makes a space the board's tab stop, and focuses it.
   * @param {number} space
   */
  moveTo(space) {
    this.#buttons[this.#tabStop].tabIndex = -1;
    this.#tabStop = space;
    this.#buttons[space].tabIndex = 0;
    this.#buttons[space].focus();
  }

  /** @param {number} space */
  #locate(space) {
    return [Math.floor(space / this.#cols), space % this.#cols];
  }

  /** @param {number[]} line */
  #strokeThrough(line) {
    const points = line.map((space) => {
      const [row, col] = this.#locate(space);
      return `${col + 0.5},${row + 0.5}`;
    });
    const stroke = document.createElementNS(SVG, "polyline");
    stroke.setAttribute("points", points.join(" "));
    stroke.setAttribute("pathLength", "1");
    return stroke;
  }

  /** @param {KeyboardEvent} event */
  #navigate(event) {
    const [row, col] = this.#locate(this.#tabStop);
    const [lastRow, lastCol] = [this.#rows - 1, this.#cols - 1];
    const target = {
      ArrowUp: [Math.max(row - 1, 0), col],
      ArrowDown: [Math.min(row + 1, lastRow), col],
      ArrowLeft: [row, Math.max(col - 1, 0)],
      ArrowRight: [row, Math.min(col + 1, lastCol)],
      Home: [event.ctrlKey ? 0 : row, 0],
      End: [event.ctrlKey ? lastRow : row, lastCol],
    }[event.key];
    // With Alt or Command, an arrow belongs to the browser.
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.moveTo(target[0] * this.#cols + target[1]);
  }
}
