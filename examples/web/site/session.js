// Plays the current match: it takes a person's picks, and gives the engine its next job.
/** @import { ScoredMove, Verdict } from "./judge.js" */
/** @import { Keeper } from "./keeper.js" */
/** @import { Match } from "./match.js" */
/** @import { Game } from "./ttt/index.js" */
import { Engine } from "./engine.js";
import { Judge } from "./judge.js";
import { isComputerToMove, personToMove, positionOf, withMove } from "./match.js";
import { foulsOf, targetsOf } from "./spaces.js";

/**
 * What the page has to say about the position, until the match changes.
 * @typedef {{kind: "taken" | "seeking"}
 *   | {kind: "failed", wasSeeking: boolean}
 *   | {kind: "foul", space: number}
 *   | {kind: "hint"} & ScoredMove} Remark
 */
/**
 * All that there is to draw. It lacks what the view does not show or the engine has yet to find.
 * @typedef {object} Scene
 * @property {Match} match
 * @property {Game} game The position that is shown.
 * @property {Remark | null} remark
 * @property {number} [evaluation] For X.
 * @property {ScoredMove[]} [ranking]
 * @property {Verdict[]} [verdicts]
 */

const MOVE_MS = 700;
const SCORES_MS = 250;
/** A reply that came at once would be hard to tell from one's own move. */
const LEAST_REPLY_MS = 350;

export class Session {
  #keeper;
  #draw;
  #engine = new Engine();
  #judge = new Judge();
  /** @type {Remark | null} */
  #remark = null;
  #isBusy = false;

  /**
   * @param {Keeper} keeper
   * @param {(scene: Scene) => void} draw
   */
  constructor(keeper, draw) {
    this.#keeper = keeper;
    this.#draw = draw;
  }

  /**
   * Draws the match and goes on with it, after any change.
   * @param {Remark | null} remark
   */
  proceed(remark = null) {
    this.#remark = remark;
    const { match } = this.#keeper;
    const game = positionOf(match);
    this.#draw({ match, game, remark, ...this.#insight(match, game) });

    const job = this.#nextJob(match, game);
    if (job !== null && !this.#isBusy && remark?.kind !== "failed") this.#run(job);
  }

  /** @param {number} picked */
  pick(picked) {
    const { match } = this.#keeper;
    if (personToMove(match) === null) return;
    const game = positionOf(match);
    const space = targetsOf(game)[picked];
    const wasWarned = this.#remark?.kind === "foul" && this.#remark.space === space;
    if (space === null) this.proceed({ kind: "taken" });
    else if (foulsOf(game).has(space) && !wasWarned) this.proceed({ kind: "foul", space });
    else this.#keeper.update(withMove(match, space));
  }

  retry() {
    if (this.#remark?.kind === "failed" && this.#remark.wasSeeking) this.askForHint();
    else this.proceed();
  }

  askForHint() {
    if (personToMove(this.#keeper.match) !== null) this.proceed({ kind: "seeking" });
  }

  /**
   * @param {Match} match
   * @param {Game} game
   */
  #insight(match, game) {
    if (match.view === "play") return {};
    // The order matters. The position that is shown must be the first that the judge lacks, and a
    // review may find a proof that changes its evaluation.
    const ranking = this.#judge.ranking(game);
    const detail = match.view === "review" ? { verdicts: this.#judge.review(match) } : { ranking };
    return { ...detail, evaluation: this.#judge.evaluation(game, "X") };
  }

  /**
   * Jobs are short, so none is cancelled: an answer that comes too late is dropped.
   * @param {Match} match
   * @param {Game} game
   */
  #nextJob(match, game) {
    const lacking = this.#judge.takeLacking();
    if (isComputerToMove(match)) return () => this.#reply(match, game);
    if (this.#remark?.kind === "seeking") return () => this.#findHint(game);
    return lacking && (() => this.#score(lacking));
  }

  /** @param {() => Promise<void>} job */
  async #run(job) {
    this.#isBusy = true;
    try {
      await job();
    } catch (error) {
      console.error(error);
      this.#remark = { kind: "failed", wasSeeking: this.#remark?.kind === "seeking" };
    }
    this.#isBusy = false;
    this.proceed(this.#remark);
  }

  /**
   * @param {Match} match
   * @param {Game} game
   */
  async #reply(match, game) {
    const { kind, level } = match;
    const question = { save: game.save(), milliseconds: MOVE_MS, kind, level };
    const [space] = await Promise.all([
      this.#engine.ask("choose", question),
      new Promise((resolve) => setTimeout(resolve, LEAST_REPLY_MS)),
    ]);
    if (this.#keeper.match === match) this.#keeper.update(withMove(match, space));
  }

  /** @param {Game} game */
  async #findHint(game) {
    const request = this.#remark;
    const move = await this.#engine.ask("advise", { save: game.save(), milliseconds: MOVE_MS });
    this.#judge.correct(game, move);
    if (this.#remark === request) this.#remark = { kind: "hint", ...move };
  }

  /** @param {Game} game */
  async #score(game) {
    const question = { save: game.save(), milliseconds: SCORES_MS };
    this.#judge.learn(game, await this.#engine.ask("scores", question));
  }
}
