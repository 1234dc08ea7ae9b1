// Prints the trial's answer on Node's main thread, and in a worker thread.
import { once } from "node:events";
import { Worker, isMainThread, parentPort } from "node:worker_threads";
import * as ttt from "libttt";
import { trial } from "./trial.js";

if (isMainThread) {
  const [worker] = await once(new Worker(new URL(import.meta.url)), "message");
  console.log(JSON.stringify({ main: trial(ttt), worker }));
} else {
  parentPort.postMessage(trial(ttt));
}
