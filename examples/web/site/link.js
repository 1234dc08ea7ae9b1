// A match as the part of a link after the #, such as "v=2&game=renju&level=4&moves=h8_i9&end".
// The links of release 1.1 have neither "v" nor "end", and their other fields mean the same.
/** @import { Setup } from "./games.js" */
/** @import { Match } from "./match.js" */
/** @import { Kind, Rule } from "./ttt/index.js" */
import { checkSetup, checkWhole, gameById, namedGame, RULE_LABELS } from "./games.js";
import { FIRST_PLAYERS, isComposed, KIND_LABELS, lastPositionOf } from "./match.js";
import { matchOf, showing, TOP_LEVEL, VIEWS } from "./match.js";
import { attempt, quote, Refusal } from "./refusal.js";
import { branchesOf, lineAlong } from "./tree.js";
import { Game, GameRecord } from "./ttt/index.js";

/** Browsers refuse an address of about twice this length. */
export const LONGEST_LINK = 500_000;

const VERSION = "2";
/** It closes a link, so that one which is cut anywhere is never taken for a shorter game. */
const END = "&end";
/** It needs no escape in a link. */
const SEPARATOR = "_";
/** A call takes only so many arguments. */
const CHUNK_BYTES = 8192;
const RULES = /** @type {Rule[]} */ (Object.keys(RULE_LABELS));
const KINDS = /** @type {Kind[]} */ (Object.keys(KIND_LABELS));

/** @param {Match} match */
export function writeLink(match) {
  const { record, like, line, shown, computer, kind, level, view } = match;
  const named = namedGame(like);
  const game = isComposed(match) ? null : wholeGameOf(match);
  const fields = {
    v: VERSION,
    ...(named ? { game: named.id } : { ...like, rules: like.rules.join(SEPARATOR) }),
    computer: computer ?? "none",
    engine: kind === "best" ? "" : kind,
    level,
    view: view === "play" ? "" : view,
    nth: line[0] === record.root ? "" : record.roots.indexOf(line[0]) + 1,
    line: branchesOf(line).join(SEPARATOR),
    shown: shown === line.length - 1 ? "" : shown,
    ...(game
      ? { moves: game.formatMoves("gomoku").replaceAll(" ", SEPARATOR) }
      : { sgf: toBase64(record.write()) }),
  };
  const texts = Object.entries(fields).map(([name, value]) => [name, String(value)]);
  return `${new URLSearchParams(texts.filter(([, text]) => text !== ""))}${END}`;
}

/**
 * The game at the end of the line, if the record holds nothing else: no variation, name or comment.
 * @param {Match} match
 */
export function wholeGameOf(match) {
  if (match.record.roots.length > 1) return null;
  const game = lastPositionOf(match);
  const [whole, bare] = [match.record, new GameRecord(game)].map((record) => record.write());
  return whole.length === bare.length && whole.every((byte, at) => byte === bare[at]) ? game : null;
}

/**
 * What a link holds, without the place in it that is shown. Looking around leaves this the same.
 * @param {string} link As `writeLink` gives it.
 */
export function contentOf(link) {
  return link.replace(/&(view|nth|line|shown)=[^&]*/g, "");
}

/**
 * Whether a link has no move, mark or text to lose.
 * @param {string} link As `writeLink` gives it.
 */
export function isBlank(link) {
  return !/&(moves|sgf)=/.test(link);
}

/**
 * Finds the fields of a link in a message, which may have wrapped it and put words around it.
 * @param {string} text
 */
export function findLink(text) {
  const start = /#(?=\w+=)/.exec(text) ?? /https?:\S*#/i.exec(text);
  if (start === null) return null;
  const rest = text
    .slice(start.index + start[0].length)
    .replaceAll("&amp;", "&")
    .replace(/[\r\n][\s>]*/g, "\n");
  const joined = rest.replace(/\s/g, "");
  if (joined.startsWith("v=") && joined.includes(END)) return joined.split(END)[0] + END;

  // Without an end, the link goes on for as long as the pieces look like its fields or its moves.
  const [pieces] = rest.match(
    /^\S*(?:\s+(?!\S*:\/\/)(?=\S*[=&_%])\S+|\n[a-z]?\d+[^\w\s]*(?!\S))*/,
  ) ?? [""];
  const fields = pieces.replace(/\s/g, "").replace(/[^\w./&=%]\W*$/, "");
  return /board=[^&]*$/.test(fields) ? fields : fields.replace(/\.+$/, "");
}

/**
 * Reads a link's fields, or refuses them all.
 * @param {string} text
 * @returns {Match}
 */
export function readLink(text) {
  const fields = new URLSearchParams(text);
  checkWholeLink(text, fields.get("v"));
  const like = readSetup(fields);
  const record = readRecord(fields, like);
  /** @type {(name: string, missing: number, least: number, most: number) => number} */
  const whole = (name, missing, least, most) =>
    checkWhole(`“${name}”`, Number(fields.get(name) ?? missing), least, most);

  const side = oneOf("side", fields.get("computer") ?? "O", ["X", "O", "none"]);
  const players = {
    computer: side === "none" ? null : side,
    kind: oneOf("engine", fields.get("engine") ?? "best", KINDS),
    level: whole("level", FIRST_PLAYERS.level, 1, TOP_LEVEL),
  };
  const { roots } = record;
  const root = roots[whole("nth", 1, 1, roots.length) - 1];
  const match = matchOf(record, players, { like, root });
  const line = lineAlong(root, listOf(fields.get("line")).map(Number));
  if (line === null) throw new Refusal("its game has no such variation");
  const view = oneOf("view", fields.get("view") ?? "play", VIEWS);
  return showing({ ...match, line, view }, whole("shown", line.length - 1, 0, line.length - 1));
}

/**
 * @param {string} text
 * @param {string | null} version
 */
function checkWholeLink(text, version) {
  if (version && version !== VERSION) throw new Refusal("a later version of this page made it");
  // A link of 1.1 shows a cut only if that falls within a field's name, or after a separator.
  const isCut = version === null ? /&\w*$|[=_]$/.test(text) : !text.endsWith(END);
  if (isCut) throw new Refusal("it is cut short, so copy all of it");
}

/**
 * @param {URLSearchParams} fields
 * @returns {Setup}
 */
function readSetup(fields) {
  const id = fields.get("game");
  if (id !== null) {
    const named = gameById(id);
    if (named) return named.setup;
    throw new Refusal(`there is no game ${quote(id)}`);
  }
  if (!fields.has("rows")) throw new Refusal("it names no game");
  const [rows, cols, k] = ["rows", "cols", "k"].map((name) => Number(fields.get(name)));
  const rules = listOf(fields.get("rules")).map((rule) => oneOf("rule", rule, RULES));
  return checkSetup({ rows, cols, k, rules });
}

/**
 * @param {URLSearchParams} fields
 * @param {Setup} setup
 */
function readRecord(fields, setup) {
  const game = new Game(setup);
  const sgf = fields.get("sgf");
  if (sgf !== null) return GameRecord.read(fromBase64(sgf), { like: game });
  if (fields.has("board")) game.parseBoard(fields.get("board") ?? "");
  for (const name of listOf(fields.get("moves"))) {
    const { reason } = attempt(() => game.play(game.parseSpace(name, "gomoku")));
    if (reason === null) continue;
    const move = `move ${game.history.length + 1}, ${quote(name)}`;
    throw new Refusal(`${move}, cannot be played (${reason})`);
  }
  return new GameRecord(game);
}

/**
 * An SGF's brackets would end a link in most messages, and its bytes may be in any charset.
 * @param {Uint8Array} bytes
 */
function toBase64(bytes) {
  let text = "";
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    text += String.fromCharCode(...bytes.subarray(at, at + CHUNK_BYTES));
  }
  return btoa(text).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} text */
function fromBase64(text) {
  try {
    const bytes = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    return Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
  } catch {
    throw new Refusal("its record is damaged");
  }
}

/** @param {string | null} text */
function listOf(text) {
  return text?.split(SEPARATOR).filter(Boolean) ?? [];
}

/**
 * @template {string} T
 * @param {string} what
 * @param {string} text
 * @param {readonly T[]} names
 */
function oneOf(what, text, names) {
  const found = names.find((name) => name === text);
  if (found !== undefined) return found;
  throw new Refusal(`there is no ${what} ${quote(text)}`);
}
