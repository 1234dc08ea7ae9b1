// Matches from what people paste or open. The library tells the formats apart.
/** @import { Setup } from "./games.js" */
/** @import { Match, Players } from "./match.js" */
/** @import { Notation } from "./ttt/index.js" */
import { GAMES } from "./games.js";
import { findLink, readLink } from "./link.js";
import { matchOf, opened } from "./match.js";
import { attempt, Refusal } from "./refusal.js";
import { withoutLayers } from "./spaces.js";
import { Game, GameRecord } from "./ttt/index.js";

/** @typedef {{match: Match, isAssumed: boolean}} Reading Whether the text named no rules. */
/** @typedef {{name: string, match: Match}} Offer */

/** How the library's reason starts if no reader took the text. One reader's complaint follows. */
export const NO_FORMAT = /^the text is in no format [^;]*; /;

/**
 * Reads a link, or anything that the library reads. Whatever the text cannot say comes from the
 * current match. Only a link says who plays, so in the others the computer adds no move.
 * @param {Uint8Array | string} input
 * @param {Match} current
 * @returns {Reading}
 */
export function readMatch(input, current) {
  const { value: match, reason } = attempt(() => readAs(input, current.setup, current));
  if (match !== null) return { match, isAssumed: match.record.rulesAssumed };
  // The library goes first, since a record may have a link among its comments.
  const link = findLink(textOf(input));
  if (link === null) throw new Refusal(reason);
  return { match: readLink(link), isAssumed: false };
}

/**
 * The text as each named game that it fits, but for that of a match.
 * @param {Uint8Array | string} input
 * @param {Match} current
 * @returns {Offer[]}
 */
export function readAsOtherGames(input, current) {
  /** @param {Setup} setup */
  const rulesOf = ({ k, rules }) => [k, ...rules].join();
  return GAMES.flatMap(({ name, setup }) => {
    const { value: match } = attempt(() => readAs(input, setup, current));
    if (match === null) return [];
    // A file has a size of its own, so only the rules that it took show that the game fits.
    const isOther = JSON.stringify(match.setup) !== JSON.stringify(current.setup);
    if (isOther && rulesOf(match.setup) === rulesOf(setup)) return [{ name, match }];
    match.record.free();
    return [];
  });
}

/** @param {Uint8Array | string} input */
function textOf(input) {
  return typeof input === "string" ? input : new TextDecoder().decode(input);
}

/**
 * @param {Uint8Array | string} input
 * @param {Setup} like
 * @param {Players} players
 */
function readAs(input, like, players) {
  /** @type {(text: Uint8Array | string, notation: Notation) => GameRecord} */
  const read = (text, notation) => GameRecord.read(text, { like: new Game(like), notation });
  const readings = [() => read(input, "gomoku")];
  // These two games have a second way to write a move.
  if (like.rules.includes("gravity")) readings.push(() => read(input, "column"));
  if (like.rules.includes("cube")) {
    readings.push(() => read(withoutLayers(like, textOf(input)), "gomoku"));
  }

  const reasons = [];
  for (const reading of readings) {
    const { value: record, reason } = attempt(reading);
    if (record) return opened(matchOf(record, { ...players, computer: null }, { like }));
    reasons.push(reason);
  }
  // Any other reason says more than that the text is in no format.
  const specific = reasons.filter((reason) => !reason?.match(NO_FORMAT));
  throw new Refusal(specific.at(-1) ?? reasons[0] ?? "");
}
