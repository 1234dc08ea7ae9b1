// Joins the parts. A control hands the keeper a new match, and the session then draws it.
/** @import { Match } from "./match.js" */
/** @import { Scene } from "./session.js" */
/** @import { Action } from "./status.js" */
import { Board } from "./board.js";
import { Composer } from "./composer.js";
import { byId, onPress } from "./dom.js";
import { Earlier } from "./earlier.js";
import { Insight } from "./insight.js";
import { Keeper } from "./keeper.js";
import { readLink } from "./link.js";
import { lastPositionOf, promoted, pruned, redone, rematch } from "./match.js";
import { resumed, showing, showingNode, startOf, undone } from "./match.js";
import { MoveList } from "./move-list.js";
import { NotesPanel } from "./notes-panel.js";
import { Notice } from "./notice.js";
import { OpenDialog } from "./open-dialog.js";
import { Picker } from "./picker.js";
import { pictureOf } from "./picture.js";
import { attempt } from "./refusal.js";
import { Session } from "./session.js";
import { SetupDialog } from "./setup-dialog.js";
import { openShareDialog } from "./share-dialog.js";
import { drawStatus } from "./status.js";

const notice = new Notice();
const keeper = new Keeper({
  onChange() {
    picker.draw();
    earlier.draw();
    session.proceed();
  },
  onOtherGame(aside) {
    composer.close();
    notice.clear();
    // Whoever leaves a result means to, but a stray tap on a game's name is easily made.
    if (aside === null || lastPositionOf(aside.match).over) return;
    const act = () => {
      keeper.reopen(aside);
      notice.clear();
    };
    notice.show("Your game was put aside.", { label: "Bring it back", act });
  },
  onBadLink: (reason) => notice.show(`That link was not opened: ${reason}.`),
});
const session = new Session(keeper, draw);
const board = new Board(byId("board"), pick);
const composer = new Composer(keeper, session, board);
const insight = new Insight(
  (place) => change((match) => showing(match, place)),
  (space) => pick(space, false),
);
const moveList = new MoveList(change);
const notesPanel = new NotesPanel(change);
const picker = new Picker(keeper);
const earlier = new Earlier(keeper);
const setupDialog = new SetupDialog(keeper);
const openDialog = new OpenDialog(keeper, notice);

/** @type {number | undefined} */
let lastHint;

/** @param {Scene} scene */
function draw(scene) {
  drawStatus(scene);
  board.draw(pictureOf(scene));
  insight.draw(scene);
  moveList.draw(scene);
  notesPanel.draw(scene.match);

  // Enter then plays the hint, unless the person has gone on to another control.
  const hint = scene.hint?.space;
  const isFollowing =
    lastHint === undefined ? document.activeElement === byId("act") : board.hasFocusOn(lastHint);
  if (hint !== undefined && hint !== lastHint && isFollowing) board.focus(hint);
  lastHint = hint;
}

/**
 * @param {number} space
 * @param {boolean} isUnsure
 */
function pick(space, isUnsure) {
  notice.clear();
  if (composer.isOpen) composer.pick(space);
  else session.pick(space, isUnsure);
}

/**
 * Makes a person's change to the current game, and says whether it could be made.
 * @param {(match: Match) => Match | null} edit
 */
function change(edit) {
  const { value: match, reason } = attempt(() => edit(keeper.match));
  notice.clear();
  // A copy is drawn anew, which also takes back what was typed or chosen in vain.
  keeper.update(match ?? { ...keeper.match });
  if (reason !== null) notice.show(`That cannot be done: ${reason}.`);
  return reason === null;
}

/** @type {Record<Action, () => void>} */
const ACTIONS = {
  hint: () => session.askForHint(),
  confirm: () => session.playHeld(),
  better: () => session.playBetter(),
  retry: () => session.retry(),
  resume: () => change(resumed),
  again: () => keeper.replace(rematch(keeper.match)),
};

onPress("act", () => {
  notice.clear();
  ACTIONS[/** @type {Action} */ (byId("act").dataset.action)]();
});
onPress("undo", () => change(undone));
onPress("redo", () => change(redone));
onPress("reveal", () => {
  change((match) => showingNode(match, match.line[startOf(match)].children[0]));
  moveList.focus();
});
onPress("promote", () => change(promoted));
onPress("prune", () => {
  const { link } = keeper.kept;
  if (!change(pruned)) return;
  const act = () => change(() => readLink(link));
  notice.show("The move is deleted, with all that followed it.", { label: "Bring it back", act });
  if (byId("moves-part").hidden) byId("notice-action").focus();
});
for (const view of /** @type {const} */ (["analysis", "review"])) {
  onPress(view, () => change((match) => ({ ...match, view: match.view === view ? "play" : view })));
}
onPress("new-game", () => setupDialog.open("game"));
onPress("own-game", () => setupDialog.open("own"));
onPress("players", () => setupDialog.open("players"));
onPress("open-game", () => openDialog.open());
onPress("share-game", () => openShareDialog(keeper.match));
for (const id of ["compose", "players"]) byId(id).addEventListener("click", () => notice.clear());
for (const button of document.querySelectorAll("dialog .close")) {
  button.addEventListener("click", () => button.closest("dialog")?.close());
}

keeper.follow();
