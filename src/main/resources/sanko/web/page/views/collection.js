import { address } from "../address.js";
import { facets } from "../data/query.js";
import {
  CITATIONS,
  byCitations,
  citations,
  escaped,
  field,
  renamed,
  select,
} from "../data/solr.js";
import { html, nothing } from "../html.js";
import { card, later, note } from "../parts/feedback.js";
import { sameWorkAddress } from "../parts/references.js";
import { tiles, workRow } from "../parts/works.js";
import { named, t } from "../text/index.js";
import { emptyLibrary } from "./search.js";

/** @import { Bucket, Item } from "../data/types.js" */

const TOP = 10;

/**
 * Values as bars, each leading to the documents that have it.
 * @param {Bucket[]} buckets
 * @param {string} parameter
 */
const ranking = (buckets, parameter) =>
  buckets.length === 0
    ? note(t.collection.nothingYet)
    : html`${note(t.collection.byCiters)}
        <ol class="ranking">
          ${buckets.map(
            ({ value, count }) =>
              html`<li style="--share: ${count / buckets[0].count}">
                <a href=${address("/", { [parameter]: value })}>${value}</a>
                <span class="figure">${t.number(count)}</span>
              </li>`,
          )}
        </ol>`;

async function mostCited() {
  const { hits } = await select({ sort: byCitations(), rows: TOP, fl: [CITATIONS] });
  const rows = hits
    .map(({ record, citations }) => ({ record, count: citations?.count ?? 0 }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  return rows.length === 0
    ? note(t.collection.noLinks)
    : html`${note(t.collection.byCiters)}
        <ol class="works">
          ${rows.map(({ record, count }) => workRow(record, t.number(count)))}
        </ol>`;
}

/** The costliest answer, kept while the library's totals stay the same. */
let missing = { totals: "", answer: /** @type {any} */ (undefined) };

/** @param {string} totals */
async function notHeld(totals) {
  if (missing.totals !== totals)
    missing = { totals, answer: await citations("missing", { rows: TOP }) };
  /** @type {{works: {count: number, item: Item, variants: string[]}[]}} */
  const { works } = missing.answer;
  if (works.length === 0) return note(t.collection.nothingYet);
  return html`${note(t.collection.notHeldLead)}
    <ol class="works">
      ${works.map(({ count, item, variants }) => {
        const href = sameWorkAddress(item);
        return html`<li>
          <div>
            ${href ? html`<a href=${href}>${item.title ?? variants[0]}</a>` : variants[0]}
            ${item.title ? html`<p class="meta clipped" title=${variants[0]}>${variants[0]}</p>` : nothing}
          </div>
          <span class="figure">${t.number(count)}</span>
        </li>`;
      })}
    </ol>`;
}

/** @param {Bucket[]} reasons */
async function withoutReferences(reasons) {
  if (reasons.length === 0) return note(t.collection.allHaveReferences);
  const status = escaped(field("refStatus") ?? "");
  const { hits } = await select({
    q: `+${status}:* -${status}:ok -${status}:too_many`,
    fl: renamed("status", "refStatus"),
    rows: TOP,
  });
  return html`<ul class="reasons">
      ${reasons.map(
        ({ value, count }) =>
          html`<li>
            <a href=${address("/", { status: value })}
              >${named(t.statuses, value)}: ${t.documents(count)}</a
            >
            <p class="meta">${named(t.reasons, value)}</p>
          </li>`,
      )}
    </ul>
    <ol class="works">
      ${hits.map((hit) =>
        workRow(
          hit.record,
          html`<span class="badge">${named(t.statuses, hit.status ?? "")}</span>`,
        ),
      )}
    </ol>`;
}

/** @type {import("../data/types.js").View} */
export async function collection() {
  const words = t.collection;
  const count = field("refCount");
  const { total, buckets, statistics } = await select({
    rows: 0,
    ...facets(["refAuthor", "refJournal", "refStatus"], TOP),
    "json.facet": JSON.stringify({
      references: count && `sum(${count})`,
      cited: { type: "query", q: "cited_by_count:[1 TO *]" },
    }),
  });
  if (total === 0) return { title: words.heading, content: emptyLibrary() };
  const reasons = buckets("refStatus").filter(({ value }) => !["ok", "too_many"].includes(value));
  return {
    title: words.heading,
    content: html`
      <div class="title">
        <div>
          <h1>${words.heading}</h1>
          <p class="lead">${words.lead}</p>
        </div>
        ${tiles([
          [words.documents, total],
          [t.document.references, statistics.references],
          [words.cited, statistics.cited.count],
        ])}
      </div>
      <div class="grid">
        ${card(words.mostCited, later(mostCited), "most-cited")}
        ${card(
          words.notHeld,
          later(() => notHeld(JSON.stringify(statistics))),
          "not-held",
        )}
        ${card(words.authors, ranking(buckets("refAuthor"), "cited_author"), "authors")}
        ${card(words.journals, ranking(buckets("refJournal"), "cited_journal"), "journals")}
      </div>
      ${
        field("refStatus")
          ? card(
              words.without,
              later(() => withoutReferences(reasons)),
              "without",
            )
          : nothing
      }
    `,
  };
}
