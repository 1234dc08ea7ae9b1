// The settings for the next game, or the players of this one. They are a draft, which does
// nothing until it is confirmed.
/** @import { Setup } from "./games.js" */
/** @import { Keeper } from "./keeper.js" */
/** @import { Players } from "./match.js" */
/** @import { Kind, Rule } from "./ttt/index.js" */
import { byId, html, setText } from "./dom.js";
import { checkSetup, gameById, GAMES, namedGame, opponentOf } from "./games.js";
import { RULE_LABELS, starterOf } from "./games.js";
import { KIND_LABELS, newMatch, positionOf, resumed, TOP_LEVEL } from "./match.js";
import { reasonOf } from "./refusal.js";
import { ruleOf, sentence } from "./words.js";

const OWN = "own";
const OWN_RULE = "Any board up to 26×26, with the rules that you choose.";
const SIZES = /** @type {const} */ (["rows", "cols", "k"]);
/** Where a board of one's own starts from. */
const OWN_SETUP = { rows: 5, cols: 5, k: 4, rules: [] };

/**
 * @param {Partial<HTMLInputElement>} input
 * @param {string} label
 */
function choice(input, label) {
  return html("label", {}, html("input", { type: "radio", ...input }), label);
}

export class SetupDialog {
  #keeper;
  #dialog = byId("setup", HTMLDialogElement);
  #form = byId("setup-form", HTMLFormElement);
  #isForPlayers = false;

  /** @param {Keeper} keeper */
  constructor(keeper) {
    this.#keeper = keeper;
    for (const { id, name } of [...GAMES, { id: OWN, name: "Your own" }]) {
      byId("game-choices").append(choice({ name: "game", value: id }, name));
    }
    for (const [value, label] of Object.entries(RULE_LABELS)) {
      byId("rule-choices").append(choice({ type: "checkbox", name: "rules", value }, label));
    }
    for (const [value, label] of Object.entries(KIND_LABELS)) {
      byId("kind").append(html("option", { value }, label));
    }
    for (let level = 1; level <= TOP_LEVEL; level++) {
      byId("level-choices").append(choice({ name: "level", value: String(level) }, String(level)));
    }

    this.#form.addEventListener("input", () => this.#refresh());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#confirm();
    });
  }

  /**
   * Starts a draft from the current game.
   * @param {"game" | "own" | "players"} part What the person came to change.
   */
  open(part) {
    const { setup, computer, kind, level } = this.#keeper.match;
    const named = namedGame(setup);
    const own = named ? OWN_SETUP : setup;
    const first = computer === starterOf(setup) ? "computer" : "person";
    /** @type {Record<string, string[]>} */
    const chosen = {
      game: [named && part !== OWN ? named.id : OWN],
      rules: own.rules,
      first: [computer === null ? "people" : first],
      level: [String(level)],
    };
    for (const input of this.#form.querySelectorAll("input")) {
      input.checked = chosen[input.name]?.includes(input.value) ?? false;
    }
    for (const size of SIZES) byId(size, HTMLInputElement).valueAsNumber = own[size];
    byId("kind", HTMLSelectElement).value = kind;

    this.#isForPlayers = part === "players";
    setText(byId("setup-title"), this.#isForPlayers ? "Change players" : "New game");
    // A game that has begun has no start left to give, only its sides.
    const [starter, second] = [starterOf(setup), opponentOf(starterOf(setup))];
    setText(byId("person-label"), this.#hasBegun ? `You play ${starter}` : "You start");
    setText(byId("computer-label"), this.#hasBegun ? `You play ${second}` : "Computer starts");
    this.#refresh();
    this.#dialog.showModal();
    const start = { game: "#game-choices :checked", own: "#own input", players: "#first :checked" };
    /** @type {HTMLElement | null} */ (this.#form.querySelector(start[part]))?.focus();
  }

  /** A finished game keeps its players, since its result names them. */
  get #playsOn() {
    return this.#isForPlayers && !positionOf(this.#keeper.match).over;
  }

  get #hasBegun() {
    return this.#playsOn && positionOf(this.#keeper.match).board.some(Boolean);
  }

  /** Says whose marks the computer would take over, if any. */
  #describeHandOver() {
    const { setup, computer: before } = this.#keeper.match;
    const { computer } = this.#players(setup);
    const takesOver = this.#hasBegun && computer !== null && computer !== before;
    const swaps = takesOver && before !== null;
    const handOver = swaps
      ? `The sides swap: the computer takes over your ${computer} marks, and you play ${before}.`
      : `The computer takes over the ${computer} marks.`;
    setText(byId("hand-over"), takesOver ? handOver : "");
    setText(byId("start"), swaps ? "Swap sides" : this.#playsOn ? "Use in this game" : "Start");
  }

  /** Shows the parts of the form that the draft has a use for. */
  #refresh() {
    const draft = new FormData(this.#form);
    const named = gameById(draft.get("game"));
    setText(byId("chosen-rule"), named ? ruleOf(named.setup) : OWN_RULE);
    byId("game-part").hidden = this.#isForPlayers;
    byId("own").hidden = this.#isForPlayers || named !== undefined;
    byId("rows", HTMLInputElement).disabled = draft.getAll("rules").includes("cube");
    byId("engine").hidden = draft.get("first") === "people";
    byId("levels").hidden = byId("engine").hidden || draft.get("kind") !== "best";
    setText(byId("setup-error"), "");
    this.#describeHandOver();
  }

  #confirm() {
    try {
      const setup = this.#setup();
      const players = this.#players(setup);
      this.#dialog.close();
      if (this.#playsOn) this.#keeper.update({ ...resumed(this.#keeper.match), ...players });
      else this.#keeper.replace(newMatch(setup, players));
    } catch (error) {
      setText(byId("setup-error"), sentence(reasonOf(error)));
    }
  }

  #setup() {
    const draft = new FormData(this.#form);
    const named = gameById(draft.get("game"));
    if (named) return named.setup;
    const [rows, cols, k] = SIZES.map((size) => byId(size, HTMLInputElement).valueAsNumber);
    const rules = /** @type {Rule[]} */ (draft.getAll("rules"));
    return checkSetup({ rows: rules.includes("cube") ? cols * cols : rows, cols, k, rules });
  }

  /**
   * @param {Setup} setup
   * @returns {Players}
   */
  #players(setup) {
    const draft = new FormData(this.#form);
    const starter = starterOf(setup);
    const side = draft.get("first") === "computer" ? starter : opponentOf(starter);
    return {
      computer: draft.get("first") === "people" ? null : side,
      kind: /** @type {Kind} */ (draft.get("kind")),
      level: Number(draft.get("level")),
    };
  }
}
