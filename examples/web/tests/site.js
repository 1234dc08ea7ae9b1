// The page as serve.sh serves it, behind a relay that can make any of its files fail.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const SERVE = fileURLToPath(new URL("../serve.sh", import.meta.url));
const SCRIPT = { "content-type": "text/javascript" };

export const MISSING = (response) => response.writeHead(404, SCRIPT).end();
export const script = (text) => (response) => response.writeHead(200, SCRIPT).end(text);

/** Runs serve.sh, and gives its process and its origin. */
export async function serve() {
  const server = spawn(SERVE, ["0"], { stdio: ["ignore", "pipe", "pipe"] });
  let log = "";
  server.stderr.on("data", (text) => (log += text));
  for await (const line of createInterface(server.stdout)) {
    const origin = line.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0];
    if (origin) return { server, origin };
  }
  assert.fail(`serve.sh gave no address:\n${log}`);
}

export class Site {
  /** What to answer in place of a file, by its path. */
  faults = new Map();
  #files = new Map();
  #origin;
  #relay = createServer((request, response) => this.#answer(request.url, response));

  async start(origin) {
    this.#origin = origin;
    await once(this.#relay.listen(0, "127.0.0.1"), "listening");
    this.address = `http://127.0.0.1:${this.#relay.address().port}/`;
  }

  stop() {
    this.#relay.close();
    this.#relay.closeAllConnections();
  }

  async #answer(path, response) {
    // A file that the browser had cached could not fail.
    response.setHeader("cache-control", "no-store");
    if (this.faults.has(path)) return this.faults.get(path)(response);
    if (!this.#files.has(path)) {
      const reply = await fetch(this.#origin + path);
      this.#files.set(path, { reply, body: Buffer.from(await reply.arrayBuffer()) });
    }
    const { reply, body } = this.#files.get(path);
    response.writeHead(reply.status, { "content-type": reply.headers.get("content-type") });
    response.end(body);
  }
}
