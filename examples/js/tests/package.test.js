// Packs the package, installs the tarball outside the checkout, and uses it there as people would.
// Its seeded games are compared with those of a native libttt, which pkg-config must find.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const PACKAGE = fileURLToPath(new URL("..", import.meta.url));
const MANUAL = join(PACKAGE, "../../docs/javascript.md");
const folder = mkdtempSync(join(tmpdir(), "libttt-"));

let expected, server, browser;

function run(command, ...args) {
  try {
    return execFileSync(command, args, { cwd: folder, encoding: "utf8", stdio: "pipe" }).trim();
  } catch (error) {
    assert.fail(`${error.message}\n${error.stdout}`);
  }
}

function write(name, text) {
  writeFileSync(join(folder, name), text);
  return name;
}

function serve(request, response) {
  const { pathname } = new URL(request.url, "http://127.0.0.1");
  const type = pathname.endsWith(".js") ? "text/javascript" : "text/html";
  readFile(join(folder, pathname)).then(
    (body) => response.setHeader("content-type", type).end(body),
    () => response.writeHead(404).end(),
  );
}

async function open(name) {
  const page = await browser.newPage();
  page.on("pageerror", (error) => console.error(error));
  await page.goto(`http://127.0.0.1:${server.address().port}/${name}`);
  return page;
}

/** The code of a page's blocks in one language. */
function blocks(path, language) {
  const pattern = new RegExp(
    `^\`\`\`${language}\n(.*?)^\`\`\`\n(?:\n\`\`\`text\n(.*?)^\`\`\`)?`,
    "gms",
  );
  const found = [...readFileSync(path, "utf8").matchAll(pattern)];
  return found.map(([, code, output]) => ({ code, output }));
}

/** Makes a project beside a copy of the sources in which nothing is built, and gives its path. */
function projectBesideCheckout(name) {
  const isSource = (path) => !["node_modules", "wasm.js"].includes(basename(path));
  for (const part of ["LICENSE", "include", "lib", "examples/setup.sh", "examples/js"]) {
    const copy = join(folder, name, "libttt", part);
    cpSync(join(PACKAGE, "../..", part), copy, { recursive: true, filter: isSource });
  }
  const project = join(folder, name, "project");
  cpSync(join(PACKAGE, "tests/consumer"), project, { recursive: true });
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  return project;
}

before(async () => {
  cpSync(join(PACKAGE, "tests/consumer"), folder, { recursive: true });
  write("package.json", '{ "type": "module" }');
  run("npm", "install", "--offline", run("npm", "pack", "--silent", PACKAGE));

  const native = "cc seeded.c -o seeded $(pkg-config --cflags --libs libttt) && ./seeded";
  const seeded = run("sh", "-c", native).split("\n");
  const answer = { seeded, solution: { value: "win", space: 6, plies: 3 }, sawProgress: true };
  expected = { main: answer, worker: answer };

  server = createServer(serve).listen(0, "127.0.0.1");
  await once(server, "listening");
  const executablePath = process.env.CHROMIUM ?? run("sh", "-c", "command -v chromium");
  browser = await chromium.launch({ executablePath });
});

after(async () => {
  await browser?.close();
  server?.close();
  rmSync(folder, { recursive: true });
});

test("the tarball holds the code, the licence and a README, and needs nothing else", () => {
  const listed = (path) => readdirSync(join(folder, path)).filter((name) => name[0] !== ".");
  assert.deepEqual(listed("node_modules"), ["libttt"]);
  assert.deepEqual(listed("node_modules/libttt"), ["LICENSE", "README.md", "package.json", "ttt"]);
});

test("a folder in which nothing is built yet installs, and then plays", () => {
  const project = projectBesideCheckout("linked");
  run("npm", "install", "--offline", "--prefix", project, join(project, "../libttt/examples/js"));
  assert.deepEqual(JSON.parse(run("node", join(project, "node.js"))), expected);
});

test("without a toolchain, installing the folder fails and says what to install", () => {
  const project = projectBesideCheckout("no-toolchain");
  writeFileSync(join(project, "clang"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  const { status, stderr } = spawnSync("npm", ["install", "--offline", "../libttt/examples/js"], {
    cwd: project,
    encoding: "utf8",
    env: { ...process.env, PATH: `${project}:${process.env.PATH}`, WASI_SDK_PATH: "" },
  });
  assert.notEqual(status, 0);
  assert.match(stderr, /apt-get install clang lld wasi-libc/);
});

test("it plays and solves as the native library does, in Node and in a worker thread", () => {
  assert.deepEqual(JSON.parse(run("node", "node.js")), expected);
});

test("it plays and solves as the native library does, in a page and in its worker", async () => {
  const answers = await (await open("index.html")).waitForFunction(() => window.answers);
  assert.deepEqual(await answers.jsonValue(), expected);
});

test("a strict TypeScript program compiles against it, and runs", () => {
  const tsc = join(PACKAGE, "node_modules/.bin/tsc");
  const strict = ["--strict", "--exactOptionalPropertyTypes", "--target", "es2022", "typed.ts"];
  run(tsc, ...strict, "--module", "nodenext");
  assert.match(run("node", "typed.js"), /^this Game has been freed\nwin \d+\.\d+\.\d+$/);
});

test("the examples in the manual run, and print what it says", () => {
  const examples = [MANUAL, join(PACKAGE, "README.md")]
    .flatMap((path) => blocks(path, "js"))
    .filter(({ code }) => code.includes('from "libttt"'));
  assert.ok(examples.length >= 5);
  for (const { code, output } of examples) {
    const printed = run("node", write("example.js", code));
    if (output !== undefined) assert.equal(printed, output.trim());
  }
});

test("the manual's page gets a move from its worker", async () => {
  write("think.js", blocks(MANUAL, "js").find(({ code }) => code.includes("think.js")).code);
  const page = await open(write("manual.html", blocks(MANUAL, "html")[0].code));
  await page.locator("pre", { hasText: /O/ }).waitFor();
});

test("the manual's other worker keeps ranking, and turns to a new position", async () => {
  write("study.js", blocks(MANUAL, "js").find(({ code }) => code.includes("study.js")).code);
  const page = await open("index.html");
  const best = await page.evaluate(async () => {
    const { Game } = await import("./node_modules/libttt/ttt/index.js");
    const [game, worker] = [Game.named("freestyle"), new Worker("study.js", { type: "module" })];
    const answer = () =>
      new Promise((resolve) => {
        worker.onmessage = ({ data }) => data.key === game.key && resolve(data.moves);
      });
    worker.postMessage(game.save());
    await answer();
    await answer();
    game.parseMoves("h8 g8 i8 a1 j8 a3 k8 a5", "gomoku");
    worker.postMessage(game.save());
    return (await answer())[0];
  });
  assert.deepEqual([best.line, best.plies], [[116], 1]);
});
