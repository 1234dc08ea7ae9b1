// The settings for the next game. They are a draft, which does nothing until it is confirmed.
/** @import { Setup } from "./games.js" */
/** @import { Keeper } from "./keeper.js" */
/** @import { Players } from "./match.js" */
/** @import { Kind, Rule } from "./ttt/index.js" */
import { byId, html, onPress, setText } from "./dom.js";
import { checkSetup, GAMES, namedGame, RULE_LABELS, starterOf } from "./games.js";
import {
  isBlank,
  KIND_LABELS,
  newMatch,
  opponentOf,
  positionOf,
  resumed,
  TOP_LEVEL,
} from "./match.js";
import { reasonOf } from "./refusal.js";
import { ruleOf, sentence } from "./words.js";

const OWN = "own";
const SIZES = /** @type {const} */ (["rows", "cols", "k"]);
/** Where a board of one's own starts from. */
const OWN_SETUP = { rows: 5, cols: 5, k: 4, rules: [] };

/**
 * @param {Partial<HTMLInputElement>} input
 * @param {...(Node | string)} label
 */
function choice(input, ...label) {
  return html("label", {}, html("input", { type: "radio", ...input }), ...label);
}

export class SetupDialog {
  #keeper;
  #dialog = byId("setup", HTMLDialogElement);
  #form = byId("setup-form", HTMLFormElement);

  /** @param {Keeper} keeper */
  constructor(keeper) {
    this.#keeper = keeper;
    byId("game-choices").prepend(
      ...GAMES.map(({ id, name, setup }) =>
        choice({ name: "game", value: id }, html("b", {}, name), html("small", {}, ruleOf(setup))),
      ),
    );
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
      this.#start();
    });
    onPress("play-on", () => {
      const { match } = keeper;
      this.#dialog.close();
      keeper.update({ ...resumed(match), ...this.#players(match.setup) });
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

    this.#refresh();
    this.#dialog.showModal();
    const start = { game: "#game-choices :checked", own: "#own input", players: "#first :checked" };
    /** @type {HTMLElement | null} */ (this.#form.querySelector(start[part]))?.focus();
  }

  /** Shows the parts of the form that the draft has a use for. */
  #refresh() {
    const { match } = this.#keeper;
    const draft = new FormData(this.#form);
    byId("own").hidden = draft.get("game") !== OWN;
    byId("rows", HTMLInputElement).disabled = draft.getAll("rules").includes("cube");
    byId("engine").hidden = draft.get("first") === "people";
    byId("levels").hidden = byId("engine").hidden || draft.get("kind") !== "best";
    // A finished game keeps its players, since its result names them.
    const isSameGame = draft.get("game") === (namedGame(match.setup)?.id ?? OWN);
    byId("play-on").hidden = !isSameGame || isBlank(match) || positionOf(match).over;
    setText(byId("setup-error"), "");
  }

  #start() {
    try {
      const setup = this.#setup();
      this.#dialog.close();
      this.#keeper.replace(newMatch(setup, this.#players(setup)));
    } catch (error) {
      setText(byId("setup-error"), sentence(reasonOf(error)));
    }
  }

  #setup() {
    const draft = new FormData(this.#form);
    const named = GAMES.find(({ id }) => id === draft.get("game"));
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
