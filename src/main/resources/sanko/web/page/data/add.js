import { request } from "./http.js";
import { CORE, citations, field, schema, settings, withIds } from "./solr.js";

/** @import { Work } from "./types.js" */

/**
 * Indexes a document. Its id comes from its text, so it can replace no document but itself.
 * @param {Omit<Work, "id">} metadata
 * @param {string} text
 * @param {string[]} references as they were shown; used where the core takes a ready list
 */
export async function addDocument(metadata, text, references) {
  const id = `added-${await digest(text)}`;
  const list = references.length > 0 ? references : undefined;
  const values = Object.entries({ ...metadata, source: text, references: list }).flatMap(
    ([role, value]) => (field(role) && value ? [[field(role)?.replace("*", "text"), value]] : []),
  );
  await request(`${CORE}/update?commit=true`, [Object.fromEntries([[schema.key, id], ...values])]);
  // Elsewhere the stored counts are the operator's, made under filters that we do not know.
  if (settings.embedded) await refreshCounts(id);
  return id;
}

/** @param {string} text */
async function digest(text) {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return new DataView(hash).getBigUint64(0).toString(36);
}

/**
 * Updates cited_by_count, in place, for a document and those that it cites.
 * @param {string} id
 */
async function refreshCounts(id) {
  for (const q of [withIds([id]), `{!references}${withIds([id])}`]) {
    /** @type {{documents: {id: string, count: number}[]}} */
    const { documents } = await citations("counts", { q, rows: 10000 });
    await request(
      `${CORE}/update?softCommit=true&update.partial.requireInPlace=true`,
      documents.map((each) => ({ [schema.key]: each.id, cited_by_count: { set: each.count } })),
    );
  }
}
