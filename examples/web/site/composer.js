// Sets up a position on the board, such as a puzzle. It is a draft until it is confirmed.
/** @import { Board } from "./board.js" */
/** @import { Keeper } from "./keeper.js" */
/** @import { Session } from "./session.js" */
/** @import { Mark } from "./ttt/index.js" */
import { byId, onPress, setText } from "./dom.js";
import { opponentOf, starterOf } from "./games.js";
import { matchOf, positionOf } from "./match.js";
import { attempt } from "./refusal.js";
import { Game, GameRecord } from "./ttt/index.js";

const HELP = "Pick a space to put a mark there, and again to take it off.";

export class Composer {
  #keeper;
  #session;
  #board;
  #form = byId("composer", HTMLFormElement);
  /** @type {(Mark | null)[] | null} */
  #marks = null;

  /**
   * @param {Keeper} keeper
   * @param {Session} session
   * @param {Board} board
   */
  constructor(keeper, session, board) {
    this.#keeper = keeper;
    this.#session = session;
    this.#board = board;
    onPress("compose", () => this.#open());
    onPress("clear-board", () => this.#draw(this.#marks?.map(() => null) ?? []));
    onPress("cancel-composing", () => this.close());
    this.#form.addEventListener("input", () => this.#draw(this.#marks ?? []));
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#confirm();
    });
  }

  get isOpen() {
    return this.#marks !== null;
  }

  /** @param {number} space */
  pick(space) {
    const { cols, rules } = this.#keeper.match.setup;
    const [marks, brush] = [[...(this.#marks ?? [])], this.#chosen("brush")];
    marks[space] = marks[space] === brush ? null : brush;
    if (rules.includes("gravity")) {
      const column = [...marks.keys()].filter((other) => other % cols === space % cols);
      const stack = column.flatMap((other) => marks[other] ?? []);
      for (const other of column.reverse()) marks[other] = stack.pop() ?? null;
    }
    this.#draw(marks);
  }

  close() {
    if (!this.isOpen) return;
    if (this.#form.contains(document.activeElement)) byId("headline").focus();
    this.#marks = null;
    this.#showForm(false);
  }

  #open() {
    const { match } = this.#keeper;
    const game = positionOf(match);
    this.#choices("turn").value = game.turn ?? starterOf(game);
    this.#showForm(true);
    this.#draw(game.board);
    setText(byId("headline"), "Set up a position");
    byId("headline").dataset.mark = "";
    this.#board.focus();
    scrollTo(0, 0);
  }

  /** @param {boolean} isShown */
  #showForm(isShown) {
    this.#form.hidden = !isShown;
    for (const id of ["actions", "side"]) byId(id).hidden = isShown;
    this.#session.pause(isShown);
  }

  /** @param {"brush" | "turn"} name */
  #choices(name) {
    return /** @type {RadioNodeList} */ (this.#form.elements.namedItem(name));
  }

  /** @param {"brush" | "turn"} name */
  #chosen(name) {
    return /** @type {Mark} */ (this.#choices(name).value);
  }

  /** @param {(Mark | null)[]} marks */
  #draw(marks) {
    const { setup } = this.#keeper.match;
    this.#marks = marks;
    this.#board.draw({ setup, marks, mover: this.#chosen("brush"), targets: [...marks.keys()] });
    setText(byId("detail"), HELP);
  }

  /** Whoever sets up a position has its first move, and any computer takes the other side. */
  #confirm() {
    const { match } = this.#keeper;
    const [game, turn] = [new Game(match.setup), this.#chosen("turn")];
    const { reason } = attempt(() => game.setPosition(this.#marks ?? [], turn));
    if (reason !== null || game.over) {
      setText(byId("detail"), "That game is already over. Take a mark off.");
      return;
    }
    const computer = match.computer && opponentOf(turn);
    this.close();
    this.#keeper.replace(matchOf(new GameRecord(game), { ...match, computer }));
  }
}
