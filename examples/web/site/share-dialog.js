// Gives the game out, as a link or a file. A format that would leave anything out is not offered.
/** @import { Match } from "./match.js" */
import { byId, setText } from "./dom.js";
import { namedGame } from "./games.js";
import { LONGEST_LINK, wholeGameOf, writeLink } from "./link.js";
import { attempt } from "./refusal.js";

/** @param {string} id */
async function copy(id) {
  const field = byId(id, HTMLInputElement);
  try {
    await navigator.clipboard.writeText(field.value);
    setText(byId("copied"), `The ${id} is copied.`);
  } catch {
    field.select();
    setText(byId("copied"), `The ${id} is selected. Copy it with your browser’s command.`);
  }
}

/**
 * The programs that read a .psq would take any game for five in a row.
 * @param {Match} match
 */
function psqOf({ record, setup: { k, rules } }) {
  const isGomoku = k === 5 && rules.every((rule) => ["exact", "renju", "caro"].includes(rule));
  return isGomoku ? attempt(() => record.write("psq")).value : null;
}

/** @param {Match} match */
export function openShareDialog(match) {
  const fields = writeLink(match);
  const link = fields.length <= LONGEST_LINK ? new URL(`#${fields}`, location.href).href : null;
  const save = wholeGameOf(match)?.save() ?? null;
  for (const [id, text] of Object.entries({ link, save })) {
    byId(`${id}-part`).hidden = text === null;
    byId(id, HTMLInputElement).value = text ?? "";
    byId(`copy-${id}`).onclick = () => copy(id);
  }
  byId("too-long").hidden = link !== null;
  byId("holds-all").hidden = link === null || save !== null;

  const files = { sgf: match.record.write(), ttt: save && `${save}\n`, psq: psqOf(match) };
  for (const [extension, content] of Object.entries(files)) {
    const anchor = byId(`download-${extension}`, HTMLAnchorElement);
    const parts = [/** @type {BlobPart} */ (content ?? "")];
    URL.revokeObjectURL(anchor.href);
    anchor.hidden = content === null;
    anchor.href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
    anchor.download = `${namedGame(match.setup)?.id ?? "game"}.${extension}`;
  }
  setText(byId("copied"), "");
  byId("share", HTMLDialogElement).showModal();
}
