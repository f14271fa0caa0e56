import { request } from "../data/http.js";
import { html, stateful } from "../html.js";
import { Task } from "./feedback.js";

/** @import { Work } from "../data/types.js" */

/** @param {string} format */
const converted = (format) => async (/** @type {object[]} */ items) =>
  (await request(`/api/convert/${format}`, items)).blob();

const FORMATS = [
  { name: "BibTeX", extension: "bib", write: converted("bibtex") },
  { name: "RIS", extension: "ris", write: converted("ris") },
  {
    name: "CSL-JSON",
    extension: "json",
    write: async (/** @type {object[]} */ items) => new Blob([JSON.stringify(items, null, 2)]),
  },
];

/**
 * @param {string} name
 * @param {Blob} content
 */
function download(name, content) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} heading
 * @param {string} fileName without an extension
 * @param {object[]} items in CSL-JSON
 */
export function exportMenu(heading, fileName, items) {
  const task = new Task();
  return stateful(
    (redraw) =>
      html`<div class="export" role="group" aria-label=${heading}>
          <span>${heading}</span>
          ${FORMATS.map(({ name, extension, write }) => {
            const save = async () => download(`${fileName}.${extension}`, await write(items));
            return html`<button
              class="link"
              ?disabled=${items.length === 0}
              @click=${() => task.run(save, redraw)}
            >
              ${name}
            </button>`;
          })}
        </div>
        ${task.failure()}`,
  );
}

/** @param {Work} work */
export const asItem = (work) => ({
  id: work.id,
  type: work.journal ? "article-journal" : "document",
  title: work.title,
  author: work.authors?.map((name) => {
    const [family, ...given] = name.split(/\s*,\s*/);
    return given.length > 0 ? { family, given: given.join(", ") } : { literal: name };
  }),
  issued: work.year && { "date-parts": [[work.year]] },
  "container-title": work.journal,
  volume: work.volume,
  issue: work.issue,
  page: work.pages,
  DOI: work.doi,
});
