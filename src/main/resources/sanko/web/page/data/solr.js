// The page's whole access to Solr: /select and /citations, as docs/queries.md describes them.
import { parameters } from "../address.js";
import { requestJson } from "./http.js";

/** @import { Values } from "../address.js" */
/** @import { Bucket, Hit } from "./types.js" */

export const CORE = "/solr/library";

/** Stands before and after each match in a snippet. */
export const MARK = "\uE000";

/** What the server allows. */
export const settings = { embedded: false, writable: false, maxUploadMegabytes: 0 };

/** The core's own names for its fields, by the processor's option. */
export const schema = { key: "", fields: /** @type {Record<string, string[]>} */ ({}) };

/** Learns the settings and the schema, once. */
export async function connect() {
  if (!schema.key) {
    const [given, about] = await Promise.all([requestJson("/api/settings"), citations("about")]);
    Object.assign(settings, given);
    Object.assign(schema, { key: about.key, fields: about.fields });
  }
}

/**
 * The fields of an option, such as "title" for titleField.
 * @param {string} role
 */
export const fields = (role) => [schema.fields[`${role}Field`] ?? []].flat();

/**
 * The first of them, unless the role is switched off.
 * @param {string} role
 * @returns {string | undefined}
 */
export const field = (role) => fields(role)[0];

/**
 * @param {string} handler
 * @param {Values} values
 */
const ask = (handler, values) =>
  // Solr would take ${…} in what a user typed for a macro.
  requestJson(`${CORE}/${handler}`, parameters({ ...values, wt: "json", expandMacros: "false" }));

/**
 * @param {string} view
 * @param {Values} [values]
 */
export const citations = (view, values) => ask("citations", { view, ...values });

/**
 * Searches. Each hit has its record, and whatever `fl` adds under the names of a Hit.
 * @param {Values & {fl?: string[]}} values
 * @returns {Promise<{total: number, hits: Hit[], buckets: (role: string) => Bucket[], statistics: any}>}
 */
export async function select({ fl = [], ...values }) {
  const answer = await ask("select", {
    defType: "lucene",
    q: "*:*",
    "json.nl": "arrarr",
    fl: [schema.key, "record:[record]", ...fl],
    ...values,
  });
  return {
    total: answer.response.numFound,
    hits: answer.response.docs.map((/** @type {any} */ hit) => ({
      ...hit,
      record: hit.record ?? { id: String(hit[schema.key]) },
      snippet: Object.values(answer.highlighting?.[hit[schema.key]] ?? {}).flat()[0],
    })),
    buckets: (role) =>
      (answer.facet_counts?.facet_fields[field(role) ?? ""] ?? []).map(
        (/** @type {[string, number]} */ [value, count]) => ({ value, count }),
      ),
    statistics: answer.facets,
  };
}

/**
 * The entry of `fl` that gives a role's field another name; none if the role is off.
 * @param {string} name
 * @param {string} role
 */
export const renamed = (name, role) => fields(role).map((each) => `${name}:${each}`);

/** For `fl`: the live count of citations. */
export const CITATIONS = "citations:[citations]";

export const byCitations = () => `cited_by_count desc, ${schema.key} asc`;

/** @param {string} text any text, as a value in a Lucene query or in local parameters */
export const quoted = (text) => `"${text.replace(/["\\]/g, "\\$&")}"`;

/** @param {string} name a field, as it is written in a Lucene query */
export const escaped = (name) => name.replace(/[^\w.]/g, "\\$&");

/** @param {string[]} ids */
export const withIds = (ids) => `${escaped(schema.key)}:(${ids.map(quoted).join(" OR ")})`;

/**
 * The documents that cite this one, or that it cites, the most cited first.
 * @param {"citations" | "references"} direction
 * @param {string} id
 */
export const linked = (direction, id) =>
  select({ q: `{!${direction}}${withIds([id])}`, sort: byCitations(), rows: 2000 });

/**
 * @param {string[]} ids
 * @param {string[]} [fl]
 */
async function hitsOf(ids, fl) {
  if (ids.length === 0) return [];
  const q = `{!terms f=${quoted(schema.key)} separator=${quoted(MARK)}}${ids.join(MARK)}`;
  return (await select({ q, fl, rows: ids.length })).hits;
}

/** @param {string[]} ids */
export const records = async (ids) => (await hitsOf(ids)).map((hit) => hit.record);

/**
 * The live counts of citations, by id. Much cited works make them slow, so views ask afterwards.
 * @param {string[]} ids
 */
export const liveCounts = async (ids) =>
  new Map((await hitsOf(ids, [CITATIONS])).map((hit) => [hit.record.id, hit.citations]));
