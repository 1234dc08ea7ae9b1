/// <reference lib="esnext.disposable" />

/** The library's version, such as "1.2.0". */
export const version: string;

/** The names that {@link Game.named} takes. A later release may add more at the end. */
export const knownGames: readonly string[];

/** A side. An empty space, and nobody as a turn or a winner, is `null`. */
export type Mark = "X" | "O";

/**
 * A departure from the usual rules.
 *
 * - `o-starts`: O moves first. It goes with every other rule.
 * - `misere`: the side that completes a line loses.
 * - `exact`: a run longer than `k` completes no line.
 * - `gravity`: a mark goes on the bottom row, or on top of another. These three combine freely.
 * - `renju`: the side that starts needs exactly five, and loses by a foul.
 * - `cube`: see {@link Game.cube}. It takes `misere`.
 * - `caro`: `k` marks with an opposing mark at both ends complete no line. It takes `exact`.
 */
export type Rule = "o-starts" | "misere" | "exact" | "gravity" | "renju" | "cube" | "caro";

/** It names the winner, whoever made the last move. */
export type Outcome = "in-progress" | "x-won" | "o-won" | "draw";

/**
 * What marking a space would do for a side. It `loses` at once, by a misère line or a foul; leaves
 * that side a `single` playable space that wins, or with `double` two or more; or `wins` at once.
 */
export type Threat = "loses" | "single" | "double" | "wins";

/** Renju's fouls: a run of more than five, or two fours or two threes made by one mark. */
export type Foul = "overline" | "two-fours" | "two-threes";

/**
 * A way to name a space. Space 1 of 3x3 is "1", "2", "A2", "b1", "b3", "2" and "1" in turn. The last two
 * name a drop into a column, so only a game with gravity has them.
 */
export type Notation =
  "index" | "number" | "row-letter" | "col-letter" | "gomoku" | "column" | "column-from-0";

/** A way to write a board. `compact` is one line, such as "X.O/.X./..O". */
export type Style = "compact" | "grid" | "indexed" | "gomoku";

/** Another program's file: Smart Game Format, or the `.psq` of Piskvork and Gomocup. */
export type Format = "sgf" | "psq";

/**
 * A built-in player. `rules` wins, else blocks, else stays near its marks. `best` is perfect where
 * it can prove a result, and a strong search elsewhere. `mcts` is Monte Carlo tree search.
 */
export type Kind = "random" | "rules" | "best" | "mcts";

/** A result for the side to move. All but `unknown` are proved. */
export type Value = "unknown" | "loss" | "draw" | "win";

/** Why the library refused a call. A later release may add more. */
export type Status =
  | "argument"
  | "memory"
  | "size"
  | "space"
  | "mark"
  | "turn"
  | "occupied"
  | "game-over"
  | "no-history"
  | "unreachable"
  | "syntax"
  | "hook"
  | "unsupported"
  | "illegal"
  | "missing";

/** A string, or the bytes of a file. At most 32 MiB. */
export type TextInput = string | Uint8Array | ArrayBuffer;

/** A call that the library refused. It changed nothing, and its message gives the cause. */
export class TttError extends Error {
  constructor(status: Status, message: string);
  readonly status: Status;
}

export interface Setup {
  /** From 1 to 1024, and by default 3. */
  rows?: number | undefined;
  /** From 1 to 1024, and by default `rows`. */
  cols?: number | undefined;
  /** How many marks in a row make a line. By default the shorter side, or 5 under renju. */
  k?: number | undefined;
  rules?: readonly Rule[] | undefined;
}

/**
 * A board, its rules and its history. A space is `row * cols + col`, from 0 at the top left.
 *
 * Every array that a game gives is a new one, which the caller may keep or change.
 */
export class Game {
  /** Starts on the empty board. Another game will do as the setup, for its shape and rules. */
  constructor(setup?: Setup);
  /**
   * Starts a game in a cube, where `k` is by default `size`. The layers lie one below another, so
   * a space is `(layer * size + row) * size + col`.
   */
  static cube(size: number, setup?: Pick<Setup, "k" | "rules">): Game;
  /** Starts one of {@link knownGames}, such as "renju", in any letter case. */
  static named(name: string): Game;
  /** Reads what {@link Game.save} wrote. */
  static load(text: TextInput): Game;
  /**
   * Reads a `.psq` file, or the main line of an SGF file's first game. The size is the file's, `k`
   * is by default 5, and black is X. `k` and `rules` stand for what the file does not state. A
   * {@link GameRecord} keeps the rest of the file too.
   */
  static importRecord(text: TextInput, setup?: Pick<Setup, "k" | "rules">): Game;

  /** An independent game, history included. */
  copy(): Game;
  /** Gives the memory back now, rather than after garbage collection. Any later use throws. */
  free(): void;
  [Symbol.dispose](): void;

  /** Marks a space. With `mark`, it refuses unless that side is to move. A foul is played. */
  play(space: number, mark?: Mark): void;
  /** Takes back the last move, and returns its space. */
  undo(): number;
  /** Goes back to the empty board. */
  reset(): void;
  /** Sets a position that a legal game could reach, and clears the history. */
  setBoard(marks: readonly (Mark | null)[]): void;
  /**
   * Composes a position, such as a puzzle or a handicap, and clears the history. Each side may have
   * any number of marks, but only the one that is not to move may have lines.
   */
  setPosition(marks: readonly (Mark | null)[], turn: Mark): void;

  readonly rows: number;
  readonly cols: number;
  readonly k: number;
  readonly rules: Rule[];
  /** The one of {@link knownGames} that has this shape and these rules, whoever starts. */
  readonly name: string | null;
  readonly spaceCount: number;
  /** The side to move, or `null` once the game is over. */
  readonly turn: Mark | null;
  /** `null` in progress and in a draw. */
  readonly winner: Mark | null;
  readonly outcome: Outcome;
  readonly over: boolean;
  /** The mark in each space. */
  readonly board: (Mark | null)[];
  /** Ascending, and none once the game is over. */
  readonly legalSpaces: number[];
  /** The spaces played since the board was empty or was set, oldest first. */
  readonly history: number[];
  /** The spaces of all completed lines, ascending: the loser's under misère, none after a foul. */
  readonly winningSpaces: number[];
  markAt(space: number): Mark | null;
  spaceAt(row: number, col: number): number;
  /** Under gravity, the lowest empty space of a column, which counts from 0. */
  dropSpace(col: number): number;

  /** A line is `k` spaces in a row. Rows are numbered first, then columns and diagonals. */
  readonly lineCount: number;
  /** Ascending. */
  lineSpaces(line: number): number[];
  /** How many of a line's spaces hold this mark, or with `null` are empty. */
  lineFactors(line: number, mark: Mark | null): number;
  /** How many lines a side could still complete in the turns that it has left. */
  openLines(mark: Mark): number;
  /** What marking each space would do for a side, by default the side to move. */
  threats(mark?: Mark): (Threat | null)[];
  /**
   * Under renju, the foul that the side that starts would make on an empty space, whoever is to
   * move, or the one that it made there to lose the game. Of several, it is the first.
   */
  foul(space: number): Foul | null;
  /**
   * What a model sees: three planes of 0 and 1, each a byte for each space. They are the marks of
   * the side to move, the other side's, and the legal spaces.
   */
  observe(): Uint8Array;

  /** How many turns and mirrors of the board keep the rules. Symmetry 0 changes nothing. */
  readonly symmetryCount: number;
  /** Where a symmetry takes each space. */
  symmetrySpaces(symmetry: number): number[];
  /**
   * A 64-bit hash of the marks, the shape and the rules, but not of the history. It is the same on
   * every platform and in every release, so it may be stored.
   */
  readonly key: bigint;
  /** One key for the position and all its turns and mirrors. */
  readonly canonicalKey: bigint;
  /** The symmetry that takes this position to the one whose `key` is `canonicalKey`. */
  readonly canonicalSymmetry: number;
  /** The `key` of the position that a symmetry makes of this one. */
  imageKey(symmetry: number): bigint;

  /** Writes the whole game as one line, which every later release loads. */
  save(): string;
  /** Writes an SGF or a `.psq` file, which states `k` and the rules. */
  exportRecord(format: Format): string;
  /** As `setBoard`, from a board in any style or as people type it. */
  parseBoard(text: TextInput): void;
  /** The style is by default `grid`. */
  formatBoard(style?: Style): string;
  /** The notation is by default `row-letter`. */
  parseSpace(text: string, notation?: Notation): number;
  /** The notation is by default `row-letter`. */
  formatSpace(space: number, notation?: Notation): string;
  /**
   * Replaces the game by the empty board and a list of moves, such as "h8 i9" or "4453". There is
   * no default notation, because the same list is a different game in each.
   */
  parseMoves(text: TextInput, notation: Notation): void;
  /** The history, split by blanks. */
  formatMoves(notation: Notation): string;
  /** The board, as a grid. */
  toString(): string;
  /** The save, so that `JSON.stringify` keeps the game. */
  toJSON(): string;
}

export interface ReadOptions {
  /** Gives the shape and the rules that the text does not state. By default 15x15 freestyle. */
  like?: Game | undefined;
  /** That of a list of moves, and by default `gomoku`. */
  notation?: Notation | undefined;
}

/** All that a file holds: its games, their variations, and the names and comments on them. */
export class GameRecord {
  /** Makes a record of one game, whose history is the main line. */
  constructor(game: Game);
  /**
   * Reads an SGF, a `.psq`, a save, a list of moves or a typed board. Give a file as its bytes,
   * since an SGF names its own charset.
   */
  static read(text: TextInput, options?: ReadOptions): GameRecord;
  /** The contents of a file, by default an SGF. A format that cannot hold it all is refused. */
  write(format?: Format): Uint8Array;
  /** That of the text that was read, and `sgf` for a new record. */
  readonly format: Format | "save" | "moves" | "board";
  /** Whether the first game named no rules that the library knows. */
  readonly rulesAssumed: boolean;
  /** The first game's root, which holds its players, its date and its result. */
  readonly root: RecordNode;
  /** The root of each game. */
  readonly roots: RecordNode[];
  /** Adds a game of any shape and rules after the others, and returns its root. */
  addGame(game: Game): RecordNode;
  /** Gives the memory back now, rather than after garbage collection. Its nodes then throw too. */
  free(): void;
  [Symbol.dispose](): void;
}

/**
 * A place in one of a record's games, which may have a move, a set-up and properties. Each place
 * has one object, which keeps its record alive.
 */
export interface RecordNode {
  /** `null` for a root. */
  readonly parent: RecordNode | null;
  /** The main line's comes first, and the others are variations. */
  readonly children: RecordNode[];
  /** This node, and then each first child in turn. */
  mainLine(): RecordNode[];
  /** The space that this node's move marks, if any. */
  readonly space: number | null;
  readonly properties: Properties;
  /** A new game, in the position after this node. It throws if the way here is illegal. */
  game(): Game;
  /** The child in which the side to move marks a space. A new one goes after the others. */
  add(space: number): RecordNode;
  /** Puts this node on its game's main line. */
  promote(): void;
  /** Removes this node, which is no root, and all below it. Any later use of them throws. */
  remove(): void;
}

/**
 * A node's properties, by their SGF names, such as "PB", "RE" and "C". Moves, set-ups and rules
 * belong to the library, so their properties are not listed and cannot be set.
 *
 * A value is decoded by the "CA" of its game's root, or as UTF-8 if there is none, and bytes that
 * do not fit show as U+FFFD. A charset that `TextDecoder` does not know throws a `RangeError`.
 */
export interface Properties {
  keys(): string[];
  has(key: string): boolean;
  /** The first value. */
  get(key: string): string | null;
  getAll(key: string): string[];
  /** Every value, undecoded. */
  getBytes(key: string): Uint8Array[];
  /**
   * Replaces all of a property's values. JavaScript encodes only UTF-8, so under another charset a
   * value must be ASCII or bytes.
   */
  set(key: string, values: TextInput | readonly TextInput[]): void;
  delete(key: string): void;
  /** Each name, with all of its values. */
  [Symbol.iterator](): Iterator<[string, string[]]>;
}

/**
 * The limits of one search. Each is a whole number or `Infinity`, and 0, as at first, is unset.
 *
 * With `nodes` and `milliseconds` both unset, a built-in amount of work applies: a player moves in
 * about a second or less, and a solver gives up after some seconds.
 */
export interface Budget {
  nodes?: number | undefined;
  milliseconds?: number | undefined;
  /** The most bytes of tables. Unset, it is 64 MiB, and far less on a small board. */
  memory?: number | undefined;
}

export interface SolverOptions extends Budget {
  /**
   * Keeps what each search learns for later ones, on any position of the same shape and rules. So
   * short searches add up to a long one. It serves solvers, and `best` at level 10. The tables then
   * stay until `free()`, or until this option is set again, which forgets everything.
   */
  remember?: boolean | undefined;
}

export interface PlayerOptions extends SolverOptions {
  /** How well `best` plays, from 1 to 10, and at first 10. Below 10 it errs as a person does. */
  level?: number | undefined;
  /** The percentage of moves on which it thinks, and at first 100. The others are random. */
  skill?: number | undefined;
  /** The constant of `mcts` in thousandths, up to 100000. 0, as at first, is the built-in one. */
  exploration?: number | undefined;
  /**
   * The milliseconds that the player has left for the whole game, up to 2 ** 31 - 1. Set it before
   * each move, to 1 if time has run out. `choose` and `play` then pick their own time, within any
   * other budget. 0, as at first, is no clock.
   */
  clock?: number | undefined;
  /** The milliseconds that the clock gains with each move. */
  increment?: number | undefined;
}

export interface PlayerSetup extends PlayerOptions {
  /** By default `best`. */
  kind?: Kind | undefined;
  /** It breaks ties. From 0 to `2n ** 64n - 1n`, and by default random. */
  seed?: number | bigint | undefined;
}

export interface SearchOptions {
  /**
   * Runs at least every 4,096 nodes, and stops the search as a spent budget does by returning
   * `true`. It may read the player's `info`, `line`, `ranking` and `judgements`. What it throws
   * reaches the caller.
   */
  onProgress?: ((nodes: number) => boolean | void) | undefined;
}

/** What a player made of a position, for the side to move. */
export interface SearchInfo {
  /**
   * The result to expect, in thousandths of a win. Only a proved win is 1000, and only a proved
   * loss is 0. A proved draw is 500, which no estimate is.
   */
  score: number;
  value: Value;
  /** In plies. */
  depth: number;
  nodes: number;
  /** The distance of a win or a loss, if that is proved too. A win at once is 1. */
  plies: number | null;
}

export interface RankOptions extends SearchOptions {
  /** How many moves to list, if so many are legal. By default 3, and `Infinity` is all. */
  count?: number | undefined;
}

/** One of a position's best moves, described as {@link SearchInfo} does the position. */
export interface RankedMove extends Omit<SearchInfo, "nodes"> {
  space: number;
  /** The play to expect, which starts with `space`. */
  line: number[];
}

/**
 * A `mistake` scores at least 100 less than the best move. The `turning-point` of a won game is the
 * loser's last move that is proved to lose while the best is not.
 */
export type Verdict = "fine" | "mistake" | "turning-point";

/** What a review says of one move. The scores are for the side that moved. */
export interface Judgement {
  /** The move's place in the game's history, from 0. */
  index: number;
  space: number;
  verdict: Verdict;
  score: number;
  /** It is `space`, unless another scores more. */
  bestSpace: number;
  bestScore: number;
}

/** Chooses moves on any shape. A search blocks its thread, so a page runs it in a worker. */
export class Player {
  constructor(setup?: PlayerSetup);
  /** Changes these options, and keeps the others. */
  set(options: PlayerOptions): void;
  /**
   * Gives `best` at level 10 opening moves from every game and variation of a record. If that marks
   * any move with `TE`, those alone count; otherwise all but those marked `BM`. The player keeps its
   * own copy, which steers `choose` and `play` alone. `null` removes it.
   */
  setBook(book: GameRecord | null): void;
  /** Returns a space for the side to move. */
  choose(game: Game, options?: SearchOptions): number;
  /** Chooses a space, marks it and returns it. */
  play(game: Game, options?: SearchOptions): number;
  /**
   * Scores playing on each space, on the scale of {@link SearchInfo.score}, with `null` where it
   * cannot be played. The spaces share one budget. It ignores `level` and `skill`, and changes no
   * later choice unless the player remembers. For `best` and `mcts`.
   */
  scores(game: Game, options?: SearchOptions): (number | null)[];
  /**
   * The best few moves, best first, from the same analysis as `scores`. Proved wins go by their
   * distance, and proved losses by the slowest. For `best` and `mcts`.
   */
  rank(game: Game, options?: RankOptions): RankedMove[];
  /**
   * Judges each move of the game's history, with the budget for each. It works from the last move
   * backwards, so an `onProgress` that stops it leaves out the first ones. For `best` and `mcts`.
   */
  review(game: Game, options?: SearchOptions): Judgement[];
  /**
   * The list of the running or the last `rank`, which at first may be shorter or empty. Any other
   * search empties it.
   */
  readonly ranking: RankedMove[];
  /** The moves that the running or the last `review` has judged, in the order of play. */
  readonly judgements: Judgement[];
  /**
   * Describes the last or the running search. With none, or after a random move, it is 500,
   * `unknown`, 0, 0 and `null`. For `best` and `mcts`.
   */
  readonly info: SearchInfo;
  /** The moves that the same search expects, the player's own first. For `best` and `mcts`. */
  readonly line: number[];
  /** Gives the memory back now, rather than after garbage collection. Any later use throws. */
  free(): void;
  [Symbol.dispose](): void;
}

export interface SolveOptions extends SearchOptions {
  /** Works harder, to find the fastest win or the slowest loss. */
  plies?: boolean | undefined;
}

/** What was not proved, or not asked for, is `null`. */
export interface Solution {
  value: Value;
  /** A move that keeps the value. */
  space: number | null;
  /** How many more moves the game takes, of both sides. */
  plies: number | null;
}

/** What playing on a space is worth to the side to move. */
export interface MoveValue {
  /** It is `undecided` if neither side can force a win within the horizon. */
  value: Value | "undecided";
  /** The distance, if that is proved. A win at once is 1, and a draw takes every empty space. */
  plies: number | null;
}

/** Proves values on any shape, and answers `unknown` when its budget runs out. */
export class Solver {
  constructor(options?: SolverOptions);
  /** Changes these options, and keeps the others. */
  set(options: SolverOptions): void;
  solve(game: Game, options?: SolveOptions): Solution;
  /** The value to the side to move of playing on each space, with `null` where it cannot. */
  analyze(game: Game, options?: SearchOptions): (Value | null)[];
  /**
   * As `analyze`, with distances and a horizon. A space is a `win` or a `loss` if that is forced
   * within `mostPlies`, and otherwise `undecided`. 0, or at least the number of empty spaces, is no
   * horizon, as by default: `draw` then takes that one's place.
   */
  analyzeWithin(game: Game, mostPlies?: number, options?: SearchOptions): (MoveValue | null)[];
  /** The nodes that the last call searched. */
  readonly nodes: number;
  /**
   * Gives the memory back now, rather than after garbage collection. Any later use throws. Only a
   * solver that remembers holds any between calls.
   */
  free(): void;
  [Symbol.dispose](): void;
}
