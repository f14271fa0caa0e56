// A page of hits beside its facets, for both kinds of search.
import { amended, documentAddress, go } from "../address.js";
import { PAGE_SIZE, ordersOf, pageOf, searchPage } from "../data/query.js";
import { MARK, liveCounts, records } from "../data/solr.js";
import { html, live, nothing, until, valueOf } from "../html.js";
import { named, t } from "../text/index.js";
import { chips, facetPanel } from "./facets.js";
import { empty } from "./feedback.js";
import { coloured } from "./references.js";
import { authorsOf, dotted, sourceOf, workLink } from "./works.js";

/** @import { Hit } from "../data/types.js" */

const MATCHES_SHOWN = 3;

/** @param {string} snippet */
const marked = (snippet) =>
  snippet
    .replaceAll(MARK + MARK, "")
    .split(MARK)
    .map((piece, index) => (index % 2 ? html`<mark>${piece}</mark>` : piece));

/**
 * The stored count, until the live one arrives.
 * @param {Hit} hit
 * @param {ReturnType<typeof liveCounts>} counts
 */
function timesCited({ record, cited_by_count: stored }, counts) {
  /** @param {number | undefined} count */
  const badge = (count) =>
    count
      ? html`<a class="cited" href=${documentAddress(record.id)}
          ><b>${t.number(count)}</b>${t.search.citations(count)}</a
        >`
      : nothing;
  return until(
    counts.then((all) => badge(all.get(record.id)?.count ?? stored)),
    badge(stored),
  );
}

/**
 * @param {Hit} hit
 * @param {ReturnType<typeof liveCounts>} counts
 */
function hitRow(hit, counts) {
  const { record, referenceCount, references = [], snippet } = hit;
  const further = references.length - MATCHES_SHOWN;
  return html`<li>
    ${timesCited(hit, counts)}
    <h3>${workLink(record)}</h3>
    <p>${authorsOf(record, 5)}</p>
    <p class="meta">
      ${dotted([sourceOf(record), referenceCount && t.referenceCount(referenceCount)])}
    </p>
    ${snippet ? html`<p class="snippet">… ${marked(snippet)} …</p>` : nothing}
    ${references.slice(0, MATCHES_SHOWN).map(coloured)}
    ${further > 0 ? html`<p class="meta">${t.search.further(further)}</p>` : nothing}
  </li>`;
}

/**
 * @param {number} page
 * @param {number} pages
 */
function pager(page, pages) {
  /** @param {number} to @param {string} text */
  const step = (to, text) =>
    to < 1 || to > pages
      ? html`<span class="button" aria-disabled="true">${text}</span>`
      : html`<a class="button" href=${amended({ page: to })}>${text}</a>`;
  return pages < 2
    ? nothing
    : html`<nav class="pager" aria-label=${t.search.pages}>
        ${step(page - 1, t.search.previous)}
        <span>${t.search.page(page, pages)}</span>
        ${step(page + 1, t.search.next)}
      </nav>`;
}

/**
 * @param {URLSearchParams} params
 * @param {string[]} orders
 */
function sortMenu(params, orders) {
  const chosen = orders.find((order) => order === params.get("sort")) ?? orders[0];
  return html`<label class="sort">
    ${t.search.sort}
    <select @change=${(/** @type {Event} */ event) => go(amended({ sort: valueOf(event) }))}>
      ${orders.map(
        (order) =>
          html`<option value=${order} .selected=${live(order === chosen)}>
            ${named(t.search.orders, order)}
          </option>`,
      )}
    </select>
  </label>`;
}

/**
 * @param {URLSearchParams} params
 * @param {() => unknown} whenNone
 * @param {Parameters<typeof searchPage>[1]} [more]
 */
export async function results(params, whenNone, more) {
  const [{ total, hits, buckets }, cited, orders] = await Promise.all([
    searchPage(params, more),
    records(params.getAll("cites")),
    ordersOf(params),
  ]);
  if (total === 0) return html`${chips(params, cited)}${await whenNone()}`;
  const counts = liveCounts(hits.map((hit) => hit.record.id)).catch(() => new Map());
  const pastTheEnd = html`<a href=${amended({})}>${t.search.toFirstPage}</a>`;
  return html`<div class="results">
    ${facetPanel(params, buckets)}
    <section>
      <div class="toolbar">
        <h2 aria-live="polite">${t.documents(total)}</h2>
        ${sortMenu(params, Object.keys(orders))}
      </div>
      ${chips(params, cited)}
      ${
        hits.length === 0
          ? empty(t.search.noSuchPage, pastTheEnd)
          : html`<ol class="hits">
                ${hits.map((hit) => hitRow(hit, counts))}
              </ol>
              ${pager(pageOf(params), Math.ceil(total / PAGE_SIZE))}`
      }
    </section>
  </div>`;
}
