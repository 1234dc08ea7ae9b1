// The interface, which index.d.ts documents.
export { TttError } from "./error.js";
export { Game, knownGames } from "./game.js";
export { version } from "./native.js";
export { Player } from "./player.js";
export { GameRecord } from "./record.js";
export { Solver } from "./solver.js";
