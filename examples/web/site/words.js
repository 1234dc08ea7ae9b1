// What the page says about a game.
/** @import { Setup } from "./games.js" */
/** @import { ScoredMove, Verdict } from "./judge.js" */
/** @import { Match } from "./match.js" */
/** @import { Remark, Scene } from "./session.js" */
/** @import { Game, Mark } from "./ttt/index.js" */
import { namedGame, starterOf } from "./games.js";
import { bestFew, DRAW, LOSS, WIN } from "./judge.js";
import { isComputerToMove, KIND_LABELS, lastPositionOf, opponentOf } from "./match.js";
import { locate, nameInLayer, nameOf, winningRuns } from "./spaces.js";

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

/** @param {Match} match @param {Mark} mark */
export function playerName({ computer, kind, level }, mark) {
  if (computer === null) return `Player ${mark}`;
  if (mark !== computer) return "You";
  return kind === "best" ? `Computer, level ${level}` : `Computer: ${KIND_LABELS[kind]}`;
}

/** @param {Match} match @param {Game} game It is over. */
function resultOf({ computer }, { winner }) {
  if (winner === null) return "Draw";
  if (computer === null) return `${winner} wins`;
  return winner === computer ? "The computer wins" : "You win";
}

/** @param {Match} match */
export function summaryOf(match) {
  const game = lastPositionOf(match);
  const state = game.over ? resultOf(match, game) : "Unfinished";
  return `${state}, ${counted(match.moves.length, "move")}`;
}

/** @param {Scene} scene */
export function headlineOf({ match, game, remark }) {
  const { shown, moves, computer, view } = match;
  if (game.over) return resultOf(match, game);
  if (isComputerToMove(match)) {
    return remark?.kind === "failed" ? "The computer is stuck" : "Thinking…";
  }
  if (view === "review" || game.turn === computer) {
    return shown === 0 ? "The start" : `Move ${shown} of ${moves.length}`;
  }
  return computer === null ? `${game.turn} to move` : "Your move";
}

/** @param {Scene} scene */
export function detailOf({ match, game, remark, verdicts }) {
  if (remark) return remarkText(game, remark);
  const verdict = verdicts?.[match.shown - 1];
  if (verdict?.better) return mistakeText(game, verdict, verdict.better);
  if (game.over) return endingText(game);

  const last = game.history.at(-1);
  if (last === undefined) return ruleOf(game);
  const played = `${game.markAt(last)} played ${nameOf(game, last)}.`;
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
  return `${loser} played ${nameOf(game, game.history[game.history.length - 1])}, a foul.`;
}

/** @param {Game} game @param {number[]} run */
function runName(game, run) {
  const names = LIST.format(run.map((space) => nameInLayer(game, space)));
  if (!game.rules.includes("cube")) return names;
  const [first, last] = [run[0], run[run.length - 1]].map((space) => locate(game, space).layer + 1);
  return first === last ? `${names} in layer ${first}` : `${names}, from layer ${first} to ${last}`;
}

/** @param {Game} game @param {ScoredMove} move */
function scoredName(game, { space, score }) {
  return `${nameOf(game, space)} (${scoreName(score)})`;
}

/** @param {Game} game @param {Verdict} verdict @param {ScoredMove} better */
function mistakeText(game, verdict, better) {
  const played = `${verdict.mark} played ${scoredName(game, verdict)}, a mistake.`;
  return `${played} Better was ${scoredName(game, better)}.`;
}

/** @param {Game} game @param {Remark} remark */
function remarkText(game, remark) {
  switch (remark.kind) {
    case "taken":
      return game.rules.includes("gravity") ? "That column is full." : "That space is taken.";
    case "seeking":
      return "Looking for a good move…";
    case "failed":
      return "The engine did not answer. Your game is safe.";
    case "foul":
      return `${nameOf(game, remark.space)} is a foul, and loses. Pick it again to play it anyway.`;
    case "hint":
      return `Try ${nameOf(game, remark.space)}. ${reasonFor(game, remark)}`;
  }
}

/** @param {Game} game @param {ScoredMove} move */
function reasonFor(game, { space, score }) {
  const other = opponentOf(/** @type {Mark} */ (game.turn));
  const [made, stopped] = [game.threats()[space], game.threats(other)[space]];
  if (made === "wins") return "It wins.";
  if (stopped === "wins") return `It blocks ${other}, who would win there.`;
  if (score === LOSS) return `Every move loses if ${other} plays well.`;
  if (made === "double") return "It makes two threats at once.";
  if (score === WIN) return "It leads to a forced win.";
  if (stopped === "double") return `It stops ${other} from making two threats there.`;
  if (score === DRAW) return "It holds the draw.";
  return `It gives the best chances, about ${scoreName(score)}.`;
}

/** @param {number} score For X. */
export function evaluationText(score) {
  if (score === DRAW) return "A draw with best play";
  const [leader, share] = score > DRAW ? ["X", score] : ["O", WIN - score];
  if (share === WIN) return `A win for ${leader} with best play`;
  return share < DRAW + SLIGHT_LEAD ? "About even" : `${leader} is ahead, ${scoreName(share)}`;
}

/** @param {Game} game @param {ScoredMove[]} ranking */
export function bestMovesText(game, ranking) {
  if (ranking.length === 0) return "";
  const best = bestFew(ranking).map((move) => scoredName(game, move));
  if (best.length === 0) return `Every move of ${game.turn} loses`;
  return `Best for ${game.turn}: ${best.join(", ")}`;
}

/** @param {Match} match @param {Verdict[]} verdicts */
export function reviewText({ moves }, verdicts) {
  if (verdicts.length < moves.length) {
    return `Judging move ${verdicts.length + 1} of ${moves.length}…`;
  }
  if (!verdicts.some(({ better }) => better)) return "No clear mistake was found.";
  const tallies = ["X", "O"].map((side) => {
    const mistakes = verdicts.filter(({ mark, better }) => mark === side && better);
    return `${side} made ${counted(mistakes.length, "mistake")}`;
  });
  return sentence(LIST.format(tallies));
}
