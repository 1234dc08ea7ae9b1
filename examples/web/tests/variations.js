// Variations, comments and names: nothing is erased, and the link and the SGF hold all of it.
import assert from "node:assert/strict";
import { ALONE, move, option, PEOPLE } from "./visitor.js";

const O_WON = `${PEOPLE}&moves=a3_a2_b3_b2_c1_c2`;
const MARKUP = "<img src=x> [é\\] &end 五";

const results = async (you) => (await you.downloads())["tic-tac-toe.sgf"].match(/RE\[.*?\]/g) ?? [];

export function variationTests(visit) {
  visit("a move from an earlier position is a variation", O_WON, async (you) => {
    await you.click("#undo");
    await you.play("c3");
    await you.click(move("2: O a2"));
    await you.play("b2", "c1");
    assert.equal(await you.moves(), "a3 a2 b3 (b2 c1) b2 c1 c2 (c3)");

    // Redo keeps to the variation, and a move that is there already adds nothing.
    await you.click("#undo", "#undo", "#redo");
    await you.play("c1");
    assert.equal(await you.marks(), "X..OX...O");
    await you.click(move("3: X b2"));
    await you.press("ArrowUp End");
    await you.sees("#headline", "O wins");
    assert.equal(await you.moves(), "a3 a2 b3 (b2 c1) b2 c1 c2 (c3)");
  });

  visit("a variation can be promoted, and deleted", `${O_WON}&shown=4`, async (you) => {
    await you.play("c3");
    // From a link, the record has the result that its old main line gave it.
    await you.follow(await you.link());
    await you.click("#promote");
    assert.equal(await you.moves(), "a3 a2 b3 b2 c3 (c1 c2)");
    assert.deepEqual(await results(you), ["RE[B+]"]);

    await you.click(move("5: X c1"), "#prune");
    assert.equal(await you.moves(), "a3 a2 b3 b2 c3");
    await you.click("#notice-action");
    assert.equal(await you.moves(), "a3 a2 b3 b2 c3 (c1 c2)");
  });

  const FOUR_MOVES = ";B[aa];W[ab];B[ba];W[bb]";

  for (const [result, ending, last] of [
    ["W+R", ";B[cc]", "5: X c1"],
    ["W+T", ";B[cc];W[cb]", "6: O c2"],
  ]) {
    visit(`the result ${result} comes back with its line`, PEOPLE, async (you) => {
      await you.open(`(;SZ[3]KR[3:0]RE[${result}]${FOUR_MOVES}(${ending})(;B[ca]))`);
      await you.click(move("5: X c3"), "#promote");
      assert.deepEqual(await results(you), ["RE[B+]"]);
      await you.follow(await you.link());
      await you.click(move(last), "#promote");
      assert.deepEqual(await results(you), [`RE[${result}]`]);
    });
  }

  visit("moves after a resignation make another game of the record", PEOPLE, async (you) => {
    await you.open(`(;SZ[3]KR[3:0]RE[W+R]${FOUR_MOVES})`);
    await you.play("c3");
    await you.sees("#headline", "X wins");
    assert.deepEqual(await you.texts("#collection option"), [
      "Game 1",
      "Game 2: Game 1, played on",
    ]);
    await you.follow(await you.link());
    assert.deepEqual(await results(you), ["RE[W+R]", "RE[B+]"]);
    await you.page.select("#collection", "Game 1");
    await you.sees("#facts", "O wins by resignation");
    assert.equal(await you.moves(), "a3 a2 b3 b2");
  });

  visit("a suspended game goes on, and gets its result", PEOPLE, async (you) => {
    await you.open(`(;SZ[3]KR[3:0]RE[Void]${FOUR_MOVES})`);
    await you.play("c3");
    assert.deepEqual(await results(you), ["RE[B+]"]);
  });

  visit("a move in the root is listed", PEOPLE, async (you) => {
    await you.open("(;SZ[3]KR[3:0]B[bb](;W[aa])(;W[ba]))");
    assert.equal(await you.moves(), "b2 a3 (b3)");
    await you.click(move("1: X b2"));
    assert.equal(await you.marks(), "....X....");
  });

  visit("a comment stays with its move when the computer replies", ALONE, async (you) => {
    // Both happen in one task, so the reply cannot come between them.
    await you.page.$$eval("#board button", (spaces) => {
      spaces[4].click();
      document.getElementById("comment").focus();
    });
    await you.page.keyboard.type("cent");
    await you.sees("#headline", "Your move");
    await you.page.keyboard.type("re");
    assert.match((await you.downloads())["tic-tac-toe.sgf"], /;B\[bb\]C\[centre\];W\[..\]\)/);
    assert.equal(await you.value("#comment"), "");
  });

  visit("forty variations all stay", "game=gomoku&computer=none&moves=h8", async (you) => {
    await you.page.$$eval("#board button", (spaces) => {
      for (const space of spaces.slice(0, 40)) {
        space.click();
        document.getElementById("undo").click();
      }
    });
    await you.follow(await you.link());
    assert.equal((await you.page.$$("#moves button")).length, 41);
  });

  const game = `${ALONE}&moves=b2_a3_c1_a1`;
  visit("a pick at the computer's earlier turn is a variation", `${game}&shown=1`, async (you) => {
    await you.sees("#detail", "X played b2. Pick a space to move for the computer.");
    await you.play("b3");
    await you.sees("#headline", "Your move");
    assert.equal(await you.moves(), "b2 a3 (b3) c1 a1");

    // The computer does not put back a move that is deleted, until it is told to.
    await you.click("#prune");
    await you.sees("#act", "Play on");
    await you.click("#act");
    await you.sees("#detail", /^O played/);
  });

  visit("other players at an earlier move erase no later one", `${game}&shown=2`, async (you) => {
    await you.click("#players", option("first", "computer"), "#start");
    await you.sees("#detail", /^X played/);
    assert.match(await you.moves(), /^b2 a3 c1 (\(\w+\) )?a1$/);
  });

  visit("comments and names are text, and the link and the SGF hold them", O_WON, async (you) => {
    await you.fill("#o-name", MARKUP);
    await you.sees("#headline", `${MARKUP} wins`);
    await you.click("#undo");
    await you.play("c3");
    await you.page.focus("#comment");
    await you.page.keyboard.type("ac");
    await you.press("ArrowLeft b");
    await you.fill("#x-name", "North");

    const [link, files] = [await you.link(), await you.downloads()];
    assert.deepEqual(Object.keys(files), ["tic-tac-toe.sgf"]);
    for (const reopen of [() => you.follow(link), () => you.open(files["tic-tac-toe.sgf"])]) {
      await you.follow("game=renju");
      await reopen();
      await you.click(move("6: O c3, with a comment"));
      assert.equal(await you.moves(), "a3 a2 b3 b2 c1 c2 (c3)");
      const texts = await Promise.all(
        ["#x-name", "#o-name", "#comment"].map((id) => you.value(id)),
      );
      assert.deepEqual(texts, ["North", MARKUP, "abc"]);
    }
    assert.equal(await you.page.$("main img"), null);
  });

  visit("a file's own charset, result and illegal moves are kept", PEOPLE, async (you) => {
    const sgf =
      "(;CA[Shift_JIS]SZ[15]RU[Renju]PB[\x8c\xdc\x95\x5c]DT[2026]RE[B+R]XY[z];B[hh](;W[ig])(;W[hh];B[aa]))";
    await you.click("#open-game");
    await you.chooseFile("game.sgf", Buffer.from(sgf, "latin1"));
    await you.sees("#facts", "2026 · 五表 wins by resignation");
    assert.equal(await you.moves(), "h8 i9 (illegal)");
    await you.fill("#comment", "é");
    const saved = (await you.downloads())["renju.sgf"];
    for (const part of ["CA[UTF-8]", "PB[五表]", "XY[z]", "W[ig]C[é]", "(;W[hh];B[aa])"]) {
      assert.ok(saved.includes(part), part);
    }
  });

  visit(
    "text in a charset that the file does not name is explained, and kept",
    PEOPLE,
    async (you) => {
      await you.sees("#unreadable", "(hidden)");
      await you.click("#open-game");
      await you.chooseFile("game.sgf", Buffer.from("(;SZ[3]KR[3:0]PB[Müller];B[bb])", "latin1"));
      await you.sees("#unreadable", /names no charset/);
      await you.fill("#comment", "é");
      const sgf = new URLSearchParams(await you.link()).get("sgf");
      assert.match(Buffer.from(sgf, "base64url").toString("latin1"), /PB\[Müller\]/);
    },
  );

  visit("a variation that is not followed shows that it forks", PEOPLE, async (you) => {
    await you.open("(;SZ[3]KR[3:0];B[bb](;W[aa])(;W[ba](;B[ca])(;B[cc])))");
    assert.equal(await you.moves(), "b2 a3 (b3 …)");
    await you.click(move("2: O b3"));
    assert.equal(await you.moves(), "b2 a3 (b3 c3 (c1))");
  });
}
