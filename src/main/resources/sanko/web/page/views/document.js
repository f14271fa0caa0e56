import { address, doiAddress } from "../address.js";
import { citations, linked, liveCounts, renamed, select, withIds } from "../data/solr.js";
import { html, nothing, until } from "../html.js";
import { asItem, exportMenu } from "../parts/export.js";
import { card, empty, later, note } from "../parts/feedback.js";
import { graph } from "../parts/graph.js";
import { referenceList } from "../parts/references.js";
import { authorsOf, sourceOf, tiles, titleOf, workRow } from "../parts/works.js";
import { histogram } from "../parts/years.js";
import { named, t } from "../text/index.js";

/** @import { Hit, Work } from "../data/types.js" */

const CITERS_SHOWN = 8;
const SHORT_LIST = 10;

/**
 * @param {string} id
 * @param {{total: number, hits: Hit[]}} citing
 */
function citers(id, { total, hits }) {
  const words = t.document;
  if (total === 0) return note(words.uncited);
  const years = new Map();
  for (const { record } of hits) years.set(record.year, (years.get(record.year) ?? 0) + 1);
  years.delete(undefined);
  const buckets = [...years].map(([value, count]) => ({ value, count }));
  return html`
    ${buckets.length > 0 ? histogram(words.byYear, buckets) : nothing}
    ${total > hits.length ? note(words.chartCut(hits.length)) : nothing}
    <ol class="works">
      ${hits.slice(0, CITERS_SHOWN).map((hit) => workRow(hit.record))}
    </ol>
    <a href=${address("/", { cites: id })}>${words.allCiters(total)}</a>
  `;
}

/** @param {string} id */
async function related(id) {
  /** @type {Record<"sharedReferences" | "coCited", (Work & {count: number})[]>} */
  const lists = await citations("related", { id, rows: 5 });
  const kinds = /** @type {const} */ (["sharedReferences", "coCited"]).filter(
    (kind) => lists[kind].length > 0,
  );
  if (kinds.length === 0) return note(t.document.unrelated);
  return kinds.map(
    (kind) =>
      html`<h3>${t.document[kind]}</h3>
        <ol class="works">
          ${lists[kind].map((work) => workRow(work, t.number(work.count)))}
        </ol>`,
  );
}

/** @param {Hit} hit */
function heading({ record, cited_by_count: stored, references = [] }) {
  const words = t.document;
  /** @param {Partial<Hit["citations"]>} counts */
  const figures = (counts) =>
    tiles([
      [words.timesCited, counts?.count],
      [words.withoutSelf, counts?.withoutSelf],
      [words.references, references.length],
    ]);
  const atFirst = figures({ count: stored });
  const live = liveCounts([record.id]).then(
    (all) => figures(all.get(record.id)),
    () => atFirst,
  );
  return html`<div class="title">
    <div>
      <h1>${titleOf(record)}</h1>
      <p>${authorsOf(record, 25)}</p>
      <p class="meta">
        ${sourceOf(record)}
        ${record.doi ? html`<a href=${doiAddress(record.doi)} rel="noreferrer">${record.doi}</a>` : nothing}
      </p>
      ${exportMenu(words.cite, "document", [asItem(record)])}
    </div>
    ${until(live, html`<div aria-busy="true">${atFirst}</div>`)}
  </div>`;
}

/** @type {import("../data/types.js").View} */
export async function oneDocument(params) {
  const id = params.get("id") ?? "";
  const words = t.document;
  const fl = [
    "cited_by_count",
    "references:[references explain=true]",
    ...renamed("status", "refStatus"),
  ];
  const [{ hits }, cited] = await Promise.all([
    select({ q: withIds([id]), fl }),
    linked("references", id),
  ]);
  const [hit] = hits;
  if (!hit) {
    const advice = html`${words.absentAdvice} <a href="/">${t.search.showAll}</a>`;
    return { title: words.absent, content: empty(words.absent, advice) };
  }
  const { record, references = [], status = "empty" } = hit;
  const list = html`
    ${status === "ok" ? nothing : note(named(t.reasons, status))}
    ${
      references.length > 0
        ? referenceList(
            references,
            cited.hits.map((each) => each.record),
          )
        : nothing
    }
  `;
  // A classic's citers take a while, so the references do not wait for them.
  let citing = linked("citations", id);
  const citersNow = () => (citing = citing.catch(() => linked("citations", id)));
  const citedBy = card(
    words.citedBy,
    later(async () => citers(id, await citersNow())),
    "citers",
  );
  const neighbours = later(async () => graph(record, cited, await citersNow()));

  // Keeps the two columns of a like length.
  const short = references.length < SHORT_LIST;
  return {
    title: titleOf(record),
    content: html`
      ${heading(hit)}
      <nav class="jumps" aria-label=${words.sections}>
        <a href="#references">${words.references}</a>
        <a href="#citers">${words.citedBy}</a>
        <a href="#graph">${t.graph.heading}</a>
        <a href="#related">${words.related}</a>
      </nav>
      <div class="columns">
        <div>${card(words.references, list, "references")} ${short ? citedBy : nothing}</div>
        <div>
          ${card(t.graph.heading, neighbours, "graph")} ${short ? nothing : citedBy}
          ${card(
            words.related,
            later(() => related(id)),
            "related",
          )}
        </div>
      </div>
    `,
  };
}
