// Holds the package to the C headers, and to its own types.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as ttt from "libttt";
import ts from "typescript";
import * as names from "../ttt/names.js";
import { PLAYER_OPTIONS } from "../ttt/search.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const headers = ["base", "game", "player", "record", "solver", "text"]
  .map((name) => read(`../../../include/ttt/${name}.h`))
  .join("");

/** The constants of a prefix, such as `{ "game-over": -8 }`. */
function constants(prefix) {
  const found = [...headers.matchAll(new RegExp(`TTT_${prefix}_(\\w+) = (-?\\d+)`, "g"))];
  return Object.fromEntries(
    found.map(([, name, number]) => [name.toLowerCase().replaceAll("_", "-"), Number(number)]),
  );
}

test("the names have the numbers of the headers", () => {
  const numbered = (list, number = (place) => place) =>
    Object.fromEntries(list.map((name, place) => [name, number(place)]));
  const options = Object.entries(PLAYER_OPTIONS).map(([name, { number }]) => [name, number]);
  const ours = {
    ERR: numbered(names.STATUSES, (place) => -1 - place),
    RULE: numbered(names.RULES, (place) => 1 << place),
    THREAT: numbered(names.THREATS.map((name) => name ?? "none")),
    FOUL: numbered(names.FOULS.map((name) => name ?? "none")),
    VALUE: numbered(names.VALUES.map((name) => name ?? "occupied")),
    VERDICT: numbered(names.VERDICTS.map((name) => name ?? "pending")),
    NOTATION: numbered(names.NOTATIONS),
    STYLE: numbered(names.STYLES),
    FORMAT: numbered(names.READ_FORMATS),
    RECORD: numbered(names.RECORD_INFOS),
    INFO: numbered(names.INFOS),
    PLAYER: { ...numbered(names.KINDS), "bytes-3x3": 2048 },
    // WebAssembly has no threads here.
    OPTION: { ...Object.fromEntries(options), threads: 8 },
  };
  for (const [prefix, group] of Object.entries(ours)) assert.deepEqual(group, constants(prefix));
});

test("the package has the library's version", () => {
  assert.equal(JSON.parse(read("../package.json")).version, ttt.version);
});

test("the types declare every export and every member, and no other", () => {
  const { statements } = ts.createSourceFile("index.d.ts", read("../ttt/index.d.ts"), "esnext");
  const classes = statements.filter(ts.isClassDeclaration);
  assert.deepEqual(Object.keys(ttt), [
    ...classes.map(({ name }) => name.text).sort(),
    "knownGames",
    "version",
  ]);

  const own = (object, ...builtIn) =>
    Object.getOwnPropertyNames(object).filter((member) => !builtIn.includes(member));
  for (const { name, members } of classes.filter(({ heritageClauses }) => !heritageClauses)) {
    const Class = ttt[name.text];
    const actual = [
      ...own(Class, "length", "name", "prototype"),
      ...own(Class.prototype, "constructor"),
      ...own(Class === ttt.GameRecord ? new Class(new ttt.Game()) : new Class()),
    ];
    assert.deepEqual(actual.sort(), members.flatMap((member) => member.name?.text ?? []).sort());
  }
});
