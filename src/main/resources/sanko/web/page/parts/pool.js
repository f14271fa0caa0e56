// The start of labelling: where the references come from.
import { readFile } from "../data/files.js";
import { referencesIn } from "../data/match.js";
import { libraryPool } from "../data/session.js";
import { html, submitted } from "../html.js";
import { t } from "../text/index.js";
import { card, note } from "./feedback.js";
import { pasteBox } from "./paste.js";

let pasted = "";

/** @param {{id?: string, text: string}} source */
const printedIn = async (source) =>
  (await referencesIn(source, false)).map((item) => item.custom.raw);

/** @param {(read: () => Promise<string[]>) => void} start */
export function poolChoice(start) {
  const words = t.label;
  return html`<div class="grid">
    ${card(
      words.fromLibrary,
      html`${note(words.fromLibraryLead)}
        <form class="metadata" @submit=${submitted(({ q }) => start(() => libraryPool(q)))}>
          <label class="title">${words.narrow} <input name="q" /></label>
          <button class="primary">${words.startLibrary}</button>
        </form>`,
    )}
    ${card(
      words.fromOwn,
      html`${pasteBox({
          text: pasted,
          typed: (text) => (pasted = text),
          opened: (file) => start(async () => printedIn(await readFile(file))),
        })}
        <p class="actions">
          <button @click=${() => start(() => printedIn({ text: pasted }))}>
            ${words.startOwn}
          </button>
        </p>`,
    )}
  </div>`;
}
