// A worker has no import map.
import * as ttt from "./node_modules/libttt/ttt/index.js";
import { trial } from "./trial.js";

addEventListener("message", () => postMessage(trial(ttt)));
