import { amended, go } from "../address.js";
import { select } from "../data/solr.js";
import { html, live, submitted } from "../html.js";
import { empty, failure } from "../parts/feedback.js";
import { results } from "../parts/results.js";
import { t } from "../text/index.js";

async function nothingFound() {
  const words = t.search;
  return (await select({ rows: 0 })).total > 0
    ? empty(words.none, html`${words.noneAdvice} <a href="/">${words.showAll}</a>`)
    : emptyLibrary();
}

export const emptyLibrary = () =>
  empty(
    t.search.emptyLibrary,
    html`${t.search.emptyAdvice}<br /><code>bin/sanko serve examples/library</code><br />
      <a href="/try">${t.search.orTry}</a>`,
  );

/** @type {import("../data/types.js").View} */
export async function search(params) {
  const q = params.get("q") ?? "";
  const found = await results(params, nothingFound).catch((error) => failure(error, () => go("")));
  return {
    title: q || t.navigation["/"],
    content: html`
      <h1 class="unseen">${t.navigation["/"]}</h1>
      <form class="searchbar" role="search" @submit=${submitted((values) => go(amended(values)))}>
        <input
          type="search"
          name="q"
          aria-label=${t.search.hint}
          placeholder=${t.search.hint}
          .value=${live(q)}
        />
        <button class="primary">${t.search.submit}</button>
      </form>
      ${found}
    `,
  };
}
