// Plays the current match: it takes a person's picks, and gives the engine its next job.
/** @import { Analysis, Review } from "./findings.js" */
/** @import { Keeper } from "./keeper.js" */
/** @import { Match } from "./match.js" */
/** @import { Game, Judgement, RankedMove, RecordNode } from "./ttt/index.js" */
import { Engine } from "./engine.js";
import { BEST_FEW, FEW_MOVES, Findings } from "./findings.js";
import { isComputerToMove, lastPositionOf, positionOf, showing, withMove } from "./match.js";
import { foulAt, targetsOf } from "./spaces.js";

/**
 * What the page has to say, until another position is shown. A space that is `held` is played when
 * it is picked again.
 * @typedef {{kind: "taken" | "hint"}
 *   | {kind: "failed", wasHint: boolean}
 *   | {kind: "held", space: number}} Remark
 */
/**
 * All that there is to draw. It lacks what the view does not show or the engine has yet to find.
 * @typedef {object} Scene
 * @property {Match} match
 * @property {Game} game The position that is shown.
 * @property {Remark | null} remark
 * @property {Analysis} [analysis]
 * @property {RankedMove} [hint] It is always the analysis's first move.
 * @property {Review} [review]
 * @property {Judgement} [mistake] The review's verdict on the move that is shown, if that was one.
 */
/** @typedef {{search: "choose" | "rank" | "review", subject: string, run: () => Promise<void>}} Job */

const MOVE_MS = 700;
/** An analysis shows something soon, and then goes on in steps that hold up no other job for long. */
const [FIRST_STEP_MS, STEP_MS] = [100, 400];
const HINT_MS = FIRST_STEP_MS + STEP_MS;
const REVIEW_MS = 250;
/** A reply that came at once would be hard to tell from one's own move. */
const LEAST_REPLY_MS = 350;

export class Session {
  #keeper;
  #draw;
  #engine = new Engine();
  #findings = new Findings();
  /** @type {Remark | null} */
  #remark = null;
  /** @type {RecordNode | null} The one that the remark is about. */
  #node = null;
  /** @type {Job | null} */
  #running = null;
  #isPaused = false;

  /**
   * @param {Keeper} keeper
   * @param {(scene: Scene) => void} draw
   */
  constructor(keeper, draw) {
    this.#keeper = keeper;
    this.#draw = draw;
    document.addEventListener("visibilitychange", () => this.proceed());
  }

  /** Draws the match and goes on with it, after any change. */
  proceed() {
    const { line, shown } = this.#keeper.match;
    if (line[shown] !== this.#node) [this.#node, this.#remark] = [line[shown], null];
    const scene = this.#scene();
    if (!this.#isPaused) this.#draw(scene);

    const job = this.#nextJob(scene);
    // The other jobs are short, so they are left to end.
    if (this.#running?.search === "review" && !this.#isWanted(this.#running)) this.#engine.cancel();
    if (job !== null && this.#running === null) this.#run(job);
  }

  /**
   * While the board is used for something else, the match is neither drawn nor played.
   * @param {boolean} isPaused
   */
  pause(isPaused) {
    this.#isPaused = isPaused;
    this.#say(null);
  }

  /**
   * @param {number} picked
   * @param {boolean} isUnsure Whether it may have been a slip, as a tap on a small space may.
   */
  pick(picked, isUnsure) {
    const { match, game, remark, mistake } = this.#scene();
    const space = targetsOf(game)[picked];
    if (mistake && [picked, space].includes(mistake.bestSpace)) return this.playBetter();
    if (game.over || isComputerToMove(match)) return;
    if (space === null) return this.#say({ kind: "taken" });
    const isConfirmed = remark?.kind === "held" && remark.space === space;
    if (!isConfirmed && (isUnsure || foulAt(game, space))) this.#say({ kind: "held", space });
    else this.#keeper.update(withMove(match, space));
  }

  playHeld() {
    if (this.#remark?.kind === "held") this.pick(this.#remark.space, false);
  }

  /** Plays the review's better move in place of the mistake that is shown, as a variation. */
  playBetter() {
    const { match, mistake } = this.#scene();
    if (mistake) this.#keeper.update(withMove(showing(match, match.shown - 1), mistake.bestSpace));
  }

  askForHint() {
    this.#say({ kind: "hint" });
  }

  retry() {
    this.#say(this.#remark?.kind === "failed" && this.#remark.wasHint ? { kind: "hint" } : null);
  }

  /** @param {Remark | null} remark */
  #say(remark) {
    this.#remark = remark;
    this.proceed();
  }

  /** @returns {Scene} */
  #scene() {
    const { match } = this.#keeper;
    const [game, remark] = [positionOf(match), this.#remark];
    const analysis = this.#findings.analysisOf(game);
    const isDeepEnough = analysis && (analysis.isSettled || analysis.milliseconds >= HINT_MS);
    const review = match.view === "review" ? this.#findings.reviewOf(match) : undefined;
    const verdict = match.shown > 0 ? review?.verdicts.get(match.line[match.shown]) : undefined;
    return {
      match,
      game,
      remark,
      analysis: match.view === "analysis" ? analysis : undefined,
      hint: remark?.kind === "hint" && isDeepEnough ? analysis.moves[0] : undefined,
      review,
      mistake: verdict?.verdict === "fine" ? undefined : verdict,
    };
  }

  /**
   * @param {Scene} scene
   * @returns {Job | null}
   */
  #nextJob({ match, game, remark, analysis, hint, review }) {
    if (this.#isPaused || remark?.kind === "failed") return null;
    if (isComputerToMove(match)) return this.#reply(match, game);
    if (remark?.kind === "hint" && !hint) return this.#analyse(game);
    if (review && !review.isDone) return this.#review(lastPositionOf(match).save());
    // An analysis may never end, so it rests while nobody can see it.
    const isWatched = match.view === "analysis" && !document.hidden;
    return isWatched && !game.over && !analysis?.isSettled ? this.#analyse(game) : null;
  }

  /** @param {Job} job */
  #isWanted({ search, subject }) {
    const wanted = this.#nextJob(this.#scene());
    return wanted?.search === search && wanted.subject === subject;
  }

  /** @param {Job} job */
  async #run(job) {
    this.#running = job;
    try {
      await job.run();
    } catch (error) {
      console.error(error);
      this.#remark = { kind: "failed", wasHint: this.#remark?.kind === "hint" };
    }
    this.#running = null;
    this.proceed();
  }

  /**
   * @param {Match} match
   * @param {Game} game
   */
  #reply({ kind, level }, game) {
    const question = { save: game.save(), milliseconds: MOVE_MS, kind, level };
    /** @type {Job} */
    const job = {
      search: "choose",
      subject: JSON.stringify(question),
      run: async () => {
        const [space] = await Promise.all([
          this.#engine.ask("choose", question),
          new Promise((resolve) => setTimeout(resolve, LEAST_REPLY_MS)),
        ]);
        if (space === null || !this.#isWanted(job)) return;
        this.#keeper.update(withMove(this.#keeper.match, space));
      },
    };
    return job;
  }

  /**
   * @param {Game} game
   * @returns {Job}
   */
  #analyse(game) {
    const save = game.save();
    const run = async () => {
      const milliseconds = this.#findings.analysisOf(game) ? STEP_MS : FIRST_STEP_MS;
      const takesAll = game.legalSpaces.length <= FEW_MOVES || game.rules.includes("gravity");
      const count = takesAll ? Infinity : BEST_FEW;
      const moves = await this.#engine.ask("rank", { save, milliseconds, count });
      if (moves) this.#findings.deepen(game, moves, milliseconds);
    };
    return { search: "rank", subject: save, run };
  }

  /**
   * @param {string} save
   * @returns {Job}
   */
  #review(save) {
    const run = async () => {
      const question = { save, milliseconds: REVIEW_MS };
      const judgements = await this.#engine.ask("review", question, (progress) => {
        this.#findings.setReview(save, progress, false);
        this.proceed();
      });
      if (judgements) this.#findings.setReview(save, judgements, true);
    };
    return { search: "review", subject: save, run };
  }
}
