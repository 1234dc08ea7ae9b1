// Hints, analysis and reviews, on positions whose values are proved.
import assert from "node:assert/strict";
import { PEOPLE } from "./visitor.js";

export function adviceTests(visit) {
  visit("a hint says why, and Enter plays it", PEOPLE, async (you) => {
    for (const [moves, hint] of [
      ["a3_a2_b3_b2", "Try c3. It wins."],
      ["a3_b2_b3", "Try c3. It blocks X, who would win there."],
      ["b2_a2_a1_c3", /It makes two threats at once|It leads to a forced win/],
      ["a1", "Try b2. It holds the draw."],
    ]) {
      await you.follow(`${PEOPLE}&moves=${moves}`);
      await you.click("#act");
      await you.sees("#detail", hint);
    }
    await you.press("Enter");
    assert.equal(await you.marks(), "....O.X..");
  });

  visit("the analysis follows the game", `${PEOPLE}&moves=a1`, async (you) => {
    await you.click("#analysis");
    await you.sees("#evaluation", "A draw with best play");
    assert.deepEqual(await you.spacesWith("best move, draw"), ["b2"]);
    assert.equal((await you.spacesWith("loss")).length, 7);
    await you.play("a2");
    await you.sees("#evaluation", "A win for X with best play");
    assert.equal(await you.page.$eval("#bar", (bar) => bar.style.getPropertyValue("--share")), "1");

    await you.follow("game=gomoku&computer=none&view=analysis&moves=h8_h9");
    await you.sees("#best-moves", /^Best for X: [a-o]\d+ \(/);
    assert.equal((await you.page.$$("#board .scored")).length, 3);
  });

  visit("a move that loses is never among the best", PEOPLE, async (you) => {
    await you.follow("rows=5&cols=5&k=4&computer=none&view=analysis&moves=a1_a5_e2_b5_c1_c5");
    await you.sees("#best-moves", /^Best for X: d5 \(\w+%?\)$/);
    assert.deepEqual(await you.spacesWith("loss"), []);

    await you.follow(`${PEOPLE}&view=analysis&moves=b2_a2_a1_c3_c1`);
    await you.sees("#best-moves", "Every move of O loses");
    assert.deepEqual(await you.spacesWith("best move"), []);
  });

  const game = "game=tic-tac-toe&moves=b2_b3_a1_c3_c2_a3";
  visit("a review marks the mistakes, and steps through the game", game, async (you) => {
    await you.click("#review");
    await you.sees("#review-summary", "X made 1 mistake and O made 1 mistake.");
    assert.equal((await you.page.$$("#chart .mistake")).length, 2);
    await you.click("#next-mistake");
    await you.sees("#detail", /^O played b3 \(loss\), a mistake. Better was [ac][13] \(draw\).$/);
    assert.equal(await you.marks(), ".O..X....");
    await you.click("#next-mistake");
    await you.sees("#detail", "X played c2 (loss), a mistake. Better was a3 (win).");
    assert.deepEqual(await you.spacesWith("better move"), ["a3"]);

    await you.press("Home ArrowRight");
    await you.sees("#headline", "Move 1 of 6");
    await you.click("#chart");
    await you.sees("#headline", "Move 3 of 6");
    await you.click("#to-end");
    await you.sees("#headline", "The computer wins");
  });

  visit("every search has a time limit within a second", "game=gomoku", async (you) => {
    await you.tamper(() => {
      const { postMessage } = Worker.prototype;
      globalThis.questions = [];
      Worker.prototype.postMessage = function (question) {
        globalThis.questions.push(question);
        postMessage.call(this, question);
      };
    });
    await you.play("h8");
    await you.sees("#detail", /^O played/);
    await you.click("#act");
    await you.sees("#detail", /^Try /);
    await you.click("#review");
    await you.sees("#review-summary", /mistake/);
    const questions = await you.page.evaluate(() => globalThis.questions);
    assert.deepEqual([questions[0].level, questions[1].level], [4, undefined]);
    for (const { milliseconds } of questions) assert.ok(milliseconds > 0 && milliseconds < 1000);
  });
}
