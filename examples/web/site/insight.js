// Draws what the engine makes of the game: the evaluation bar, and a review's chart.
/** @import { Verdict } from "./judge.js" */
/** @import { Match } from "./match.js" */
/** @import { Scene } from "./session.js" */
import { byId, enable, html, setText, svg, withNumbers } from "./dom.js";
import { DRAW, scoreForX, WIN } from "./judge.js";
import { bestMovesText, evaluationText, reviewText } from "./words.js";

export class Insight {
  #moveCount = 0;
  #nextMistake = 0;

  /** @param {(count: number) => void} show Shows the position after that many moves. */
  constructor(show) {
    const chart = byId("chart");
    chart.addEventListener("click", ({ clientX }) => {
      const { left, width } = chart.getBoundingClientRect();
      show(Math.round(((clientX - left) / width) * this.#moveCount));
    });
    byId("next-mistake").addEventListener("click", () => {
      if (this.#nextMistake > 0) show(this.#nextMistake);
    });
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { match, game, evaluation, ranking = [], verdicts } = scene;
    byId("insight").hidden = match.view === "play";
    byId("review-part").hidden = verdicts === undefined;

    // While it waits, the bar stays where it was rather than jump to the middle and back.
    if (evaluation !== undefined) withNumbers(byId("bar"), { share: evaluation / WIN });
    const text = evaluation === undefined ? "Weighing the position…" : evaluationText(evaluation);
    setText(byId("evaluation"), game.over ? "The game is over" : text);
    setText(byId("best-moves"), bestMovesText(game, ranking));
    if (verdicts) this.#drawReview(match, verdicts);
  }

  /**
   * @param {Match} match
   * @param {Verdict[]} verdicts
   */
  #drawReview(match, verdicts) {
    const mistakes = verdicts.flatMap(({ better }, index) => (better ? [index + 1] : []));
    this.#moveCount = match.moves.length;
    this.#nextMistake = mistakes.find((count) => count > match.shown) ?? mistakes[0] ?? 0;
    enable("next-mistake", this.#nextMistake > 0);
    setText(byId("review-summary"), reviewText(match, verdicts));

    const scores = [DRAW, ...verdicts.map(({ mark, score }) => scoreForX(mark, score))];
    const points = scores.map((score, count) => ({
      x: count / Math.max(this.#moveCount, 1),
      y: 1 - score / WIN,
    }));
    const outline = [...points, { x: points[verdicts.length].x, y: 0.5 }];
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
      withNumbers(html("i", { className: "cursor" }), {
        x: match.shown / Math.max(this.#moveCount, 1),
      }),
      ...mistakes.map((count) => withNumbers(html("i", { className: "mistake" }), points[count])),
    );
  }
}
