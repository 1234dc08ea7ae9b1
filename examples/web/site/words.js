// What the page says about a game.
/** @import { Setup } from "./games.js" */
/** @import { Analysis, Review } from "./findings.js" */
/** @import { Match } from "./match.js" */
/** @import { Remark, Scene } from "./session.js" */
/** @import { Foul, Game, Judgement, Mark, RankedMove } from "./ttt/index.js" */
import { DRAW, LOSS, WIN } from "./findings.js";
import { namedGame, opponentOf, starterOf } from "./games.js";
import { isComputerToMove, KIND_LABELS, lastPositionOf, moveCountOf } from "./match.js";
import { NAME_KEYS, readNote } from "./notes.js";
import { readResult } from "./result.js";
import { foulAt, locate, nameInLayer, nameOf, winningRuns } from "./spaces.js";
import { endOf, isMainLine, stepOf } from "./tree.js";

/** @type {Record<Foul, string>} */
export const FOUL_NAMES = {
  overline: "an overline",
  "two-fours": "two fours",
  "two-threes": "two threes",
};

const NUMBERS = "no one two three four five six seven eight nine ten".split(" ");
const SLIGHT_LEAD = 30;
const LIST = new Intl.ListFormat("en-GB");
const PROVED = new Map([
  [LOSS, "loss"],
  [DRAW, "draw"],
  [WIN, "win"],
]);

/** @param {number} count */
const spelled = (count) => NUMBERS[count] ?? String(count);

/** @param {string} text */
const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** @param {string} text */
export const sentence = (text) => `${capital(text)}.`;

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count || "no"} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Setup} setup */
export function titleOf(setup) {
  const { rows, cols, k, rules } = setup;
  const sides = rules.includes("cube") ? [cols, cols, cols] : [rows, cols];
  return namedGame(setup)?.name ?? `${sides.join("×")}, ${spelled(k)} in a row`;
}

/** @param {Setup} setup */
export function ruleOf(setup) {
  const { k, rules } = setup;
  const parts = [
    rules.includes("gravity") && "marks drop, and",
    rules.includes("exact") && "exactly",
    `${spelled(k)} in a row`,
    rules.includes("misere") ? "loses" : "wins",
  ];
  let rule = parts.filter(Boolean).join(" ");
  if (rules.includes("caro")) rule += ", unless the other side shuts both ends";
  if (rules.includes("exact")) rule += `; ${spelled(k + 1)} do not count`;
  if (rules.includes("cube")) rule += ", within a layer or through them";
  if (rules.includes("renju")) {
    rule += `; ${starterOf(setup)} may not make two threes, two fours or six`;
  }
  if (rules.includes("o-starts")) rule += "; O starts";
  return sentence(rule);
}

/**
 * A proved result, or an estimate as a percentage, which is never 0 or 100.
 * @param {number} score
 */
export function scoreName(score) {
  return PROVED.get(score) ?? `${Math.min(Math.max(Math.round(score / 10), 1), 99)}%`;
}

/**
 * The moves that the side to move has left to make in a proved win or loss, this one included.
 * @param {RankedMove} move
 */
export function distanceOf({ plies }) {
  return plies === null ? null : Math.ceil(plies / 2);
}

/**
 * Such as "win in 3", "draw" or "62%".
 * @param {RankedMove} move
 */
export function valueName(move) {
  const distance = distanceOf(move);
  return distance ? `${scoreName(move.score)} in ${distance}` : scoreName(move.score);
}

/** @param {Match} match @param {Mark} mark */
export function roleOf({ computer, kind, level }, mark) {
  if (computer === null) return `Player ${mark}`;
  if (mark !== computer) return "You";
  return kind === "best" ? `Computer, level ${level}` : `Computer: ${KIND_LABELS[kind]}`;
}

/** @param {Match} match @param {Mark} mark */
function givenName({ line }, mark) {
  return readNote(line[0], NAME_KEYS[mark]).trim();
}

/** @param {Match} match */
export function playersOf(match) {
  const [x, o] = /** @type {const} */ (["X", "O"]).map((mark) => givenName(match, mark));
  if (match.computer === null && !x && !o) return "Two people";
  return `${x || roleOf(match, "X")} v ${o || roleOf(match, "O")}`;
}

/** @param {Match} match @param {Game} game It is over. */
function resultOf(match, { winner }) {
  if (winner === null) return "Draw";
  if (match.computer === null) return `${givenName(match, winner) || winner} wins`;
  return winner === match.computer ? "The computer wins" : "You win";
}

/**
 * The result that a game's file states, such as "B+R", in words, unless its main line shows it.
 * @param {Match} match
 */
export function statedResultOf(match) {
  const result = readResult(match.line[0]);
  if (result === null || endOf(match.line[0]).game().over) return "";
  const { winner, cause } = result;
  if (winner === null) return "Draw";
  const how = { R: " by resignation", T: " on time", F: " by forfeit" }[cause] ?? "";
  return `${givenName(match, winner) || winner} wins${how}`;
}

/** @param {Match} match */
export function summaryOf(match) {
  const game = lastPositionOf(match);
  const stated = isMainLine(match.line) ? statedResultOf(match) : "";
  const state = game.over ? resultOf(match, game) : stated || "Unfinished";
  return `${state}, ${counted(moveCountOf(match), "move")}`;
}

/** @param {Scene} scene */
export function headlineOf({ match, game, remark }) {
  const { computer, view } = match;
  if (game.over) return resultOf(match, game);
  if (isComputerToMove(match)) {
    return remark?.kind === "failed" ? "The computer is stuck" : "Thinking…";
  }
  if (view === "review" || game.turn === computer) {
    const count = moveCountOf(match, match.shown);
    return count === 0 ? "The start" : `Move ${count} of ${moveCountOf(match)}`;
  }
  return computer === null ? `${game.turn} to move` : "Your move";
}

/** @param {Scene} scene */
export function detailOf({ match, game, remark, hint, mistake }) {
  if (hint) return `Try ${nameOf(game, hint.space)}. ${reasonFor(game, hint)}`;
  if (remark) return remarkText(game, remark);
  if (mistake) return mistakeText(game, mistake);
  if (game.over) return endingText(game);

  const last = game.history.at(-1);
  if (last === undefined) return ruleOf(game);
  const played = `${game.markAt(last)} played ${nameOf(game, last)}.`;
  if (game.turn === match.computer && !match.isLive && match.view !== "review") {
    return `${played} Pick a space to move for the computer.`;
  }
  const isDead = game.openLines("X") + game.openLines("O") === 0;
  return isDead ? `${played} No line can be completed now.` : played;
}

/** @param {Game} game */
function endingText(game) {
  if (game.winner === null) return "The board is full.";
  const loser = opponentOf(game.winner);
  const verb = game.rules.includes("misere") ? "lost by making" : "made";
  const runs = winningRuns(game).map((run) => {
    return `${game.markAt(run[0])} ${verb} ${spelled(run.length)} in a row: ${runName(game, run)}.`;
  });
  if (runs.length > 0) return runs.join(" ");
  const last = game.history[game.history.length - 1];
  const foul = /** @type {Foul} */ (game.foul(last));
  return `${loser} played ${nameOf(game, last)}, a foul: ${FOUL_NAMES[foul]}.`;
}

/** @param {Game} game @param {number[]} run */
function runName(game, run) {
  const names = LIST.format(run.map((space) => nameInLayer(game, space)));
  if (!game.rules.includes("cube")) return names;
  const [first, last] = [run[0], run[run.length - 1]].map((space) => locate(game, space).layer + 1);
  return first === last ? `${names} in layer ${first}` : `${names}, from layer ${first} to ${last}`;
}

/** @param {Game} game @param {Judgement} mistake */
function mistakeText(game, { space, score, verdict, bestSpace, bestScore }) {
  const foul = game.over && game.foul(space);
  const outcome = foul ? `a foul: ${FOUL_NAMES[foul]}` : scoreName(score);
  const played = `${game.markAt(space)} played ${nameOf(game, space)} (${outcome})`;
  const better = `Better was ${nameOf(game, bestSpace)} (${scoreName(bestScore)})`;
  return `${played}, ${verdict === "mistake" ? "a mistake" : "the turning point"}. ${better}.`;
}

/** @param {Game} game @param {Remark} remark */
function remarkText(game, remark) {
  switch (remark.kind) {
    case "taken":
      return game.rules.includes("gravity") ? "That column is full." : "That space is taken.";
    case "hint":
      return "Looking for a good move…";
    case "failed":
      return "The engine did not answer. Your game is safe.";
    case "held": {
      const [name, foul] = [nameOf(game, remark.space), foulAt(game, remark.space)];
      if (foul === null) return `Tap ${name} again to play it, or tap another space.`;
      return `${name} loses by a foul: ${FOUL_NAMES[foul]}. Pick it again to play it anyway.`;
    }
  }
}

/** @param {Game} game @param {RankedMove} move */
function reasonFor(game, move) {
  const { space, score } = move;
  const other = opponentOf(/** @type {Mark} */ (game.turn));
  const [made, stopped] = [game.threats()[space], game.threats(other)[space]];
  if (made === "wins") return "It wins.";
  if (stopped === "wins") return `It blocks ${other}, who would win there.`;
  if (score === LOSS) return `Every move loses if ${other} plays well.`;
  if (made === "double") return "It makes two threats at once.";
  if (score === WIN) return `It leads to a forced ${valueName(move)}.`;
  if (stopped === "double") return `It stops ${other} from making two threats there.`;
  if (score === DRAW) return "It holds the draw.";
  return `It gives the best chances, about ${scoreName(score)}.`;
}

/** @param {Mark} mark @param {number} score For that side. */
export function scoreForX(mark, score) {
  return mark === "X" ? score : WIN - score;
}

/** @param {number} score For X. */
export function evaluationText(score) {
  if (score === DRAW) return "A draw with best play";
  const [leader, share] = score > DRAW ? ["X", score] : ["O", WIN - score];
  if (share === WIN) return `A win for ${leader} with best play`;
  return share < DRAW + SLIGHT_LEAD ? "About even" : `${leader} is ahead, ${scoreName(share)}`;
}

/** @param {Analysis} analysis */
export function depthText({ moves, isSettled }) {
  if (isSettled) return "Proved";
  return moves[0].value === "unknown" ? `Depth ${moves[0].depth}…` : "Proving more…";
}

/** @param {Match} match @param {Review} review */
export function reviewText(match, { verdicts, moveCount, isDone }) {
  if (!isDone) return `Judging the moves: ${verdicts.size} of ${moveCount}…`;
  const judged = [...verdicts].map(([node, judgement]) => ({ ...stepOf(node), ...judgement }));
  const mistakes = judged.filter(({ verdict }) => verdict !== "fine");
  const tallies = ["X", "O"].map((side) => {
    const own = mistakes.filter(({ mark }) => mark === side);
    return `${side} made ${counted(own.length, "mistake")}`;
  });
  const tally =
    mistakes.length > 0 ? sentence(LIST.format(tallies)) : "No clear mistake was found.";

  const turning = mistakes.find(({ verdict }) => verdict === "turning-point");
  if (turning) return `${tally} The turning point is move ${turning.moveCount}.`;
  const { winner } = lastPositionOf(match);
  return winner && moveCount > 0
    ? `${tally} ${opponentOf(winner)} was lost from the start.`
    : tally;
}

/**
 * Says which rules a text was read under, when it named none.
 * @param {Match} match
 */
export function assumptionText({ record, setup }) {
  const source = { moves: "list", board: "board" }[String(record.format)];
  const said = `The ${source ?? "file"} names no rules, so it was read as ${titleOf(setup)}.`;
  // A list or a board takes the game in play, whose rule the person knows.
  return source ? said : `${said} ${ruleOf(setup)}`;
}
