import { documentAddress, go } from "../address.js";
import { addDocument } from "../data/add.js";
import { readFile } from "../data/files.js";
import { referencesIn } from "../data/match.js";
import { records, settings } from "../data/solr.js";
import { html, keyed, nothing, stateful, submitted } from "../html.js";
import { Task, card, loading, note } from "../parts/feedback.js";
import { pasteBox } from "../parts/paste.js";
import { referenceList } from "../parts/references.js";
import { t } from "../text/index.js";

/** @import { Item, Work } from "../data/types.js" */
/** @typedef {Partial<Work> & {text: string}} Source */

/** Invented works, of which examples/library holds the first. */
const EXAMPLE = `Marlowe A, Tennant H. J Isl Meteorol 2003;15:1-14.
Quill, R., & Osei, B. (2011). Salt on the gutters. In T. Varga (Ed.), Small waterworks (pp. 40-58). Orlen: Harbour Press.
浜田太郎, 森田花子: 離島における霧水の利用, 島嶼研究, Vol. 12, No. 3, pp. 45-58 (2009).`;

// Kept here, so that following a link and coming back loses nothing.
let pasted = "";
/** @type {{source: Source, items: Item[], targets: Work[]} | undefined} */
let result;

/** @param {Source} source */
async function parse(source) {
  const items = await referencesIn(source, true);
  const targets = await records([...new Set(items.flatMap((item) => item.custom.target ?? []))]);
  result = { source, items, targets };
}

/**
 * @param {Source} source
 * @param {Item[]} items
 */
function addForm(source, items) {
  const words = t.tryIt;
  if (!settings.writable) return note(words.readOnly);
  const task = new Task();
  /** @param {Record<string, string>} values */
  const add = async ({ authors, year, ...rest }) => {
    const names = authors.split(/\s*[;；]\s*/).filter(Boolean);
    const metadata = { ...rest, authors: names, year: Number(year) || undefined };
    const printed = items.map((item) => item.custom.raw);
    go(documentAddress(await addDocument(metadata, source.text, printed)));
  };
  /** @type {[name: string, label: string, value: string | number | undefined][]} */
  const boxes = [
    ["title", t.labels.title, source.title ?? source.id],
    ["authors", words.authors, source.authors?.join("; ")],
    ["journal", t.labels.journal, source.journal],
    ["year", t.year, source.year],
    ["volume", t.labels.volume, source.volume],
    ["issue", t.labels.issue, source.issue],
    ["pages", t.labels.pages, source.pages],
    ["doi", t.labels.doi, source.doi],
  ];
  return stateful(
    (redraw) =>
      html`<form
          class="metadata"
          @submit=${submitted((values) => task.run(() => add(values), redraw))}
        >
          ${note(words.addLead)}
          ${boxes.map(
            ([name, label, value]) =>
              html`<label class=${name}>
                ${label}
                <input
                  name=${name}
                  value=${value ?? ""}
                  ?required=${name === "title"}
                  pattern=${name === "year" ? "[0-9]{4}" : nothing}
                />
              </label>`,
          )}
          <button class="primary" aria-busy=${task.busy}>${words.add}</button>
        </form>
        ${task.failure()}`,
  );
}

/** @param {NonNullable<typeof result>} parsed */
const outcome = ({ source, items, targets }) =>
  html`<div class="columns">
    ${card(
      t.tryIt.found(items.length, source.id),
      items.length > 0
        ? referenceList(items, targets)
        : note(t.reasons[source.text.trim() ? "none" : "empty"]),
      "references",
    )}
    ${card(t.tryIt.add, addForm(source, items), "add")}
  </div>`;

/** @type {import("../data/types.js").View} */
export function tryIt() {
  const words = t.tryIt;
  const task = new Task();
  const content = stateful((redraw) => {
    /** @param {() => Source | Promise<Source>} read */
    const run = (read) =>
      task.run(async () => {
        result = undefined;
        await parse(await read());
      }, redraw);
    const parsePasted = () =>
      run(() => {
        if (!pasted.trim()) throw new Error(words.nothingPasted);
        return { text: pasted };
      });
    const example = () => {
      pasted = EXAMPLE;
      parsePasted();
    };
    return html`
      <h1>${words.heading}</h1>
      <p class="lead">${words.lead}</p>
      <div class="card">
        ${pasteBox({
          text: pasted,
          typed: (text) => (pasted = text),
          opened: (file) => run(() => readFile(file)),
        })}
        <p class="actions">
          <button class="primary" aria-busy=${task.busy} @click=${parsePasted}>
            ${words.parse}
          </button>
          <button @click=${example}>${words.example}</button>
        </p>
      </div>
      ${task.failure()} ${task.busy ? loading() : result ? keyed(result, outcome(result)) : nothing}
    `;
  });
  return { title: words.heading, content };
}
