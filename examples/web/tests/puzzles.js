// Composed positions, opened or set up on the board.
import assert from "node:assert/strict";
import { ALONE, PEOPLE } from "./visitor.js";

const choice = (name, value) => `#composer input[name="${name}"][value="${value}"]`;

export function puzzleTests(visit) {
  visit(
    "a file of puzzles opens at each one's start, without its solution",
    PEOPLE,
    async (you) => {
      await you.open(
        "(;SZ[3]KR[3:0]AB[aa][ba]PL[B];B[ca])(;SZ[3]KR[3:0]GN[Second]AW[ac][bc][bb]PL[W];W[cc])",
      );
      assert.equal(await you.marks(), "XX.......");
      await you.sees("#moves", "(hidden)");
      await you.page.select("#collection", "Game 2: Second");
      await you.follow(await you.link());
      await you.sees("#headline", "O to move");
      assert.equal(await you.marks(), "....O.OO.");
      await you.click("#reveal");
      await you.sees("#headline", "O wins");
      await you.sees("#moves", "c1");

      await you.open("XX./.../... X to move");
      await you.play("c3");
      await you.sees("#headline", "X wins");
    },
  );

  visit(
    "a position can be set up, and played against the computer",
    `${ALONE}&moves=b2_a3`,
    async (you) => {
      await you.click("#compose", "#clear-board", "#cancel-composing");
      assert.equal(await you.marks(), "O...X....");

      await you.click("#compose", choice("brush", "O"));
      await you.play("b3", "c3");
      await you.click(choice("turn", "O"), "#composed");
      await you.sees("#detail", /^That game is already over/);
      await you.play("c3");
      await you.click("#composed");
      await you.sees("#o-role", "You");
      await you.follow(await you.link());
      assert.equal(await you.marks(), "OO..X....");
      await you.play("c3");
      await you.sees("#headline", "You win");
      assert.match((await you.earlier()).at(-1), /Unfinished, 2 moves$/);
    },
  );

  visit(
    "marks that are set up drop, under gravity",
    "game=four-in-a-row&moves=a1_a2",
    async (you) => {
      await you.click("#compose", choice("brush", "X"));
      await you.play("a1", "g6");
      assert.match(await you.marks(), /^\.{35}O\.{5}X$/);
    },
  );

  visit("an empty board that is set up keeps its side to move", PEOPLE, async (you) => {
    await you.click("#compose", choice("turn", "O"), "#composed");
    await you.play("b2");
    await you.follow(await you.link());
    assert.equal(await you.marks(), "....O....");
  });

  visit("a wrong try leaves a puzzle's solution hidden", PEOPLE, async (you) => {
    const puzzle = "(;SZ[3]KR[3:0]AB[aa][ba]PL[B];B[ca])";
    await you.open(puzzle);
    await you.play("b2");
    await you.sees("#moves", "(hidden)");
    await you.click("#reveal");
    assert.deepEqual([await you.marks(), await you.moves()], ["XXX......", "c3 (b2)"]);

    await you.open(puzzle);
    await you.sees("#moves", "(hidden)");
    await you.play("c3");
    await you.sees("#moves", "c3");
  });

  visit("a puzzle may be set up below its root", PEOPLE, async (you) => {
    await you.open("(;SZ[3]KR[3:0];AB[aa][ba]PL[B]C[X wins.];;B[ca])");
    assert.deepEqual([await you.marks(), await you.value("#comment")], ["XX.......", "X wins."]);
    await you.sees("#moves", "(hidden)");
    await you.click("#reveal");
    await you.sees("#moves", /c3$/);
  });
}
