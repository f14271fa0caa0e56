import { address, go } from "../address.js";
import { facets } from "../data/query.js";
import { quoted, select } from "../data/solr.js";
import { html, live, nothing, submitted } from "../html.js";
import { empty, failure } from "../parts/feedback.js";
import { results } from "../parts/results.js";
import { t } from "../text/index.js";

const CONDITIONS = /** @type {const} */ (["author", "journal", "title", "year", "volume"]);

/** What the library cites most, as searches to begin with. */
async function suggestions() {
  const { buckets } = await select({ rows: 0, ...facets(["refAuthor", "refJournal"], 4) });
  /** @param {string} name @param {string} role */
  const links = (name, role) =>
    buckets(role).map(
      ({ value }) =>
        html`<a class="button" href=${address("/cited", { [name]: value })}>${value}</a>`,
    );
  const all = [...links("author", "refAuthor"), ...links("journal", "refJournal")];
  return empty(
    t.cited.begin,
    all.length > 0 && html`${t.cited.suggestions}<span class="choices">${all}</span>`,
  );
}

/** @param {URLSearchParams} params */
function matches(params) {
  const conditions = CONDITIONS.flatMap((name) => {
    const value = params.get(name)?.trim();
    // A Japanese keyboard gives full-width digits, and 〜 for a range.
    const typed = name === "year" ? value?.normalize("NFKC").replace(/[~〜ー−]/, "-") : value;
    return typed ? `${name}=${quoted(typed)}` : [];
  }).join(" ");
  if (!conditions) return suggestions();
  return results(params, () => empty(t.cited.none, t.cited.noneAdvice), {
    fq: [`{!cites tag=results ${conditions}}`],
    fl: [`references:[references link=false ${conditions}]`],
  });
}

/** @type {import("../data/types.js").View} */
export async function citedSearch(params) {
  const words = t.cited;
  const found = await matches(params).catch((error) => failure(error));
  return {
    title: words.heading,
    content: html`
      <h1>${words.heading}</h1>
      <p class="lead">${words.lead}</p>
      <form
        class="card conditions"
        role="search"
        @submit=${submitted((values) => go(address("/cited", values)))}
      >
        ${CONDITIONS.map(
          (name) =>
            html`<label>
              ${words.fields[name]}
              <input
                name=${name}
                placeholder=${name === "year" ? "2005-2010" : nothing}
                .value=${live(params.get(name) ?? "")}
              />
            </label>`,
        )}
        <button class="primary">${t.search.submit}</button>
      </form>
      ${found}
    `,
  };
}
