// Hints, analysis and reviews, on positions whose values are proved.
import assert from "node:assert/strict";
import { ALONE, PEOPLE, space } from "./visitor.js";

export function adviceTests(visit) {
  visit("a hint says why, and Enter plays it", PEOPLE, async (you) => {
    for (const [moves, hint] of [
      ["a3_a2_b3_b2", "Try c3. It wins."],
      ["a3_b2_b3", "Try c3. It blocks X, who would win there."],
      ["b2_a2_a1_c3", /It makes two threats at once|It leads to a forced win in 2/],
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
  });

  const opening = "game=gomoku&computer=none&view=analysis&moves=h8";
  visit("the analysis deepens, and a hint is its first move", opening, async (you) => {
    await you.sees("#lines button", /^\d+% [a-o]\d+ [a-o]\d+/);
    assert.equal((await you.page.$$("#board .scored")).length, 3);
    const depth = async () => Number((await you.text("#depth")).match(/\d+/)[0]);
    const first = await depth();
    await you.click("#act");
    await you.sees("#detail", /^Try /);
    await you.eventually(async () => assert.ok((await depth()) > first));
    const [hint, line] = await you.texts("#detail, #lines span");
    assert.equal(hint.match(/^Try (\w+)/)[1], line.split(" ")[0]);
  });

  visit("four in a row gives each column's result and distance", PEOPLE, async (you) => {
    const moves = "d1_d2_e1_c1_c2_b1_e2_f1_e3_e4_d3_a1_c3_b2_f2_b3";
    await you.follow(`game=four-in-a-row&computer=none&view=analysis&moves=${moves}`);
    await you.sees("#depth", "Proved");
    const columns = await you.texts("#board .scored");
    assert.equal(columns.length, 7);
    for (const text of columns) assert.match(text, /^(win|loss)\nin \d+$|^draw$/);
    assert.deepEqual(await you.spacesWith("best move, win in 1"), ["f3"]);
    assert.equal(await you.text(space("f3")), "win\nin 1");
    await you.click("#lines button");
    await you.sees("#headline", "X wins");
  });

  visit("a move that loses is never among the best", PEOPLE, async (you) => {
    await you.follow("rows=5&cols=5&k=4&computer=none&view=analysis&moves=a1_a5_e2_b5_c1_c5");
    await you.sees("#lines span", /^d5/);
    assert.equal((await you.texts("#lines button:not([hidden])")).length, 1);
    assert.deepEqual(await you.spacesWith("loss"), []);

    await you.follow(`${PEOPLE}&view=analysis&moves=b2_a2_a1_c3_c1`);
    await you.sees("#lines b", "loss in 1");
    assert.deepEqual(await you.spacesWith("best move"), []);
  });

  const game = "game=tic-tac-toe&moves=b2_b3_a1_c3_c2_a3";
  visit("a review marks the mistakes, and steps through the game", game, async (you) => {
    await you.click("#review");
    await you.sees(
      "#review-summary",
      "X made 1 mistake and O made 1 mistake. The turning point is move 5.",
    );
    assert.equal((await you.page.$$("#chart :is(.mistake, .turning-point)")).length, 2);
    assert.equal(await you.moves(), "b2 b3? a1 c3 c2?? a3");
    await you.click("#next-mistake");
    await you.sees("#detail", /^O played b3 \(loss\), a mistake. Better was [ac][13] \(draw\).$/);
    assert.equal(await you.marks(), ".O..X....");
    await you.click("#next-mistake");
    await you.sees("#detail", "X played c2 (loss), the turning point. Better was a3 (win).");
    assert.deepEqual(await you.spacesWith("better move"), ["a3"]);

    await you.press("Home ArrowRight");
    await you.sees("#headline", "Move 1 of 6");
    await you.click("#chart");
    await you.sees("#headline", "Move 3 of 6");
    await you.click("#to-end");
    await you.sees("#headline", "The computer wins");
  });

  visit("picking a review's better move plays it as a variation", PEOPLE, async (you) => {
    await you.follow(`${PEOPLE}&view=review&moves=b2_b3_a1_c3_c2_a3`);
    await you.sees("#review-summary", /turning point/);
    await you.click("#turning-point");
    await you.play("a3");
    assert.equal(await you.moves(), "b2 b3 a1 c3 c2 (a3) a3");
    assert.equal(await you.marks(), "XOO.X.X..");

    await you.follow(`${PEOPLE}&view=review&board=XO.%2F.X.%2F...&moves=c1_a1_c3_a2`);
    await you.sees("#review-summary", "No clear mistake was found. O was lost from the start.");
  });

  visit("a review that is left makes way for the game", PEOPLE, async (you) => {
    const moves = [..."abcdefghijklmno"].flatMap((col, at) =>
      [1 + (at % 3), 13 + (at % 3)].map((row) => col + row),
    );
    await you.follow(`game=gomoku&view=review&moves=${moves.join("_")}`);
    await you.sees("#review-summary", /^Judging the moves: [1-9]\d? of 30/);
    await you.page.evaluate(() => {
      const { terminate } = Worker.prototype;
      Worker.prototype.terminate = function () {
        Worker.prototype.terminate = terminate;
        globalThis.isStopped = true;
        this.terminate();
      };
    });
    await you.follow(`${ALONE}&moves=b2`);
    await you.sees("#detail", /^O played/);
    assert.ok(await you.page.evaluate(() => globalThis.isStopped));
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

  const fouled = "game=renju&computer=none&view=review&moves=h8_a1_i8_a3_g9_a5_g10_a7_g8";
  visit("a review names a foul", fouled, async (you) => {
    await you.sees("#detail", /^X played g8 \(a foul: two threes\), the turning point/);
  });
}
