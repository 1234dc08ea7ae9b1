// Games that come and go as links, text and files.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ALONE } from "./visitor.js";

const GAME = "game=renju&computer=none&level=4&moves=h8_i9";
const MARKUP = "<img src=x>";

/** The files that the page offers, by name. */
async function downloads(you) {
  await you.click("#share-game");
  const links = await you.page.$$eval("#share a:not([hidden])", (all) =>
    all.map(({ download, href }) => [download, href]),
  );
  await you.press("Escape");
  const files = links.map(async ([name, href]) => [name, await (await fetch(href)).text()]);
  return Object.fromEntries(await Promise.all(files));
}

async function openFile(you, name, content) {
  const folder = mkdtempSync(join(tmpdir(), "libttt-"));
  try {
    writeFileSync(join(folder, name), content);
    await (await you.page.$("#file")).uploadFile(join(folder, name));
    await you.eventually(async () => {
      assert.equal(await you.page.$eval("#file", (input) => input.value), "");
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function exchangeTests(visit) {
  visit("a bad link gets its reason as text, and costs no game", GAME, async (you) => {
    for (const [fields, reason] of [
      [`game=${MARKUP}`, /no game “<img src=x>”/],
      ["top", /names no game/],
      ["game=gomoku&moves=h8_h8", /move 2, “h8”, cannot be played/],
      [`game=gomoku&moves=${"z".repeat(5000)}`, /move 1, “z{24}…”/],
      ["rows=1000&cols=3&k=3", /rows must be a whole number from 1 to 26/],
      ["rows=9&cols=9&k=5&rules=toString", /no rule “toString”/],
      ["game=misere&level=11", /level must be/],
      ["game=misere&shown=1", /“shown” must be/],
      ["game=misere&board=XXX/XX./...", /no game reaches this board/],
    ]) {
      await you.follow(fields);
      await you.sees("#notice-text", reason);
      assert.equal(await you.link(), GAME);
    }
    await you.load("game=chess");
    await you.sees("#notice-text", "That link was not opened: there is no game “chess”.");
    assert.equal(await you.link(), GAME);
  });

  visit("every kind of text can be pasted", ALONE, async (you) => {
    for (const [text, fields] of [
      ["XO.\n.X.\n...", /^game=tic-tac-toe&.*board=XO.%2F.X.%2F...$/],
      ["R1 . . X\nR2 . . .\nR3 . . .", /board=..X%2F...%2F...$/],
      ["1. a1 2. B2", /^game=tic-tac-toe&computer=none&level=4&moves=a1_b2$/],
      ["ttt1 rows=6 cols=7 k=4 rules=8 moves=38;", /^game=four-in-a-row&.*moves=d1$/],
      ["4453", /^game=four-in-a-row&.*moves=d1_d2_e1_c1$/],
      ["(;SZ[15]RU[Renju];B[hh];W[ig])", /^game=renju&.*moves=h8_i9$/],
      [`${you.site.address}#game=misere&level=2`, /^game=misere&computer=O&level=2$/],
      [`<${you.site.address}#game=qubic&moves=a1_b1>`, /^game=qubic&.*moves=a1_b1$/],
      ["localhost:8000/#game=gomoku", /^game=gomoku&/],
      ["(;SZ[9]C[see#move=1];B[ee])", /^rows=9&.*moves=e5$/],
      ["ttt1 rows=3 cols=3 k=3 rules=1 board=O../.X./... moves=8;", /o-starts.*board=O.*moves=c1$/],
    ]) {
      await you.click("#open-game");
      await you.paste(text);
      await you.eventually(async () => assert.match(await you.link(), fields));
    }
    await you.reload();
    assert.equal(await you.marks(), "O...X...O");
  });

  visit("bad text or a bad file gets its reason, and costs no game", GAME, async (you) => {
    await you.click("#open-game");
    for (const [text, reason] of [
      [" ", /it is empty/],
      [MARKUP, /not a link, a save, a record or a list of moves/],
      ["ttt1 rows=3 cols=3 k=3 rules=0 moves=4,0", /^That text was not opened: ./],
      ["ttt1 rows=99 cols=99 k=5 rules=0 moves=;", /from 1 to 26/],
      ["h8 h8", /move 2/],
      ["(;SZ[15]AB[aa]AW[bb]PL[W])", /side to move/],
      ["(;SZ[15]AB[aa][bb][cc]PL[B];B[hh])", /side to move/],
    ]) {
      await you.paste(text);
      await you.sees("#open-error", reason);
    }
    await openFile(you, "<b>cut.sgf", "(;SZ[15];B[hh");
    await you.sees("#open-error", /^<b>cut.sgf was not opened: ./);
    await openFile(you, "huge.psq", Buffer.alloc(5 * 2 ** 20));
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
    assert.equal(await you.page.evaluate(() => globalThis.clipped), `${you.site.address}#${GAME}`);
    await you.click("#copy-save");
    await you.sees("#copied", /^The save is selected/);
  });

  visit("what is shared opens as the same game", GAME, async (you) => {
    const files = await downloads(you);
    assert.deepEqual(Object.keys(files), ["renju.ttt", "renju.sgf", "renju.psq"]);
    assert.equal(
      await you.page.$eval("#link", ({ value }) => value),
      `${you.site.address}#${GAME}`,
    );
    for (const [name, text] of Object.entries(files)) {
      await you.follow("game=renju");
      await you.click("#open-game");
      await openFile(you, name, text);
      assert.equal(await you.link(), GAME);
    }
    await you.follow("game=qubic");
    assert.deepEqual(Object.keys(await downloads(you)), ["qubic.ttt"]);
  });
}
