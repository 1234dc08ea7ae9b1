// The text on a record's nodes, such as names and comments, whatever charset its file had.
/** @import { Mark, RecordNode } from "./ttt/index.js" */
import { Refusal } from "./refusal.js";

/** @type {Record<Mark, string>} The property of a root that names each side's player. */
export const NAME_KEYS = { X: "PB", O: "PW" };
export const COMMENT_KEY = "C";
export const TITLE_KEY = "GN";

/**
 * @param {RecordNode} node
 * @param {string} key
 */
export function readNote({ properties }, key) {
  try {
    return properties.getAll(key).join("\n");
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    // The browser does not know the file's charset, but any ASCII in it can still be read.
    return new TextDecoder().decode(properties.getBytes(key)[0]);
  }
}

/**
 * @param {RecordNode} root That of the node's game.
 * @param {RecordNode} node
 * @param {string} key
 * @param {string} text The property goes if it is empty.
 */
export function writeNote(root, node, key, text) {
  try {
    if (/\P{ASCII}/u.test(text)) convertToUtf8(root);
    node.properties.set(key, text === "" ? [] : text.replaceAll("\0", ""));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new Refusal("this file’s text is in an unknown charset, so only ASCII can be added");
  }
}

/**
 * JavaScript reads many charsets and writes only UTF-8, so a game changes to that for new text.
 * @param {RecordNode} root
 */
function convertToUtf8(root) {
  if (new TextDecoder(root.properties.get("CA") || "utf-8").encoding === "utf-8") return;
  const nodes = [root];
  for (const node of nodes) nodes.push(...node.children);
  const decoded = nodes.map(({ properties }) => ({ properties, entries: [...properties] }));
  root.properties.set("CA", "UTF-8");
  for (const { properties, entries } of decoded) {
    for (const [key, values] of entries) if (key !== "CA") properties.set(key, values);
  }
}
