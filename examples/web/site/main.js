// Joins the parts. A control hands the keeper a new match, and the session then draws it.
/** @import { Match } from "./match.js" */
/** @import { Scene } from "./session.js" */
import { Board } from "./board.js";
import { byId, onPress } from "./dom.js";
import { Insight } from "./insight.js";
import { Keeper } from "./keeper.js";
import { MoveList } from "./move-list.js";
import { positionOf, redone, rematch, showing, undone } from "./match.js";
import { Notice } from "./notice.js";
import { OpenDialog } from "./open-dialog.js";
import { Picker } from "./picker.js";
import { Session } from "./session.js";
import { SetupDialog } from "./setup-dialog.js";
import { openShareDialog } from "./share-dialog.js";
import { drawStatus } from "./status.js";

const notice = new Notice();
const keeper = new Keeper({
  onChange,
  onBadLink: (reason) => notice.show(`That link was not opened: ${reason}.`),
});
const session = new Session(keeper, draw);
const board = new Board(byId("board"), (space) => {
  notice.clear();
  session.pick(space);
});
const insight = new Insight(show);
const moveList = new MoveList(show);
const picker = new Picker(keeper);
const setupDialog = new SetupDialog(keeper);
const openDialog = new OpenDialog(keeper);

/** @type {Scene["remark"]} */
let lastRemark = null;

/** @param {Match | null} replaced */
function onChange(replaced) {
  if (replaced) notice.clear();
  // Whoever leaves a result means to, but a stray tap in a review is easily made.
  if (replaced && !positionOf(replaced).over) {
    notice.show("Your game was put aside.", () => {
      keeper.replace(replaced);
      notice.clear();
    });
  }
  picker.draw();
  session.proceed();
}

/** @param {Scene} scene */
function draw(scene) {
  drawStatus(scene);
  for (const part of [board, insight, moveList]) part.draw(scene);

  // Enter then plays a new hint, unless the person has gone on to another control.
  const { remark } = scene;
  const isNewHint = remark?.kind === "hint" && remark !== lastRemark;
  if (isNewHint && document.activeElement === byId("act")) board.focus(remark.space);
  lastRemark = remark;
}

/** @param {number} count */
function show(count) {
  keeper.update(showing(keeper.match, count));
}

onPress("undo", () => keeper.update(undone(keeper.match) ?? keeper.match));
onPress("redo", () => keeper.update(redone(keeper.match) ?? keeper.match));
onPress("act", () => {
  const { action } = byId("act").dataset;
  if (action === "hint") session.askForHint();
  else if (action === "again") keeper.replace(rematch(keeper.match));
  else session.retry();
});
for (const view of /** @type {const} */ (["analysis", "review"])) {
  onPress(view, () => {
    const { match } = keeper;
    keeper.update({ ...match, view: match.view === view ? "play" : view });
  });
}
onPress("new-game", () => setupDialog.open("game"));
onPress("own-game", () => setupDialog.open("own"));
onPress("players", () => setupDialog.open("players"));
onPress("open-game", () => openDialog.open());
onPress("share-game", () => openShareDialog(keeper.match));
for (const button of document.querySelectorAll("dialog .close")) {
  button.addEventListener("click", () => button.closest("dialog")?.close());
}

addEventListener("hashchange", () => notice.clear());
keeper.followAddress();
