// Gives the game out: as a link, a save or another program's record.
/** @import { Match } from "./match.js" */
import { byId, setText } from "./dom.js";
import { namedGame } from "./games.js";
import { writeLink } from "./link.js";
import { writeFile } from "./records.js";

const EXTENSIONS = /** @type {const} */ (["ttt", "sgf", "psq"]);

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

/** @param {Match} match */
export function openShareDialog(match) {
  const texts = {
    link: new URL(`#${writeLink(match)}`, location.href).href,
    save: writeFile(match, "ttt") ?? "",
  };
  for (const [id, text] of Object.entries(texts)) {
    byId(id, HTMLInputElement).value = text;
    byId(`copy-${id}`).onclick = () => copy(id);
  }
  for (const extension of EXTENSIONS) {
    const text = writeFile(match, extension);
    Object.assign(byId(`download-${extension}`, HTMLAnchorElement), {
      hidden: text === null,
      href: `data:application/octet-stream,${encodeURIComponent(text ?? "")}`,
      download: `${namedGame(match.setup)?.id ?? "game"}.${extension}`,
    });
  }
  setText(byId("copied"), "");
  byId("share", HTMLDialogElement).showModal();
}
