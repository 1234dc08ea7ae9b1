// Draws the state of play in words, and the buttons that it allows.
/** @import { Scene } from "./session.js" */
import { byId, enable, setText } from "./dom.js";
import { isComputerToMove, lastPositionOf, redone, undone } from "./match.js";
import { nameOf } from "./spaces.js";
import { detailOf, headlineOf, ruleOf, titleOf } from "./words.js";

/** @typedef {ReturnType<typeof mainAction>["name"]} Action */

/**
 * What the main button does. It stays one button, so that it keeps the keyboard's focus.
 * @param {Scene} scene
 */
function mainAction({ match, game, remark, mistake }) {
  const play = (/** @type {number} */ space) => nameOf(game, space, "/");
  /** @type {<const Name extends string>(name: Name, label: string) => {name: Name, label: string}} */
  const action = (name, label) => ({ name, label });
  if (remark?.kind === "failed") return action("retry", "Try again");
  if (remark?.kind === "held") return action("confirm", `Play ${play(remark.space)}`);
  if (mistake) return action("better", `Try ${play(mistake.bestSpace)}`);
  if (game.over) return action("again", "Play again");
  const isWaiting = game.turn === match.computer && !match.isLive && match.view === "play";
  return isWaiting ? action("resume", "Play on") : action("hint", "Hint");
}

/** @param {Scene} scene */
export function drawStatus(scene) {
  const { match, game, remark, hint } = scene;
  const headline = byId("headline");
  const isWaiting = isComputerToMove(match) || (remark?.kind === "hint" && !hint);
  setText(headline, headlineOf(scene));
  headline.dataset.mark = (match.view === "review" ? null : game.turn) ?? game.winner ?? "";
  headline.classList.toggle("thinking", isWaiting && remark?.kind !== "failed");
  setText(byId("detail"), detailOf(scene));

  const action = mainAction(scene);
  setText(byId("act"), action.label);
  byId("act").dataset.action = action.name;
  enable("act", action.name !== "hint" || !isComputerToMove(match));
  byId("turns").hidden = match.view === "review";
  enable("undo", undone(match));
  enable("redo", redone(match));
  enable("review", lastPositionOf(match).history.length > 0 || match.view === "review");
  for (const view of ["analysis", "review"]) byId(view).ariaPressed = String(match.view === view);

  document.title = `${titleOf(match.setup)} · libttt`;
  setText(byId("title"), titleOf(match.setup));
  setText(byId("rule"), ruleOf(match.setup));
}
