// How a record is named and listed.
import { documentAddress } from "../address.js";
import { html, nothing } from "../html.js";
import { t } from "../text/index.js";

/** @import { Work } from "../data/types.js" */

const JAPANESE = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;

/** @param {Work} work A file without a title goes by its name. */
export const titleOf = (work) => work.title || work.id.replace(/^(\/|\w:\\)(.*[/\\])?/, "");

/** @param {string} name "Family, Given" */
export function readable(name) {
  const [family, given, ...more] = name.split(/\s*,\s*/);
  if (!given || more.length > 0) return name;
  return JAPANESE.test(name) ? `${family} ${given}` : `${given} ${family}`;
}

/**
 * @param {Work} work
 * @param {number} most
 */
export function authorsOf({ authors = [] }, most) {
  const names = authors.slice(0, most).map(readable).join(", ");
  return authors.length > most ? `${names} ${t.etAl}` : names;
}

/** @param {Work} work */
export function sourceOf({ journal, volume, issue, pages, year }) {
  const place = [journal, `${volume ?? ""}${issue ? `(${issue})` : ""}`].filter(Boolean).join(" ");
  return dotted([[place, pages?.replace("-", "–")].filter(Boolean).join(", "), year]);
}

/** @param {Work} work as in "Marlowe 2003" */
export function shortName(work) {
  const name = [...(work.authors?.[0]?.split(",")[0] || titleOf(work))];
  return `${name.slice(0, 14).join("")}${name.length > 14 ? "…" : ""} ${work.year ?? ""}`.trim();
}

/** @param {unknown[]} parts */
export const dotted = (parts) => parts.filter(Boolean).join(" · ");

/** @param {Work} work */
export const workLink = (work) => html`<a href=${documentAddress(work.id)}>${titleOf(work)}</a>`;

/**
 * One line of a short list of works.
 * @param {Work} work
 * @param {unknown} [figure] what stands at its right
 */
export const workRow = (work, figure) =>
  html`<li>
    <div>
      ${workLink(work)}
      <p class="meta">${dotted([authorsOf(work, 2), work.year])}</p>
    </div>
    ${figure === undefined ? nothing : html`<span class="figure">${figure}</span>`}
  </li>`;

/** @param {[string, number | undefined][]} figures names and values; an unknown one is left out */
export const tiles = (figures) =>
  html`<dl class="tiles">
    ${figures.map(([name, value]) =>
      value === undefined
        ? nothing
        : html`<div>
            <dt>${name}</dt>
            <dd>${t.number(value)}</dd>
          </div>`,
    )}
  </dl>`;
