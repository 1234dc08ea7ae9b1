// What the board shows of a scene: the marks, and the role and the score of each space.
/** @import { Setup } from "./games.js" */
/** @import { Scene } from "./session.js" */
/** @import { Mark, RankedMove } from "./ttt/index.js" */
import { bestFew } from "./findings.js";
import { isComputerToMove } from "./match.js";
import { foulAt, targetsOf, winningRuns } from "./spaces.js";
import { FOUL_NAMES } from "./words.js";

/** @typedef {{name: string, spoken: string}} Role Its name is a class of the space's button. */
/**
 * @typedef {object} Picture
 * @property {Setup} setup
 * @property {(Mark | null)[]} marks
 * @property {Mark | null} mover The side whose mark a pick would make.
 * @property {(number | null)[]} targets For each space, the one that picking it would change.
 * @property {Role[][]} [roles]
 * @property {RankedMove[]} [scored]
 * @property {number[][]} [runs] The lines to strike through.
 */

/**
 * @param {Scene} scene
 * @returns {Picture}
 */
export function pictureOf({ match, game, remark, analysis, hint, mistake }) {
  const runs = winningRuns(game);
  const moves = analysis?.moves ?? [];
  const isEveryMove = moves.length === game.legalSpaces.length;
  const scored = isEveryMove ? moves : bestFew(moves);
  const best = moves.filter(
    ({ score, plies, value }) =>
      value !== "loss" && score === moves[0].score && plies === moves[0].plies,
  );

  /** @type {Role[][]} */
  const roles = game.board.map(() => []);
  /** @type {(name: string, spoken: string, ...spaces: (number | undefined)[]) => void} */
  const give = (name, spoken, ...spaces) => {
    for (const space of spaces) if (space !== undefined) roles[space].push({ name, spoken });
  };
  give("last", "last move", game.history.at(-1));
  give("winning", "in the line", ...new Set(runs.flat()));
  for (const space of game.rules.includes("renju") ? game.legalSpaces : []) {
    const foul = foulAt(game, space);
    if (foul) give("foul", `foul, ${FOUL_NAMES[foul]}`, space);
  }
  give("held", "chosen", remark?.kind === "held" ? remark.space : undefined);
  give("hint", "hint", hint?.space);
  give("mistake", mistake?.verdict === "mistake" ? "mistake" : "turning point", mistake?.space);
  give("better", "better move", mistake?.bestSpace);
  give("best", "best move", ...best.map(({ space }) => space));

  const mover = isComputerToMove(match) ? null : game.turn;
  const targets = targetsOf(game);
  if (mistake) targets[mistake.bestSpace] = mistake.bestSpace;
  return { setup: match.setup, marks: game.board, mover, targets, roles, scored, runs };
}
