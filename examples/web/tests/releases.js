// Every link and every stored game of an earlier release opens whole.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { ALONE } from "./visitor.js";

const { games, storage } = JSON.parse(
  readFileSync(new URL("fixtures/release-1.1.json", import.meta.url)),
);
const LIST_KEY = "libttt-games";
const NEWEST_FIRST = games.toReversed();

async function assertShows(you, { link, marks, moves, players }) {
  const shown = await you.page.$$eval('#board button:not([data-mark=""])', (all) =>
    all.map(({ dataset, ariaLabel }) => `${dataset.mark} ${ariaLabel.split(":")[0]}`),
  );
  assert.equal(shown.join(", "), marks);
  assert.equal((await you.moves()).replaceAll("?", ""), moves);
  assert.equal((await you.texts("#x-role, #o-role")).join(" v "), players);

  // Two fields are now written in other ways: a set board, and the rules of freestyle gomoku.
  const now = new URLSearchParams(await you.link());
  for (const [name, value] of new URLSearchParams(
    link.replace("rows=15&cols=15&k=5", "game=freestyle"),
  )) {
    if (name !== "board" && name !== "moves") assert.equal(now.get(name), value);
  }
}

function storeList(you, list) {
  const store = (key, value) => localStorage.setItem(key, value);
  return you.page.evaluate(store, LIST_KEY, list);
}

export function releaseTests(visit) {
  visit("every link of 1.1 opens whole", ALONE, async (you) => {
    for (const game of games) {
      await you.follow(game.link);
      await assertShows(you, game);
    }
  });

  visit("every stored game of 1.1 opens whole, and a damaged one is listed", ALONE, async (you) => {
    await storeList(you, `${storage[LIST_KEY]}\ngame=chess`);
    await you.load();
    await assertShows(you, NEWEST_FIRST[0]);
    assert.equal(await you.page.evaluate((key) => localStorage.getItem(key), LIST_KEY), null);
    const rows = await you.earlier();
    assert.equal(rows.length, games.length);
    assert.equal(rows.at(-1), "A damaged game No date There is no game “chess”.");
    for (const [index, game] of NEWEST_FIRST.entries()) {
      if (index === 0) continue;
      await you.page.$eval(`#earlier li:nth-child(${index}) .reopen`, (button) => button.click());
      await assertShows(you, game);
    }
  });

  visit(
    "the games of 1.1 stay where they are until there is room to move them",
    ALONE,
    async (you) => {
      await storeList(you, storage[LIST_KEY]);
      const counts = await you.page.evaluate(async (key) => {
        const { Shelf } = await import("./shelf.js");
        const { setItem } = Storage.prototype;
        return [3, Infinity].map((room) => {
          Storage.prototype.setItem = function (name, value) {
            if (name !== key && this.length > room)
              throw new DOMException("", "QuotaExceededError");
            setItem.call(this, name, value);
          };
          const { length } = new Shelf().entries();
          Storage.prototype.setItem = setItem;
          return [length, localStorage.getItem(key)?.split("\n").length ?? 0];
        });
      }, LIST_KEY);
      assert.deepEqual(counts, [
        [games.length, games.length - 3],
        [games.length, 0],
      ]);
    },
  );
}
