// A part that fails to load, or hangs, gets a plain message and a way to try again.
import assert from "node:assert/strict";
import { MISSING, script } from "./site.js";

const GAME = "game=tic-tac-toe&computer=O&level=4&moves=b2_a3";

async function assertRecovers(you) {
  await you.sees("#detail", "The engine did not answer. Your game is safe.");
  await you.sees("#act", "Try again");
  assert.equal(await you.marks(), "O...X...X");
  you.site.faults.clear();
  await you.click("#act");
  await you.sees("#detail", /^O played/);
}

export function failureTests(visit) {
  visit("a worker that does not load can be tried again", GAME, async (you) => {
    you.site.faults.set("/worker.js", MISSING);
    await you.reload();
    await you.play("c1");
    await assertRecovers(you);
  });

  visit("a worker that hangs is given up, and can be tried again", GAME, async (you) => {
    you.site.faults.set("/worker.js", script("onmessage = () => {};"));
    await you.reload();
    // The test ends the page's long wait itself.
    await you.tamper(() => {
      const { setTimeout } = globalThis;
      globalThis.setTimeout = (act, delay, ...rest) => {
        if (delay > 1000) globalThis.timeOut = act;
        return setTimeout(act, delay > 1000 ? 100 * delay : delay, ...rest);
      };
    });
    await you.play("c1", "a1");
    await you.sees("#headline", "Thinking…");
    await you.page.evaluate(() => globalThis.timeOut());
    await assertRecovers(you);
  });

  visit("a reply to a move that was taken back is dropped", GAME, async (you) => {
    const late = `const hint = [{ space: 1, score: 500, value: "draw", plies: null, line: [1] }];
      const channel = new BroadcastChannel("go");
      onmessage = ({ data }) => {
        channel.onmessage = () => {
          channel.onmessage = null; // A second answer would be taken for the next question's.
          postMessage({ answer: data.search === "rank" ? hint : 1 });
        };
      };`;
    you.site.faults.set("/worker.js", script(late));
    await you.reload();
    await you.play("c1");
    await you.click("#undo", "#act");
    // The hint waits its turn behind the reply, so once it shows, the reply has come.
    await you.eventually(async () => {
      await you.page.evaluate(() => new BroadcastChannel("go").postMessage(null));
      assert.match(await you.text("#detail"), /^Try b3/);
    });
    assert.equal(await you.moves(), "b2 a3 c1");
  });

  visit("a library that fails or hangs as it loads can be tried again", GAME, async (you) => {
    for (const [fault, state] of [
      [MISSING, "failed"],
      [script('export default "AAAA";'), "failed"],
      [script("await new Promise(() => {}); export default '';"), "loading"],
    ]) {
      you.site.faults.set("/ttt/wasm.js", fault);
      await you.load(GAME, state);
      await you.page.evaluate(() => document.getAnimations().forEach((wait) => wait.finish()));
      await you.sees("#unloaded h2", "The game has not loaded");
    }
    you.site.faults.clear();
    await you.navigate(() => document.getElementById("reload").click());
    assert.equal(await you.marks(), "O...X....");
  });
}
