import { amended, go } from "../address.js";
import { FACETS, yearsOf } from "../data/query.js";
import { html, live, nothing, stateful, submitted } from "../html.js";
import { named, t } from "../text/index.js";
import { titleOf } from "./works.js";
import { histogram } from "./years.js";

/** @import { Bucket, Work } from "../data/types.js" */

const FEW = 6;
const roomy = matchMedia("(min-width: 821px)");
/** The facets that the reader has opened up. They stay so from one search to the next. */
const expanded = new Set();

/**
 * @param {string} name
 * @param {string} value
 */
const wording = (name, value) =>
  named(name === "cited_type" ? t.types : name === "status" ? t.statuses : {}, value);

/**
 * The address with one value of a parameter switched on or off.
 * @param {URLSearchParams} params
 * @param {string} name
 * @param {string} value
 */
function toggled(params, name, value) {
  const others = params.getAll(name).filter((each) => each !== value);
  return amended({ [name]: params.getAll(name).includes(value) ? others : [...others, value] });
}

/**
 * @param {URLSearchParams} params
 * @param {keyof typeof FACETS} name
 * @param {Bucket[]} buckets
 */
function valueFacet(params, name, buckets) {
  if (buckets.length === 0) return nothing;
  return stateful((redraw) => {
    const all = expanded.has(name);
    const flip = () => {
      expanded[all ? "delete" : "add"](name);
      redraw();
    };
    return html`<fieldset class="facet">
      <legend>${t.facets[name]}</legend>
      ${buckets.slice(0, all ? undefined : FEW).map(
        ({ value, count }) =>
          html`<label>
            <input
              type="checkbox"
              .checked=${live(params.getAll(name).includes(value))}
              @change=${() => go(toggled(params, name, value))}
            />
            <span>${wording(name, value)}</span>
            <span class="count">${t.number(count)}</span>
          </label>`,
      )}
      ${
        buckets.length > FEW
          ? html`<button class="link" @click=${flip}>${all ? t.fewer : t.more}</button>`
          : nothing
      }
    </fieldset>`;
  });
}

/**
 * @param {URLSearchParams} params
 * @param {Bucket[]} buckets
 */
function yearFacet(params, buckets) {
  if (buckets.length === 0) return nothing;
  const range = yearsOf(params);
  const years = buckets.map((bucket) => Number(bucket.value));
  /** @param {"from" | "to"} end @param {number} hint */
  const box = (end, hint) =>
    html`<input
      name=${end}
      inputmode="numeric"
      pattern="[0-9]{4}"
      aria-label=${t.facets[end]}
      placeholder=${hint}
      .value=${live(String(range[end] ?? ""))}
    />`;
  return html`<fieldset class="facet">
    <legend>${t.facets.year}</legend>
    ${histogram(t.facets.year, buckets, { range, choose: (chosen) => go(amended(chosen)) })}
    <form class="range" @submit=${submitted((values) => go(amended(values)))}>
      ${box("from", Math.min(...years))}–${box("to", Math.max(...years))}
      <button>${t.facets.apply}</button>
    </form>
  </fieldset>`;
}

/**
 * @param {URLSearchParams} params
 * @param {(role: string) => Bucket[]} buckets
 */
export function facetPanel(params, buckets) {
  const all = [
    yearFacet(params, buckets("refYear")),
    .../** @type {const} */ (["cited_author", "cited_journal", "cited_type"]).map((name) =>
      valueFacet(params, name, buckets(FACETS[name])),
    ),
  ];
  return all.every((facet) => facet === nothing)
    ? nothing
    : html`<details class="facets" ?open=${roomy.matches}>
        <summary>${t.facets.heading}</summary>
        ${all}
      </details>`;
}

/**
 * The filters in force, each of which a click removes.
 * @param {URLSearchParams} params
 * @param {Work[]} cited the records that the parameter "cites" names
 */
export function chips(params, cited) {
  const { from, to } = yearsOf(params);
  /** @param {string} name @param {string} text @param {string} href */
  const chip = (name, text, href) =>
    html`<a class="chip" href=${href} title=${t.facets.remove}>
      <span>${named(t.facets, name)}</span> ${text}
    </a>`;
  const all = [
    ...Object.keys(FACETS).flatMap((name) =>
      params
        .getAll(name)
        .map((value) => chip(name, wording(name, value), toggled(params, name, value))),
    ),
    ...params.getAll("cites").map((id) => {
      const title = titleOf(cited.find((work) => work.id === id) ?? { id });
      return chip("cites", title, toggled(params, "cites", id));
    }),
  ];
  if (from || to) {
    const years = from === to ? `${from}` : `${from ?? ""}–${to ?? ""}`;
    all.push(chip("year", years, amended({ from: "", to: "" })));
  }
  return all.length > 0 ? html`<p class="chips">${all}</p>` : nothing;
}
