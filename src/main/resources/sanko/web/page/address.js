// The address holds all the state of a search, so it can be bookmarked and Back works.

/** @typedef {Record<string, string | number | string[] | undefined>} Values */

/**
 * Parameters from values, without the empty ones. An array repeats its name.
 * @param {Values} values
 * @param {URLSearchParams} [base] what stays unless the values name it
 */
export function parameters(values, base) {
  const params = new URLSearchParams(base);
  for (const [name, value] of Object.entries(values)) {
    params.delete(name);
    for (const each of [value ?? []].flat()) {
      if (each !== "") params.append(name, String(each));
    }
  }
  return params;
}

/**
 * @param {string} path
 * @param {Values} values
 * @param {URLSearchParams} [base]
 */
export function address(path, values, base) {
  const query = String(parameters(values, base));
  return query ? `${path}?${query}` : path;
}

/**
 * The present address with some changes, on the first page unless they say otherwise.
 * @param {Values} changes
 */
export const amended = (changes) =>
  address(location.pathname, { page: undefined, ...changes }, new URLSearchParams(location.search));

/** @param {string} id */
export const documentAddress = (id) => address("/document", { id });

/** @param {string} url */
export function go(url) {
  const same = new URL(url, location.href).href === location.href;
  history.replaceState({ scroll: scrollY }, "");
  history[same ? "replaceState" : "pushState"](null, "", url);
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * The text, if it is an http(s) address. Nothing else that a document says may become a link.
 * @param {string | undefined} text
 */
export const webAddress = (text) => (text && /^https?:\/\/\S+$/i.test(text) ? text : undefined);

/** @param {string} doi bare or as a URL */
export const doiAddress = (doi) =>
  webAddress(doi) ??
  `https://doi.org/${encodeURIComponent(doi.replace(/^doi:\s*/i, "")).replaceAll("%2F", "/")}`;
