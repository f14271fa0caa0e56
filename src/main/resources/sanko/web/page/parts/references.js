// A list of references, with their fields in colour.
import { address, doiAddress, webAddress } from "../address.js";
import { html, nothing, stateful } from "../html.js";
import { named, t } from "../text/index.js";
import { exportMenu } from "./export.js";
import { note } from "./feedback.js";
import { workLink } from "./works.js";

/** @import { Item, Name, Work } from "../data/types.js" */

/** The same bound as the metric lowConfidenceReferences. */
const DOUBTFUL = 0.5;
const BATCH = 200;
const LEGEND = ["author", "title", "journal", "volume", "pages", "date", "publisher", "doi"];

/** @type {Record<keyof typeof t.references.filters, (item: Item) => boolean>} */
const FILTERS = {
  all: () => true,
  linked: (item) => item.custom.target !== undefined,
  doubtful: (item) => item.custom.confidence < DOUBTFUL,
};

/** @param {Item} item */
export const coloured = (item) =>
  html`<p class="printed">
    ${item.custom.segments.map(([label, text]) =>
      label ? html`<span data-label=${label} title=${named(t.labels, label)}>${text}</span>` : text,
    )}
  </p>`;

/** @param {Name} name */
const inverted = (name) =>
  name.literal ??
  [[name["non-dropping-particle"], name.family].filter(Boolean).join(" "), name.given]
    .filter(Boolean)
    .join(", ");

/** @param {Item} item */
const yearOf = (item) => item.issued?.["date-parts"]?.[0]?.[0];

/**
 * The cited-reference search for the same work, if the reference names enough of it.
 * @param {Item} item
 */
export function sameWorkAddress(item) {
  const first = (item.author ?? item.editor)?.[0];
  const work = item.title
    ? { title: item.title }
    : { journal: item["container-title"], volume: item.volume };
  return item.title || (first && item["container-title"])
    ? address("/cited", { author: first && inverted(first), ...work, year: yearOf(item) })
    : undefined;
}

/**
 * @param {string | undefined} text
 * @param {string | undefined} url
 */
const external = (text, url) => (url ? html`<a href=${url} rel="noreferrer">${text}</a>` : text);

/** @param {Item} item */
function fieldTable(item) {
  const { labels, references: words } = t;
  const { confidence, score, explanation } = item.custom;
  const sameWork = sameWorkAddress(item);
  const rows = [
    [labels.author, item.author?.map(inverted).join("; ")],
    [labels.editor, item.editor?.map(inverted).join("; ")],
    [labels.translator, item.translator?.map(inverted).join("; ")],
    [labels.title, item.title],
    [words.container, item["container-title"]],
    [labels.volume, item.volume],
    [labels.issue, item.issue],
    [labels.pages, item.page],
    [t.year, yearOf(item)],
    [labels.publisher, item.publisher],
    [labels.location, item["publisher-place"]],
    [labels.doi, external(item.DOI, item.DOI && doiAddress(item.DOI))],
    [labels.url, external(item.URL, webAddress(item.URL))],
    [words.confidence, t.percent(confidence)],
    [words.score, score && t.percent(score)],
    [words.why, explanation?.map((line) => html`<div lang="en">${line}</div>`)],
  ];
  return html`<div class="fields">
    <dl>
      ${rows.map(([name, value]) =>
        value
          ? html`<dt>${name}</dt>
              <dd>${value}</dd>`
          : nothing,
      )}
    </dl>
    ${sameWork ? html`<a href=${sameWork}>${words.whoElse}</a>` : nothing}
  </div>`;
}

/**
 * @param {Item} item
 * @param {Map<string, Work>} targets
 */
function reference(item, targets) {
  const { target, self, corrected } = item.custom;
  const words = t.references;
  const doubtful = FILTERS.doubtful(item);
  let open = false;
  return stateful((redraw) => {
    const toggle = () => {
      open = !open;
      redraw();
    };
    return html`<li class=${doubtful ? "doubtful" : nothing}>
      <div>
        ${coloured(item)}
        <p class="marks">
          ${
            target === undefined
              ? nothing
              : html`<span class="target">${workLink(targets.get(target) ?? { id: target })}</span>`
          }
          ${self ? html`<span class="badge">${words.self}</span>` : nothing}
          ${corrected ? html`<span class="badge">${words.corrected}</span>` : nothing}
          ${doubtful ? html`<span class="badge warning">${words.filters.doubtful}</span>` : nothing}
        </p>
        ${open ? fieldTable(item) : nothing}
      </div>
      <button
        class="disclose"
        aria-expanded=${open}
        aria-label=${words.details(item.id)}
        title=${words.details(item.id)}
        @click=${toggle}
      ></button>
    </li>`;
  });
}

/**
 * @param {Item[]} items
 * @param {Work[]} works the records that they link to
 */
export function referenceList(items, works) {
  const targets = new Map(works.map((work) => [work.id, work]));
  let chosen = FILTERS.all;
  let most = BATCH;
  return stateful((redraw) => {
    /** @param {typeof chosen} filter @param {number} count */
    const show = (filter, count) => () => {
      chosen = filter;
      most = count;
      redraw();
    };
    const visible = items.filter(chosen);
    return html`
      <div class="toolbar">
        <div class="segmented">
          ${Object.entries(FILTERS).map(
            ([name, filter]) =>
              html`<button aria-pressed=${filter === chosen} @click=${show(filter, BATCH)}>
                ${named(t.references.filters, name)}
                <span class="count">${t.number(items.filter(filter).length)}</span>
              </button>`,
          )}
        </div>
        ${exportMenu(t.export, "references", visible)}
      </div>
      <p class="legend">
        ${LEGEND.map((label) => html`<span data-label=${label}>${named(t.labels, label)}</span>`)}
      </p>
      <ol class="references">
        ${visible.slice(0, most).map((item) => reference(item, targets))}
      </ol>
      ${visible.length === 0 ? note(t.references.noneOfKind) : nothing}
      ${
        visible.length > most
          ? html`<button @click=${show(chosen, most + BATCH)}>${t.more}</button>`
          : nothing
      }
    `;
  });
}
