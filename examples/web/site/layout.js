// Where a board's parts lie, in units of one space's height.
//
// A cube's layers lean back and lie one below another. A space's place is then a linear function
// of its layer, row and column, so every line of the cube is straight on the screen too. An
// upright phone has no height for that, so there the layers lie flat and side by side, as sheets.
/** @import { Setup } from "./games.js" */
import { layersOf, letterOf, locate } from "./spaces.js";

/** @typedef {{x: number, y: number}} Point */

const FLAT = { spaceWidth: 1, slant: 0, gap: 0, left: 0, rimShare: 0.022 };
const CUBE = { spaceWidth: 2.2, slant: 0.7, gap: 0.75, left: 1.2, rimShare: 0.011 };
/** The room around a sheet: for the rim, the labels of rows and columns, and the layer's name. */
const SHEET = { rim: 0.07, margin: 0.5, gap: 0.35, title: 0.55 };
/** From this side on, the marks are stones on the crossings of a grid. */
const STONES_FROM = 9;

export class Layout {
  #setup;
  #layers;
  #measures;
  /** The room for labels. It grows with the board, as the spaces shrink. */
  #margin = 0;

  /** How many layers lie side by side. */
  #abreast = 1;

  /**
   * @param {Setup} setup
   * @param {boolean} isNarrow Whether the screen is an upright phone's.
   */
  constructor(setup, isNarrow) {
    const { rows, cols, rules } = setup;
    const side = Math.max(rows, cols);
    this.look = side >= STONES_FROM ? "stones" : "tiles";
    if (rules.includes("gravity")) this.look = "discs";
    if (rules.includes("cube")) this.look = isNarrow ? "sheets" : "cube";

    this.#setup = setup;
    this.#layers = layersOf(setup);
    this.#measures = this.look === "cube" ? CUBE : FLAT;
    /** How far a tray reaches beyond its spaces. */
    this.rim = side * this.#measures.rimShare;
    this.#margin = this.rim + side * 0.05;
    if (this.look === "sheets") {
      [this.rim, this.#margin] = [SHEET.rim, SHEET.margin];
      this.#abreast = Math.ceil(Math.sqrt(this.#layers.count));
    }
    this.spaceWidth = this.#measures.spaceWidth;
    this.slant = this.#measures.slant;
    this.width = this.#point(this.#abreast - 1, -0.5, cols - 0.5).x + this.rim;
    this.height = this.#point(this.#layers.count - 1, this.#layers.rows - 0.5, 0).y + this.#margin;
  }

  /**
   * Whether a stroke can join a line's spaces. One that runs through sheets would zigzag.
   * @param {number[]} run
   */
  isStraight([first, second]) {
    const [from, to] = [first, second].map((space) => locate(this.#setup, space).layer);
    return this.look !== "sheets" || from === to;
  }

  /** @param {number} space */
  centre(space) {
    const { layer, row, col } = locate(this.#setup, space);
    return this.#point(layer, row, col);
  }

  /** The corners of each layer's spaces. */
  get trays() {
    const [bottom, right] = [this.#layers.rows - 0.5, this.#setup.cols - 0.5];
    return count(this.#layers.count).map((layer) => [
      this.#point(layer, -0.5, -0.5),
      this.#point(layer, -0.5, right),
      this.#point(layer, bottom, right),
      this.#point(layer, bottom, -0.5),
    ]);
  }

  /** The ends of the lines under stones. */
  get gridLines() {
    if (this.look !== "stones") return [];
    const { rows, cols } = this.#setup;
    return [
      ...count(rows).map((row) => [this.#point(0, row, 0), this.#point(0, row, cols - 1)]),
      ...count(cols).map((col) => [this.#point(0, 0, col), this.#point(0, rows - 1, col)]),
    ];
  }

  /** The dots by which players find their way on a grid: near each corner, and in the centre. */
  get stars() {
    const { rows, cols } = this.#setup;
    if (this.look !== "stones" || Math.min(rows, cols) < STONES_FROM) return [];
    const inset = Math.min(rows, cols) < 13 ? 2 : 3;
    const stars = [inset, rows - 1 - inset].flatMap((row) =>
      [inset, cols - 1 - inset].map((col) => this.#point(0, row, col)),
    );
    const hasCentre = rows % 2 === 1 && cols % 2 === 1;
    return hasCentre ? [...stars, this.#point(0, (rows - 1) / 2, (cols - 1) / 2)] : stars;
  }

  /** @returns {(Point & {text: string})[]} */
  get labels() {
    const { count: layers, rows } = this.#layers;
    const away = (this.#margin + this.rim) / 2;
    const lowest = count(layers).slice((Math.ceil(layers / this.#abreast) - 1) * this.#abreast);
    const leftmost = count(layers).filter((layer) => layer % this.#abreast === 0);
    const letters = lowest.flatMap((layer) =>
      count(this.#setup.cols).map((col) => ({
        ...this.#point(layer, rows - 0.5 + away, col),
        text: letterOf(col),
      })),
    );
    const numbers = leftmost.flatMap((layer) =>
      count(rows).map((row) => ({
        ...this.#point(layer, row, -0.5 - away / this.spaceWidth),
        text: String(rows - row),
      })),
    );
    const names = count(layers > 1 ? layers : 0).map((layer) => ({
      ...(this.look === "sheets"
        ? this.#point(layer, -0.5 - SHEET.title / 2, (rows - 1) / 2)
        : { x: this.#measures.left + 0.3, y: this.#point(layer, 0, 0).y }),
      text: `Layer ${layer + 1}`,
    }));
    return [...letters, ...numbers, ...names];
  }

  /**
   * @param {number} layer
   * @param {number} row
   * @param {number} col
   * @returns {Point}
   */
  #point(layer, row, col) {
    const { spaceWidth, slant, gap, left } = this.#measures;
    const { rows } = this.#layers;
    if (this.look === "sheets") {
      return {
        x: this.#margin + (layer % this.#abreast) * (rows + SHEET.gap) + col + 0.5,
        y: SHEET.title + Math.floor(layer / this.#abreast) * (rows + SHEET.title) + row + 0.5,
      };
    }
    return {
      x: left + this.#margin + (col + 0.5) * spaceWidth + (rows - 0.5 - row) * slant,
      y: this.rim + layer * (rows + gap) + row + 0.5,
    };
  }
}

/** @param {number} length */
function count(length) {
  return Array.from({ length }, (_, index) => index);
}
