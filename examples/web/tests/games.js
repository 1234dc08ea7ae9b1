// Each game is played and shown by its rules.
import assert from "node:assert/strict";
import { ALONE, option, PEOPLE, space } from "./visitor.js";

const STROKES = "#board .above polyline";

export function gameTests(visit) {
  visit("each game starts by its name, states its rule and gets a reply", ALONE, async (you) => {
    for (const [id, rule, first] of [
      ["tic-tac-toe", "Three in a row wins.", "b2"],
      ["misere", "Three in a row loses.", "b2"],
      ["four-in-a-row", "Marks drop, and four in a row wins.", "d6"],
      ["gomoku", /^Exactly five in a row wins/, "h8"],
      ["renju", /X may not make two threes/, "h8"],
      ["caro", /unless the other side shuts both ends/, "h8"],
      ["qubic", /through them/, "b2 in layer 2"],
    ]) {
      await you.click(`#games [value="${id}"]`);
      await you.sees("#rule", rule);
      await you.play(first);
      await you.sees("#detail", /^O played/);
      assert.match((await you.marks()).replaceAll(".", ""), /^(XO|OX)$/);
    }
  });

  visit("a win is named, drawn and final", `${PEOPLE}&moves=c3_a3_b2_b3`, async (you) => {
    await you.play("b2");
    await you.sees("#detail", "That space is taken.");
    await you.play("a1", "c1");
    await you.sees("#headline", "X wins");
    await you.sees("#detail", "X made three in a row: c3, b2 and a1.");
    assert.equal(await you.marks(), "OOX.X.X..");

    await you.follow(`${PEOPLE}&moves=b3_b2_c3_c2_a2_b1_a1_c1_a3`);
    assert.equal((await you.page.$$(STROKES)).length, 2);
    await you.follow("game=misere&moves=a1_b2_a2_c3_a3");
    await you.sees("#headline", "The computer wins");
    await you.sees("#detail", /^X lost by making three/);
  });

  const fourWin = "rows=5&cols=5&k=4&computer=none&moves=a1_a2_b1_b2_d1_d2_e1_e3";
  visit("five in a row where four win are all named", fourWin, async (you) => {
    await you.play("c1");
    await you.sees("#detail", "X made five in a row: a1, b1, c1, d1 and e1.");
    assert.deepEqual(await you.spacesWith("in the line"), ["a1", "b1", "c1", "d1", "e1"]);
    assert.equal((await you.page.$$(STROKES)).length, 1);
  });

  const fiveDrops = "game=four-in-a-row&computer=none&moves=a1_a2_a3_a4_a5";
  visit("a mark drops from anywhere in its column", fiveDrops, async (you) => {
    await you.play("a1", "d6", "a3");
    await you.sees("#detail", "That column is full.");
    assert.match(await you.link(), /a5_a6_d1$/);
  });

  const twoThrees = "game=renju&computer=none&moves=h8_a1_i8_c1_g7_e1_g6_k1";
  visit("a foul is named, and played only when picked again", twoThrees, async (you) => {
    assert.deepEqual(await you.spacesWith("foul, two threes"), ["g8"]);
    await you.play("g8");
    await you.sees("#detail", /^g8 loses by a foul: two threes./);
    await you.sees("#headline", "X to move");
    await you.press("Enter");
    await you.sees("#headline", "O wins");
    await you.sees("#detail", "X played g8, a foul: two threes.");
    await you.follow("game=renju&computer=none&moves=a8_a1_b8_c1_c8_e1_e8_g1_f8_k1_d8");
    await you.sees("#detail", "X played d8, a foul: an overline.");
  });

  const diagonal = "game=qubic&computer=none&moves=a16_b16_b11_c16_c6_d9_d1";
  visit("a line through a cube is straight on the screen", diagonal, async (you) => {
    await you.sees("#detail", "X made four in a row: a4, b3, c2 and d1, from layer 1 to 4.");
    const [a, b, c, d] = await you.page.$$eval("#board .winning", (all) =>
      all.map((button) => button.getBoundingClientRect().toJSON()),
    );
    for (const axis of ["x", "y"]) {
      assert.ok(Math.abs(b[axis] - a[axis] - (c[axis] - b[axis])) < 1);
      assert.ok(Math.abs(b[axis] - a[axis] - (d[axis] - c[axis])) < 1);
    }
    await you.follow("game=qubic&computer=none&moves=a1_a2_b1_b2_c1_c2_d1");
    await you.sees("#detail", "X made four in a row: a1, b1, c1 and d1 in layer 4.");
  });

  visit("the computer can start, and undo and redo go by a person's turns", ALONE, async (you) => {
    await you.click("#new-game", option("first", "computer"), option("level", 10), "#start");
    await you.sees("#detail", /^X played/);
    await you.sees("#x-role", "Computer, level 10");
    const opening = await you.marks();
    await you.click("#undo", '#board [data-mark=""]');
    await you.eventually(async () => assert.match(await you.marks(), /X.*X/));
    const later = await you.marks();
    await you.click("#undo");
    assert.equal(await you.marks(), opening);
    await you.click("#redo");
    assert.equal(await you.marks(), later);
  });

  visit("the computer takes over a game", `${PEOPLE}&moves=a3_a2_b3_b2_c1`, async (you) => {
    await you.click("#players", option("first", "person"), option("level", 1), "#start");
    await you.sees("#headline", "The computer wins");
    assert.equal(await you.marks(), "XX.OOO..X");
    await you.click("#act");
    assert.equal(await you.link(), "game=tic-tac-toe&computer=O&level=1");
  });

  visit("a change of sides says that they swap", `${ALONE}&moves=b2_a3`, async (you) => {
    await you.click("#players");
    assert.deepEqual(await you.texts("#first label"), ["You play X", "You play O", "Two people"]);
    await you.click(option("first", "computer"));
    await you.sees(
      "#hand-over",
      "The sides swap: the computer takes over your X marks, and you play O.",
    );
    await you.sees("#start", "Swap sides");
    await you.click("#start");
    await you.sees("#o-role", "You");
  });

  const oStarts = "rows=4&cols=4&k=3&rules=o-starts&computer=X";
  visit("whoever started starts the next game too", oStarts, async (you) => {
    await you.sees("#rule", "Three in a row wins; O starts.");
    await you.click('#games [value="misere"]');
    assert.equal(await you.link(), "game=misere&computer=O&level=4");
  });

  visit("every other engine replies too", ALONE, async (you) => {
    for (const kind of ["mcts", "rules", "random"]) {
      await you.click("#new-game");
      await you.page.select("#kind", kind);
      await you.sees("#levels", "(hidden)");
      await you.click("#start");
      await you.play("b2");
      await you.sees("#detail", /^O played/);
      assert.match(await you.link(), new RegExp(`engine=${kind}`));
    }
  });

  visit("a turn changes no space but those of its moves", "game=gomoku", async (you) => {
    await you.page.mouse.move(0, 0);
    await you.page.$eval("#board", (board) => {
      globalThis.changed = new Set();
      const note = ({ target, attributeName, oldValue }) => {
        if (target.getAttribute(attributeName) !== oldValue) globalThis.changed.add(target);
      };
      const observer = new MutationObserver((records) => records.forEach(note));
      observer.observe(board, { subtree: true, attributeOldValue: true });
    });
    await you.page.focus(space("h8"));
    await you.press("Enter");
    await you.sees("#detail", /^O played/);
    const changed = await you.page.evaluate(() =>
      [...globalThis.changed].map(({ role, dataset }) => dataset.mark ?? role).sort(),
    );
    assert.deepEqual(changed, ["O", "X", "grid"]);
  });

  visit("a double click makes one mark", PEOPLE, async (you) => {
    await you.page.click(space("b2"), { count: 2 });
    await you.sees("#detail", "X played b2.");
    await you.follow("game=four-in-a-row&computer=none");
    await you.page.click(space("a6"), { count: 2 });
    assert.match(await you.link(), /moves=a1$/);
  });

  visit("quick taps on two spaces are two moves", PEOPLE, async (you) => {
    // A phone counts the second as part of a double tap, which no driver of a browser can make.
    for (const [name, detail] of [
      ["a1", 1],
      ["b1", 2],
    ]) {
      const tap = (button, detail) =>
        button.dispatchEvent(new MouseEvent("click", { detail, bubbles: true }));
      await you.page.$eval(space(name), tap, detail);
    }
    assert.equal(await you.marks(), "......XO.");
  });

  visit("a click straight after typing a shape makes a mark", PEOPLE, async (you) => {
    await you.click("#own-game", option("rules", "misere"));
    await you.type("#rows", 4);
    await you.press("Enter");
    await you.play("a1");
    assert.equal(await you.link(), "rows=4&cols=5&k=4&rules=misere&computer=none&level=4&moves=a1");
  });
}
