// Draws what the engine makes of the game: an analysis's bar and lines, or a review's chart.
/** @import { Analysis, Review } from "./findings.js" */
/** @import { Match } from "./match.js" */
/** @import { Scene } from "./session.js" */
/** @import { Game, Mark } from "./ttt/index.js" */
import { byId, enable, html, onPress, setText, svg, withNumbers } from "./dom.js";
import { BEST_FEW, bestFew, DRAW, WIN } from "./findings.js";
import { nameOf } from "./spaces.js";
import { stepOf } from "./tree.js";
import { depthText, evaluationText, reviewText, scoreForX, valueName } from "./words.js";

/** More of a line than this does not fit its row. */
const LINE_MOVES = 8;

export class Insight {
  /** Their buttons are reused, so that one keeps the focus while the analysis deepens. */
  #rows;
  #lastPlace = 0;
  /** @type {Record<string, number | undefined>} The place in the line to which each button goes. */
  #goals = {};

  /**
   * @param {(place: number) => void} show
   * @param {(space: number) => void} play
   */
  constructor(show, play) {
    this.#rows = Array.from({ length: BEST_FEW }, () => {
      const button = html("button", {}, html("b"), " ", html("span"));
      button.onclick = () => play(Number(button.value));
      byId("lines").append(html("li", {}, button));
      return button;
    });
    const chart = byId("chart");
    chart.addEventListener("click", ({ clientX }) => {
      const { left, width } = chart.getBoundingClientRect();
      show(Math.round(((clientX - left) / width) * this.#lastPlace));
    });
    for (const id of ["next-mistake", "turning-point"]) {
      onPress(id, () => show(this.#goals[id] ?? 0));
    }
  }

  /** @param {Scene} scene */
  draw({ match, game, analysis, review }) {
    byId("analysis-part").hidden = match.view !== "analysis";
    byId("review-part").hidden = review === undefined;
    if (match.view === "analysis") this.#drawAnalysis(game, analysis);
    if (review) this.#drawReview(match, review);
  }

  /**
   * @param {Game} game
   * @param {Analysis | undefined} analysis
   */
  #drawAnalysis(game, analysis) {
    const { turn, winner } = game;
    const moves = bestFew(analysis?.moves ?? []);
    const result = winner === null ? DRAW : scoreForX(winner, WIN);
    const score = turn === null ? result : moves[0] && scoreForX(turn, moves[0].score);
    // While it waits, the bar stays where it was rather than jump to the middle and back.
    if (score !== undefined) withNumbers(byId("bar"), { share: score / WIN });
    const text = score === undefined ? "Weighing the position…" : evaluationText(score);
    setText(byId("evaluation"), game.over ? "The game is over" : text);
    setText(byId("depth"), analysis ? depthText(analysis) : "");

    this.#rows.forEach((button, rank) => {
      const move = moves.at(rank);
      button.hidden = move === undefined;
      if (move === undefined) return;
      const names = move.line.slice(0, LINE_MOVES).map((space) => nameOf(game, space, "/"));
      button.value = String(move.space);
      button.dataset.mark = turn ?? "";
      setText(button.children[0], valueName(move));
      setText(button.children[1], names.join(" "));
    });
  }

  /**
   * @param {Match} match
   * @param {Review} review
   */
  #drawReview(match, review) {
    const last = (this.#lastPlace = Math.max(match.line.length - 1, 1));
    const points = [...review.verdicts].map(([node, { score, verdict }]) => {
      const { depth: place, mark } = stepOf(node);
      const y = 1 - scoreForX(/** @type {Mark} */ (mark), score) / WIN;
      return { place, verdict, x: place / last, y };
    });
    const mistakes = points.filter(({ verdict }) => verdict !== "fine");
    this.#goals = {
      "next-mistake": (mistakes.find(({ place }) => place > match.shown) ?? mistakes[0])?.place,
      "turning-point": mistakes.find(({ verdict }) => verdict === "turning-point")?.place,
    };
    for (const [id, place] of Object.entries(this.#goals)) enable(id, place !== undefined);
    setText(byId("review-summary"), reviewText(match, review));

    const start = { x: (points[0]?.x ?? 1) - 1 / last, y: 0.5 };
    const outline = [start, ...points, { x: points.at(-1)?.x ?? 1, y: 0.5 }];
    const area = { points: outline.map(({ x, y }) => `${x},${y}`).join(" ") };
    // Each side's half shows its own part of the one area, in its own colour.
    const halves = ["X", "O"].map((mark, half) => {
      const viewBox = `0 ${half / 2} 1 0.5`;
      const part = svg("svg", { viewBox, preserveAspectRatio: "none", "data-mark": mark });
      part.append(svg("polygon", area));
      return part;
    });
    byId("chart").replaceChildren(
      ...halves,
      withNumbers(html("i", { className: "cursor" }), { x: match.shown / last }),
      ...mistakes.map(({ verdict, x, y }) =>
        withNumbers(html("i", { className: verdict }), { x, y }),
      ),
    );
  }
}
