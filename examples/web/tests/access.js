// The page by keyboard, by touch, on small screens and through a screen reader.
import assert from "node:assert/strict";
import axe from "axe-core";
import { ALONE, PEOPLE, PHONE, SHORT_PHONE, SIDEWAYS, space } from "./visitor.js";

/** WCAG's ratio, for colours such as "rgb(1, 2, 3)". */
function contrast(...colors) {
  const [dark, light] = colors
    .map((color) => {
      const channels = color.match(/\d+/g).map((text) => text / 255);
      const [r, g, b] = channels.map((c) =>
        c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4,
      );
      return 0.2126 * r + 0.7152 * g + 0.0722 * b;
    })
    .sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

async function assertAxePasses(you) {
  for (const scheme of ["light", "dark"]) {
    await you.useScheme(scheme);
    const faults = await you.page.evaluate(async () => {
      const { violations } = await globalThis.axe.run({ resultTypes: ["violations"] });
      return violations.flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.html}`));
    });
    assert.deepEqual(faults, []);
  }
}

export function accessTests(visit) {
  visit("the keyboard alone plays a game", PEOPLE, async (you) => {
    await you.page.focus("#new-game");
    await you.press("Tab Enter ArrowUp ArrowUp Space Home Enter ArrowDown End ArrowRight Enter");
    await you.press("Tab Enter");
    assert.equal(await you.marks(), "XO..X....");

    await you.follow("game=qubic&computer=none");
    await you.page.focus("#new-game");
    await you.press("Tab PageUp Enter");
    await you.sees("#detail", "X played c4 in layer 2.");
  });

  visit("the keyboard's ghost of a mark leaves the board with it", PEOPLE, async (you) => {
    await you.page.mouse.move(0, 0);
    await you.page.focus("#new-game");
    await you.press("Tab ArrowUp");
    assert.ok(await you.page.$(`${space("b3")}[data-ghost="X"]`));
    await you.press("Tab");
    assert.equal(await you.page.$("#board [data-ghost]"), null);
  });

  const inReview = "game=gomoku&view=review&moves=h8_h9";
  visit("a phone shows every game's name, and a review's steps", inReview, async (you) => {
    await you.page.setViewport(PHONE);
    for (const part of ["#games :first-child", "#own-game", "#board", "#back"]) {
      assert.ok(await you.isInView(part), part);
    }
  });

  visit("a phone fits every shape, and takes taps", PEOPLE, async (you) => {
    await you.page.setViewport(PHONE);
    for (const [shape, corner] of [
      ["rows=26&cols=26&k=5", "z1"],
      ["rows=26&cols=1&k=5", "a1"],
      ["rows=1&cols=26&k=5", "z1"],
      ["rows=25&cols=5&k=4&rules=cube", "e5 in layer 1"],
    ]) {
      await you.follow(`${shape}&computer=none`);
      await you.page.tap(space(corner));
      await you.page.tap("#act");
      await you.sees("#detail", `X played ${corner}.`);
      assert.ok(await you.page.$eval(":root", (root) => root.scrollWidth <= root.clientWidth));
    }
  });

  visit("a big board fills a short phone, and a slip can be corrected", PEOPLE, async (you) => {
    await you.page.setViewport(SHORT_PHONE);
    for (const [game, slip, meant] of [
      ["gomoku", "g8", "h8"],
      ["qubic", "a1 in layer 4", "b1 in layer 4"],
    ]) {
      await you.follow(`game=${game}&computer=none`);
      for (const part of ["#board", "#undo", "#act"]) assert.ok(await you.isInView(part), part);
      assert.ok((await you.page.$eval("#board", ({ offsetWidth }) => offsetWidth)) >= 340);
      await you.page.tap(space(slip));
      await you.page.tap(space(meant));
      assert.deepEqual(await you.spacesWith("empty, chosen"), [meant]);
      assert.doesNotMatch(await you.marks(), /X/);
      await you.page.tap(space(meant));
      await you.sees("#detail", `X played ${meant}.`);
    }
  });

  visit("a notice covers no control on a phone", `${PEOPLE}&moves=b2`, async (you) => {
    await you.page.setViewport(PHONE);
    await you.click('#games [value="gomoku"]');
    for (const part of ["#notice", "#headline", "#board", "#undo", "#act"]) {
      assert.ok(await you.isInView(part), part);
    }
  });

  visit("3x3 needs no scrolling on a phone, upright or sideways", PEOPLE, async (you) => {
    for (const viewport of [PHONE, SIDEWAYS]) {
      await you.page.setViewport(viewport);
      for (const part of ["#board", "#headline", "#undo", "#act", "#new-game"]) {
        assert.ok(await you.isInView(part), `${part} at ${viewport.width}`);
      }
    }
  });

  visit("each level is in view on a phone, and large enough to touch", ALONE, async (you) => {
    await you.page.setViewport(PHONE);
    await you.click("#new-game");
    const sizes = await you.page.$$eval("#level-choices label", (all) =>
      all.map(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight)),
    );
    assert.equal(sizes.filter((size) => size >= 44).length, 10);
    assert.ok(await you.isInView("#level-choices"));
  });

  visit("the last move stands out, light and dark", ALONE, async (you) => {
    for (const game of ["tic-tac-toe", "four-in-a-row", "gomoku", "qubic"]) {
      await you.follow(`game=${game}&computer=none&moves=a1`);
      for (const scheme of ["light", "dark"]) {
        await you.useScheme(scheme);
        const [ring, ...grounds] = await you.page.$eval("#board .last", (last) => [
          getComputedStyle(last).boxShadow,
          getComputedStyle(last).backgroundColor,
          getComputedStyle(document.querySelector("#board polygon")).fill,
        ]);
        for (const ground of grounds) assert.ok(contrast(ring, ground) >= 3, `${game}, ${scheme}`);
      }
    }
  });

  const reviewed = `${PEOPLE}&view=review&shown=2&moves=b2_b3_a1_c3_c2_a3`;
  visit("axe finds no fault in any view or dialog, light or dark", reviewed, async (you) => {
    await you.page.evaluate(axe.source);
    await you.sees("#review-summary", /^X made/);
    await assertAxePasses(you);

    await you.click("#turning-point", "#act");
    await you.fill("#comment", "Better.");
    await you.sees("#depth", "Proved");
    await you.open("(;SZ[3]KR[3:0];B[bb](;W[aa]C[Yes])(;W[ba];B[ba]))(;SZ[3]KR[3:0])");
    await you.click("#analysis");
    await you.sees("#depth", "Proved");
    await you.follow("game=chess");
    await you.earlier();
    await assertAxePasses(you);

    await you.click("#compose");
    await assertAxePasses(you);
    await you.click("#cancel-composing");

    await you.fill("#pasted", "h8 i9");
    for (const [opener, refused] of [["#own-game"], ["#open-game", "#read"], ["#share-game"]]) {
      await you.click(opener);
      if (refused) await you.click(refused);
      await assertAxePasses(you);
      await you.press("Escape");
    }
  });
}
