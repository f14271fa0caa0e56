import { citations } from "./solr.js";

/** @import { Item } from "./types.js" */

/**
 * Finds, parses and links the references in a list or a whole article.
 * @param {{id?: string, text: string}} source with an id if it is a file
 * @param {boolean} explain
 * @returns {Promise<Item[]>}
 */
export async function referencesIn({ id = "", text }, explain) {
  if (!text.trim()) return [];
  const { references, status } = await citations("match", { text, explain: String(explain) });
  // Where it finds no list Solr takes each line for a reference, but a PDF's lines are prose.
  return status === "none" && /\.pdf$/i.test(id) ? [] : references;
}
