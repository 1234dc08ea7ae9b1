import assert from "node:assert/strict";
import { Game, TttError } from "libttt";

export const GOMOKU = { rows: 15, k: 5 };

/** A game after a list of moves. */
export function after(setup, moves, notation = "index") {
  const game = new Game(setup);
  game.parseMoves(moves, notation);
  return game;
}

/** Requires the library's refusal, with this status and a message that says something. */
export function refuses(act, status, message = /\w/) {
  assert.throws(act, TttError);
  assert.throws(act, { name: "TttError", status, message });
}
