import { address } from "../address.js";
import { t } from "../text/index.js";
import { requestJson } from "./http.js";
import { settings } from "./solr.js";

/**
 * The text and metadata of a PDF, or the text of a text file in any encoding.
 * @param {File} file
 * @returns {Promise<import("./types.js").Work & {text: string}>}
 */
export async function readFile(file) {
  if (file.size > settings.maxUploadMegabytes * 2 ** 20) {
    throw new Error(t.tryIt.tooLarge(file.name, settings.maxUploadMegabytes));
  }
  return requestJson(address("/api/convert/document", { name: file.name }), file).catch((error) => {
    throw new Error(`${file.name}: ${error.message}`);
  });
}
