// No setting, typo or reload costs a game.
import assert from "node:assert/strict";
import { ALONE, option, PHONE } from "./visitor.js";

const GAME = "game=tic-tac-toe&computer=none&level=7&moves=b2_a3";
const MARKS = "O...X....";
const O_WON = "game=tic-tac-toe&computer=none&level=4&moves=a3_a2_b3_b2_c1_c2";

async function assertUntouched(you) {
  await you.eventually(async () => assert.equal(await you.link(), GAME));
  await you.eventually(async () => assert.equal(await you.marks(), MARKS));
}

export function keepingTests(visit) {
  visit("a reload, Back and a later visit find the same game and settings", ALONE, async (you) => {
    await you.click("#new-game", option("level", 7), option("first", "people"), "#start");
    await you.play("b2", "a3");
    await you.reload();
    await assertUntouched(you);

    you.site.faults.set("/elsewhere", (response) =>
      response.writeHead(200, { "content-type": "text/html" }).end('<body data-state="away">'),
    );
    await you.navigate(() => location.assign("/elsewhere"), null, "away");
    await you.navigate(() => history.back());
    await assertUntouched(you);
    await you.load();
    await assertUntouched(you);
  });

  visit("a shape that is refused gets a reason, and leaves the game", GAME, async (you) => {
    await you.click("#own-game");
    for (const [rows, cols, k, reason] of [
      [3, 3, 5, "5 in a row does not fit on this board."],
      ["", 3, 3, "The rows must be a whole number from 1 to 26."],
      [3, 27, 3, "The columns must be a whole number from 1 to 26."],
      [3, 3, 2.5, "The marks in a row must be a whole number from 2 to 26."],
    ]) {
      for (const [id, value] of Object.entries({ rows, cols, k })) await you.type(`#${id}`, value);
      await you.press("Enter");
      await you.sees("#setup-error", reason);
    }
    await you.type("#k", 3);
    await you.click(option("rules", "gravity"), option("rules", "cube"), "#start");
    await you.sees("#setup-error", /do not combine/);
    await you.press("Escape");
    await assertUntouched(you);
  });

  visit("a draft, or the game already chosen, changes nothing", GAME, async (you) => {
    await you.click("#own-game");
    await you.type("#rows", 0);
    await you.type("#rows", 3);
    await you.click(option("first", "computer"), option("game", "renju"), "#setup .close");
    await you.click('#games [value="tic-tac-toe"]');
    await assertUntouched(you);
  });

  visit("a game that is replaced can be brought back in three ways", GAME, async (you) => {
    await you.click("#new-game", option("first", "computer"), "#start");
    await you.sees("#detail", /^X played/);
    await you.click("#notice-action");
    await assertUntouched(you);

    await you.click('#games [value="gomoku"]');
    await you.page.evaluate(() => history.back());
    await assertUntouched(you);

    await you.load("game=renju");
    await you.click("#earlier summary", "#earlier li:last-child .reopen");
    await assertUntouched(you);
  });

  visit("Back finds a game as it is now", GAME, async (you) => {
    await you.click('#games [value="misere"]');
    await you.play("a1");
    await you.earlier();
    await you.click("#earlier .reopen");
    await you.play("c1");
    await you.page.evaluate(() => history.back());
    await you.sees("#title", "Misère");
    await you.page.evaluate(() => history.back());
    await you.sees("#title", "Tic-tac-toe");
    assert.equal(await you.moves(), "b2 a3 c1");
    assert.equal((await you.earlier()).length, 1);
  });

  visit("the address catches up after the browser has refused a change", GAME, async (you) => {
    await you.page.evaluate(() => {
      history.replaceState = () => {
        delete history.replaceState;
        throw new DOMException("too many", "SecurityError");
      };
    });
    await you.play("c1");
    await you.eventually(async () => assert.equal(await you.link(), `${GAME}_c1`));
  });

  visit("every game stays, however many there are", GAME, async (you) => {
    await you.page.evaluate(async () => {
      for (let level = 1; level <= 10; level++) {
        for (const first of ["a1", "a2", "b2", "c3"]) {
          location.hash = `game=misere&computer=none&level=${level}&moves=${first}`;
          await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
        }
      }
    });
    const rows = await you.earlier();
    assert.equal(rows.length, 40);
    assert.match(rows.at(-1), /^Tic-tac-toe/);
  });

  visit(
    "an earlier game has its date, players and result, and can be deleted",
    O_WON,
    async (you) => {
      await you.fill("#o-name", "Ada");
      await you.follow("game=misere&level=7&moves=b2_a1");
      await you.follow(ALONE);
      const rows = await you.earlier();
      assert.match(rows[0], /^Misère .*20\d\d.* You v Computer, level 7 Unfinished, 2 moves$/);
      assert.match(rows[1], /^Tic-tac-toe .*20\d\d.* Player X v Ada Ada wins, 6 moves$/);
      await you.click("#earlier .delete");
      await you.press("Enter");
      assert.deepEqual(await you.earlier(), rows);
      await you.click("#earlier .delete");
      assert.equal(await you.page.evaluate(() => localStorage.length), 1);
    },
  );

  visit("what another tab does to the game is followed, or kept beside it", GAME, async (you) => {
    const playElsewhere = (name, isHeard) =>
      you.page.evaluate(
        (name, isHeard) => {
          const key = localStorage.key(0);
          localStorage[key] = localStorage[key].replace("&end", `_${name}&end`);
          if (isHeard) dispatchEvent(new StorageEvent("storage", { key }));
        },
        name,
        isHeard,
      );
    await playElsewhere("c1", true);
    assert.equal(await you.moves(), "b2 a3 c1");
    await playElsewhere("c2", false);
    await you.play("a1");
    await you.earlier();
    await you.click("#earlier .reopen");
    assert.equal(await you.moves(), "b2 a3 c1 c2");
    assert.equal((await you.earlier()).length, 1);
  });

  const own = "rows=9&cols=3&k=3&rules=o-starts_cube&computer=X&level=4&moves=a1_b2";
  visit("Enter in the players' dialog keeps the game", own, async (you) => {
    await you.click("#players", option("level", 9));
    await you.sees("#own", "(hidden)");
    await you.press("Enter");
    assert.equal(await you.link(), own.replace("level=4", "level=9"));
  });

  visit("a result stays when another opponent is chosen", O_WON, async (you) => {
    await you.click("#players", option("first", "person"));
    await you.sees("#start", "Start");
    await you.sees("#headline", "O wins");
    await you.click("#start");
    await you.sees("#headline", "Your move");
    await you.click("#earlier summary", "#earlier .reopen");
    await you.sees("#headline", "O wins");
  });

  visit("on a phone, the reason for a refused shape is in view", GAME, async (you) => {
    await you.page.setViewport(PHONE);
    await you.click("#new-game", option("game", "own"));
    await you.type("#rows", 99);
    await you.page.tap("#start");
    await you.sees("#setup-error", /^The rows/);
    assert.ok(await you.isInView("#setup-error"));
    await assertUntouched(you);
  });

  visit("storage that is full says so, and costs no game", GAME, async (you) => {
    const fill = () => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    };
    await you.tamper(fill);
    await you.play("c1");
    await you.sees("#storage-full", /storage is full/);
    await you.click('#games [value="misere"]', "#earlier summary", "#earlier .reopen");
    assert.equal(await you.marks(), "O...X...X");
    await you.reload();
    assert.equal(await you.marks(), "O...X...X");
    await you.sees("#storage-full", "(hidden)");
    you.isSpoilt = false;
  });

  visit(
    "Back finds a game as it is now, though storage was full for a while",
    GAME,
    async (you) => {
      await you.tamper(() => {
        const { setItem } = Storage.prototype;
        globalThis.makeRoom = () => (Storage.prototype.setItem = setItem);
        Storage.prototype.setItem = () => {
          throw new DOMException("full", "QuotaExceededError");
        };
      });
      await you.play("c1");
      await you.click('#games [value="misere"]');
      await you.page.evaluate(() => void globalThis.makeRoom());
      await you.play("a1");
      await you.click("#earlier summary", "#earlier .reopen");
      await you.play("c2");
      for (const title of ["Misère", "Tic-tac-toe"]) {
        await you.page.evaluate(() => history.back());
        await you.sees("#title", title);
      }
      assert.equal(await you.moves(), "b2 a3 c1 c2");
    },
  );
}
