// Turns the address of a search into Solr's parameters.
import {
  MARK,
  byCitations,
  escaped,
  field,
  fields,
  quoted,
  renamed,
  schema,
  select,
  withIds,
} from "./solr.js";

/** @import { Values } from "../address.js" */

export const PAGE_SIZE = 10;
const FACET_VALUES = 40;

/** The address's parameters that hold facet values, and the role of each one's field. */
export const FACETS = {
  cited_author: "refAuthor",
  cited_journal: "refJournal",
  cited_type: "refType",
  status: "refStatus",
};

/** @param {URLSearchParams} params */
export const pageOf = (params) =>
  Math.min(Math.max(Math.trunc(Number(params.get("page"))) || 1, 1), 1e6);

/**
 * The years in the address, the earlier first. An open end is undefined.
 * @param {URLSearchParams} params
 */
export function yearsOf(params) {
  const [from, to] = ["from", "to"].map(
    (end) => Number(params.get(end)?.match(/^\d{1,4}$/)) || undefined,
  );
  return from && to && from > to ? { from: to, to: from } : { from, to };
}

/** @type {Promise<boolean> | undefined} */
let yearSorts;

/**
 * The orders on offer, the default first.
 * @param {URLSearchParams} params
 * @returns {Promise<Record<string, string>>}
 */
export async function ordersOf(params) {
  const newest = `${field("year")} desc, ${schema.key} asc`;
  // A host may keep its years in a field that cannot be sorted.
  yearSorts ??= select({ sort: newest, rows: 1 }).then(Boolean, () => false);
  return {
    ...(params.get("q") && { relevance: `score desc, ${schema.key} asc` }),
    cited: byCitations(),
    ...((await yearSorts) && { newest }),
  };
}

/** @param {URLSearchParams} params */
function filters(params) {
  // Without the tag, a filter would hide documents at the far end of links too, and cut the counts.
  const all = Object.entries(FACETS).flatMap(([name, role]) =>
    params
      .getAll(name)
      .flatMap((value) => fields(role).map((f) => `{!term tag=results f=${quoted(f)}}${value}`)),
  );
  const { from, to } = yearsOf(params);
  for (const year of from || to ? fields("refYear") : []) {
    all.push(`{!lucene tag=results,years}${escaped(year)}:[${from ?? "*"} TO ${to ?? "*"}]`);
  }
  for (const id of params.getAll("cites")) {
    all.push(`{!citations tag=results}${withIds([id])}`);
  }
  return all;
}

/**
 * Full-text search, in which no word is taken for a field's name.
 * @param {string} q
 * @returns {Values}
 */
export const fullText = (q) => ({
  q,
  defType: "edismax",
  qf: [
    ...fields("source"),
    ...fields("title").map((name) => `${name}^5`),
    ...fields("authors").map((name) => `${name}^3`),
  ].join(" "),
  uf: "-*",
  sow: "true",
  "q.op": "AND",
});

/** @returns {Values} */
const snippets = () => ({
  hl: "true",
  "hl.method": "unified",
  "hl.fl": fields("source").join(","),
  "hl.bs.type": "WORD",
  "hl.fragsize": 170,
  "hl.encoder": "",
  "hl.tag.pre": MARK,
  "hl.tag.post": MARK,
});

/**
 * One page of hits with facets, for the words, filters, order and page in the address.
 * @param {URLSearchParams} params
 * @param {{fq?: string[], fl?: string[]}} [more]
 */
export async function searchPage(params, { fq = [], fl = [] } = {}) {
  const q = params.get("q");
  const orders = await ordersOf(params);
  return select({
    ...(q && { ...fullText(q), ...snippets() }),
    fq: [...filters(params), ...fq],
    fl: ["cited_by_count", ...renamed("referenceCount", "refCount"), ...fl],
    sort: new Map(Object.entries(orders)).get(params.get("sort") ?? "") ?? Object.values(orders)[0],
    start: (pageOf(params) - 1) * PAGE_SIZE,
    rows: PAGE_SIZE,
    ...facets(["refAuthor", "refJournal", "refType", "refYear"], FACET_VALUES),
  });
}

/**
 * Facets on the fields of these roles. Years come whole, and regardless of the chosen range.
 * @param {string[]} roles
 * @param {number} limit
 * @returns {Values}
 */
export const facets = (roles, limit) => ({
  facet: "true",
  "facet.field": roles.flatMap((role) =>
    fields(role).map((name) => (role === "refYear" ? `{!ex=years facet.limit=-1}${name}` : name)),
  ),
  "facet.limit": limit,
  "facet.sort": "count",
  "facet.mincount": 1,
});
