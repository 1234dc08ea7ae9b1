// Joins the controls, the board and the engine. The rules run here, and every search in the worker.
/** @import { Kind, Mark, PlayerSetup } from "./ttt/index.js" */
import { Board, winningLines } from "./board.js";
import { Engine } from "./engine.js";

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page has no #${id}`);
}

const status = element("status", HTMLElement);
const detail = element("detail", HTMLElement);
const shapeError = element("shape-error", HTMLElement);
const undoButton = element("undo", HTMLButtonElement);
const hintButton = element("hint", HTMLButtonElement);
const opponent = element("opponent", HTMLSelectElement);
const skill = element("skill", HTMLInputElement);
const oStarts = element("o-starts", HTMLInputElement);
const shapeInputs = ["rows", "cols", "k"].map((id) => element(id, HTMLInputElement));
const presets = element("presets", HTMLElement).querySelectorAll("button");

// It is imported here so that the page can say if it fails.
const { Game } = await import("./ttt/index.js").catch((error) => {
  status.textContent = "The game could not start";
  detail.textContent = `The library did not load: ${error.message}`;
  throw error;
});
const engine = new Engine();
const board = new Board(element("board", HTMLElement), pick);
let game = new Game();

function againstComputer() {
  return opponent.value !== "person";
}

/**
 * Against the computer, the person is X.
 * @param {Mark | null} mark
 */
function isPerson(mark) {
  return mark === "X" || (mark === "O" && !againstComputer());
}

function canUndo() {
  return game.history.some((space) => isPerson(game.markAt(space)));
}

function headline() {
  const { turn, winner } = game;
  if (game.outcome === "draw") return "Draw";
  if (!againstComputer()) return game.over ? `${winner} wins` : `${turn} to move`;
  if (game.over) return winner === "X" ? "You win" : "The computer wins";
  if (turn === "X") return "Your move";
  return engine.busy ? "The computer is thinking" : "The computer could not move";
}

function summary() {
  const [line] = winningLines(game);
  if (line) return `From ${board.describe(line[0])} to ${board.describe(line[line.length - 1])}.`;
  const last = game.history.at(-1);
  if (last === undefined) return `Get ${game.k} in a row.`;
  return `${game.markAt(last)} marked ${board.describe(last)}.`;
}

/**
 * @param {string} note
 * @param {number | null} hint
 */
function show(note = summary(), hint = null) {
  const mover = isPerson(game.turn) ? game.turn : null;
  board.draw(game, { mover, hint });
  status.textContent = headline();
  status.dataset.mark = game.turn ?? game.winner ?? "empty";
  status.classList.toggle("thinking", engine.busy);
  detail.textContent = note;
  // A button with `disabled` would drop the keyboard's focus.
  undoButton.ariaDisabled = String(!canUndo());
  hintButton.ariaDisabled = String(mover === null);
}

/**
 * @param {PlayerSetup} player
 * @param {(space: number) => void} use
 */
function ask(player, use) {
  engine.ask(game, player, (answer) => {
    if ("space" in answer) use(answer.space);
    else show(`The engine failed: ${answer.error}.`);
  });
}

/** Follows every change to the game or the players: it drops stale work, and passes the turn. */
function proceed() {
  engine.cancel();
  if (game.turn === "O" && againstComputer()) {
    const kind = /** @type {Kind} */ (opponent.value);
    ask({ kind, skill: skill.valueAsNumber }, play);
  }
  show();
}

/** @param {number} space */
function play(space) {
  game.play(space);
  proceed();
}

/** @param {number} space */
function pick(space) {
  if (!isPerson(game.turn)) return;
  if (game.markAt(space) === null) play(space);
  else show("That space is taken.");
}

/** Goes back to the last position where a person was to move. */
function undo() {
  if (!canUndo()) return;
  do game.undo();
  while (!isPerson(game.turn));
  proceed();
}

function askForHint() {
  if (!isPerson(game.turn)) return;
  ask({ kind: "best" }, (space) => {
    show(`Try ${board.describe(space)}.`, space);
    // Enter then plays the hint, unless the person has gone on to another control.
    if (document.activeElement === hintButton) board.moveTo(space);
  });
  show("Looking for a good move.");
}

/** Marks the inputs that give no playable shape, and returns the first reason, or "". */
function checkShape() {
  const [rows, cols] = shapeInputs;
  const longest = Math.max(rows.valueAsNumber, cols.valueAsNumber);
  const reasons = shapeInputs.map((input) => {
    const { min, max } = input;
    let reason = "";
    if (!input.validity.valid) {
      reason = `“${input.labels?.[0].textContent}” takes a whole number from ${min} to ${max}.`;
    } else if (input.id === "k" && input.valueAsNumber > longest) {
      reason = `${input.valueAsNumber} in a row does not fit on this board.`;
    }
    input.ariaInvalid = String(reason !== "");
    return reason;
  });
  return reasons.find(Boolean) ?? "";
}

/** Starts a game from the settings. If they are wrong it says why, and the old game goes on. */
function newGame() {
  shapeError.textContent = checkShape();
  if (shapeError.textContent) return;
  const [rows, cols, k] = shapeInputs.map((input) => input.valueAsNumber);
  for (const preset of presets)
    preset.ariaPressed = String(preset.value === `${rows} ${cols} ${k}`);
  game.free();
  game = new Game({ rows, cols, k, rules: oStarts.checked ? ["o-starts"] : [] });
  board.layOut(game);
  proceed();
}

function showPlayers() {
  skill.disabled = !againstComputer() || opponent.value === "random";
  element("skill-value", HTMLElement).textContent = `${skill.value}%`;
  element("x-name", HTMLElement).textContent = againstComputer() ? "You" : "Player X";
  element("o-name", HTMLElement).textContent = againstComputer() ? "Computer" : "Player O";
}

undoButton.addEventListener("click", undo);
hintButton.addEventListener("click", askForHint);
element("new-game", HTMLElement).addEventListener("click", newGame);
element("shape", HTMLElement).addEventListener("change", newGame);
element("starter", HTMLElement).addEventListener("change", newGame);
skill.addEventListener("input", showPlayers);
opponent.addEventListener("change", () => {
  showPlayers();
  proceed();
});
for (const preset of presets) {
  preset.addEventListener("click", () => {
    preset.value.split(" ").forEach((value, index) => (shapeInputs[index].value = value));
    newGame();
  });
}

showPlayers();
newGame();
