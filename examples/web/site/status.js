// Draws the state of play in words, and the buttons that it allows.
/** @import { Scene } from "./session.js" */
import { byId, enable, setText } from "./dom.js";
import { isComputerToMove, personToMove, redone, undone } from "./match.js";
import { detailOf, headlineOf, playerName, ruleOf, titleOf } from "./words.js";

/**
 * What the main button does. It stays one button, so that it keeps the keyboard's focus.
 * @param {Pick<Scene, "game" | "remark">} scene
 */
function mainAction({ game, remark }) {
  if (remark?.kind === "failed") return { name: "retry", label: "Try again" };
  return game.over ? { name: "again", label: "Play again" } : { name: "hint", label: "Hint" };
}

/** @param {Scene} scene */
export function drawStatus(scene) {
  const { match, game, remark } = scene;
  const headline = byId("headline");
  const isWaiting = isComputerToMove(match) || remark?.kind === "seeking";
  setText(headline, headlineOf(scene));
  headline.dataset.mark = (match.view === "review" ? null : game.turn) ?? game.winner ?? "";
  headline.classList.toggle("thinking", isWaiting && remark?.kind !== "failed");
  setText(byId("detail"), detailOf(scene));

  const action = mainAction(scene);
  setText(byId("act"), action.label);
  byId("act").dataset.action = action.name;
  enable("act", action.name !== "hint" || personToMove(match));
  byId("turns").hidden = match.view === "review";
  enable("undo", undone(match));
  enable("redo", redone(match));
  enable("review", match.moves.length > 0 || match.view === "review");
  for (const view of ["analysis", "review"]) byId(view).ariaPressed = String(match.view === view);

  document.title = `${titleOf(match.setup)} · libttt`;
  setText(byId("title"), titleOf(match.setup));
  setText(byId("rule"), ruleOf(match.setup));
  setText(byId("x-name"), playerName(match, "X"));
  setText(byId("o-name"), playerName(match, "O"));
}
