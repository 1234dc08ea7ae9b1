// The names of the C headers' constants. A name's place in its list is its number.

export const MARKS = /** @type {const} */ ([null, "X", "O"]);
export const OUTCOMES = /** @type {const} */ (["in-progress", "x-won", "o-won", "draw"]);
export const THREATS = /** @type {const} */ ([null, "loses", "single", "double", "wins"]);
export const FOULS = /** @type {const} */ ([null, "overline", "two-fours", "two-threes"]);
export const STYLES = /** @type {const} */ (["compact", "grid", "indexed", "gomoku"]);
export const FORMATS = /** @type {const} */ (["sgf", "psq"]);
export const READ_FORMATS = /** @type {const} */ ([...FORMATS, "save", "moves", "board"]);
export const RECORD_INFOS = /** @type {const} */ (["format", "assumed"]);
export const KINDS = /** @type {const} */ (["random", "rules", "best", "mcts"]);
export const VALUES = /** @type {const} */ (["unknown", null, "loss", "draw", "win", "undecided"]);
export const VERDICTS = /** @type {const} */ ([null, "fine", "mistake", "turning-point"]);
export const INFOS = /** @type {const} */ (["score", "value", "depth", "nodes", "plies"]);
export const NOTATIONS = /** @type {const} */ ([
  "index",
  "number",
  "row-letter",
  "col-letter",
  "gomoku",
  "column",
  "column-from-0",
]);

/** By bit. */
export const RULES = /** @type {const} */ ([
  "o-starts",
  "misere",
  "exact",
  "gravity",
  "renju",
  "cube",
  "caro",
]);

/** From -1 downwards. */
export const STATUSES = /** @type {const} */ ([
  "argument",
  "memory",
  "size",
  "space",
  "mark",
  "turn",
  "occupied",
  "game-over",
  "no-history",
  "unreachable",
  "syntax",
  "hook",
  "unsupported",
  "illegal",
  "missing",
]);
