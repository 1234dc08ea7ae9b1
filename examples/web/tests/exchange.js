// Games that come and go as links, text and files.
import assert from "node:assert/strict";
import { ALONE, PEOPLE } from "./visitor.js";

const GAME = "game=renju&computer=none&level=4&moves=h8_i9";
const MARKUP = "<img src=x>";

export function exchangeTests(visit) {
  visit("a bad link gets its reason as text, and costs no game", GAME, async (you) => {
    for (const [fields, reason] of [
      ["game=<img/src=x>&level=1", /no game “<img\/src=x>”/],
      ["top", /names no game/],
      ["game=gomoku&moves=h8_h8", /move 2, “h8”, cannot be played/],
      [`game=gomoku&moves=${"z".repeat(5000)}`, /move 1, “z{24}…”/],
      ["rows=1000&cols=3&k=3", /rows must be a whole number from 1 to 26/],
      ["rows=9&cols=9&k=5&rules=toString", /no rule “toString”/],
      ["game=misere&level=11", /“level” must be/],
      ["game=misere&shown=1", /“shown” must be/],
      ["game=misere&board=XXX/XX./...", /no game reaches this board/],
      ["game=gomoku&computer=O&level=4&mov", /cut short/],
      ["game=gomoku&computer=O&level=4&shown=", /cut short/],
      ["v=2&game=gomoku&moves=h8_i1", /cut short/],
      ["v=3&game=gomoku&end", /a later version/],
      ["v=2&game=gomoku&line=1&moves=h8&end", /no such variation/],
      ["v=2&game=gomoku&sgf=!&end", /its record is damaged/],
    ]) {
      await you.follow(fields);
      await you.sees("#notice-text", reason);
      assert.equal(await you.link(), GAME);
    }
    await you.load("game=chess");
    await you.sees("#notice-text", "That link was not opened: there is no game “chess”.");
    assert.equal(await you.link(), GAME);
  });

  visit("a link is found in any message, and no cut of it opens", PEOPLE, async (you) => {
    const old = "game=gomoku&computer=none&level=4&moves=h8_i10_j9";
    const wrong = await you.page.evaluate(async (old) => {
      const { findLink, readLink, writeLink } = await import("./link.js");
      const read = (text) => {
        try {
          return writeLink(readLink(findLink(text) ?? ""));
        } catch {
          return null;
        }
      };
      const link = `v=2&${old}&end`;
      const messages = [old, link].flatMap((fields) => {
        const url = `https://example.org/ttt/#${fields}`;
        const wrapped = [...url]
          .slice(8)
          .map((_, at) => `${url.slice(0, at + 8)}\r\n> ${url.slice(at + 8)}`);
        return [
          ...wrapped,
          `Look: ${url}`,
          `See (${url}).`,
          `${url}.\nThanks!`,
          `“${url}” 5 moves`,
          `${url} 5 moves`,
          `<a href="${url.replaceAll("&", "&amp;")}">`,
          `From https://example.org/#top comes ${url}`,
          `${url}\nhttps://example.org/?page=2`,
        ];
      });
      const cuts = [...link].map((_, at) => `#${link.slice(0, at)}`);
      return [...messages.filter((text) => read(text) !== link), ...cuts.filter(read)];
    }, old);
    assert.deepEqual(wrong, []);

    await you.open(`My game: ${you.site.address}#${old.replace("i10", "i1\n0")}`);
    assert.equal(await you.link(), old);
    await you.follow(GAME.replace("_", " _"));
    assert.equal(await you.link(), GAME);
  });

  visit("every kind of text can be pasted", ALONE, async (you) => {
    for (const [text, title, moves, marks] of [
      ["XO.\n.X.\n...", "Tic-tac-toe", "", "XO..X...."],
      ["R1 . . X\nR2 . . .\nR3 . . .", "Tic-tac-toe", "", "..X......"],
      ["1. a1 2. B2", "Tic-tac-toe", "a1 b2"],
      ["ttt1 rows=6 cols=7 k=4 rules=8 moves=38;", "Four in a row", "d1"],
      ["4453", "Four in a row", "d1 d2 e1 c1"],
      ["(;SZ[15]RU[Renju];B[hh];W[ig])", "Renju", "h8 i9"],
      ["localhost:8000/#game=qubic&moves=a1_b1", "4×4×4", "a1/4 b1/4"],
      ["b3/2 d1/4, a4 in layer 1", "4×4×4", "b3/2 d1/4 a4/1"],
      ["(;SZ[9]C[see http://example.org/#game=renju];B[ee])", "9×9, five in a row", "e5"],
    ]) {
      await you.open(text);
      assert.deepEqual([await you.text("#title"), await you.moves()], [title, moves]);
      if (marks) assert.equal(await you.marks(), marks);
    }
  });

  visit("rules that were assumed are stated, and others are offered", ALONE, async (you) => {
    await you.open("(;SZ[15]RU[Caro];B[hh])");
    await you.sees("#title", "Caro");
    await you.sees("#notice", "(hidden)");

    await you.follow(ALONE);
    await you.open("(;SZ[15];B[hh];W[ig])");
    await you.sees(
      "#notice-text",
      "The file names no rules, so it was read as Freestyle gomoku. Five in a row wins.",
    );
    await you.click("#notice-action");
    assert.deepEqual(await you.texts("#offers button"), ["Gomoku", "Renju", "Caro"]);
    await you.click("#offers button:nth-of-type(2)");
    await you.follow(await you.link());
    assert.deepEqual([await you.text("#title"), await you.moves()], ["Renju", "h8 i9"]);
  });

  visit("a list or a board of another game is offered as that", GAME, async (you) => {
    for (const [text, offers, marks] of [
      ["XO./.X./...", ["Tic-tac-toe", "Misère"], /^XO..X....$/],
      ["4453", ["Four in a row"], /O...\.\.OXX\.\.$/],
      ["b3/2", ["4×4×4"], /^.{21}X/],
    ]) {
      await you.open(text);
      await you.sees("#open-error", /^That text was not opened as /);
      assert.deepEqual(await you.texts("#offers button"), offers);
      await you.click("#offers button");
      await you.sees("#title", offers[0]);
      assert.match(await you.marks(), marks);
    }
    await you.open("b5/2");
    await you.sees("#open-error", /“b5\/2” is not in this cube/);
  });

  visit("bad text or a bad file gets its reason, and costs no game", GAME, async (you) => {
    await you.click("#open-game");
    for (const [text, reason] of [
      [" ", /is empty/],
      [MARKUP, /in no format/],
      ["ttt1 rows=3 cols=3 k=3 rules=0 moves=4,0", /^That text was not opened: ./],
      ["ttt1 rows=99 cols=99 k=5 rules=0 moves=;", /from 1 to 26/],
      ["h8 h8", /move 2/],
    ]) {
      await you.paste(text);
      await you.sees("#open-error", reason);
    }
    await you.chooseFile("<b>cut.sgf", "(;SZ[15];B[hh");
    await you.sees("#open-error", /^<b>cut.sgf was not opened: ./);
    await you.chooseFile("huge.psq", Buffer.alloc(5 * 2 ** 20));
    await you.sees("#open-error", /larger than 4 MiB/);
    assert.equal(await you.link(), GAME);
  });

  visit("Copy copies, or says how to where the browser refuses", GAME, async (you) => {
    await you.tamper(() => {
      navigator.clipboard.writeText = async (text) => {
        if (globalThis.clipped) throw new DOMException("denied", "NotAllowedError");
        globalThis.clipped = text;
      };
    });
    await you.click("#share-game", "#copy-link");
    await you.sees("#copied", "The link is copied.");
    assert.equal(
      await you.page.evaluate(() => globalThis.clipped),
      `${you.site.address}#v=2&${GAME}&end`,
    );
    await you.click("#copy-save");
    await you.sees("#copied", /^The save is selected/);
  });

  visit("what is shared opens as the same game", GAME, async (you) => {
    const files = await you.downloads();
    assert.deepEqual(Object.keys(files), ["renju.sgf", "renju.ttt", "renju.psq"]);
    assert.equal(
      await you.page.$eval("#link", ({ value }) => value),
      `${you.site.address}#v=2&${GAME}&end`,
    );
    for (const [name, text] of Object.entries(files)) {
      await you.follow(ALONE);
      await you.click("#open-game");
      await you.chooseFile(name, text);
      assert.deepEqual([await you.text("#title"), await you.moves()], ["Renju", "h8 i9"]);
    }
    await you.follow("game=qubic");
    assert.deepEqual(Object.keys(await you.downloads()), ["qubic.sgf", "qubic.ttt"]);
  });

  visit("a refusal gives the reason that fits the text", "game=four-in-a-row", async (you) => {
    await you.click("#open-game");
    for (const [text, reason] of [
      ["XO./.X./...", /^That text was not opened as Four in a row: as a board, row 1 /],
      ["4448", /: move 4, '8'/],
      ["d1 d3", /: move 2, 'D3'/],
    ]) {
      await you.paste(text);
      await you.sees("#open-error", reason);
    }
  });
}
