// A document between the works that it cites, on the left, and those that cite it.
import { documentAddress } from "../address.js";
import { citations, linked, withIds } from "../data/solr.js";
import { html, nothing, stateful, valueOf } from "../html.js";
import { t } from "../text/index.js";
import { Task, note } from "./feedback.js";
import { shortName, titleOf } from "./works.js";

/** @import { Work } from "../data/types.js" */
/** @import { Neighbourhood } from "./graph-canvas.js" */
/** @typedef {Awaited<ReturnType<typeof linked>>} Linked */

const MOST_A_SIDE = 15;

/**
 * The most cited neighbours on each side, by year, and all the links among them.
 * @param {Work} centre
 * @param {Linked} cited
 * @param {Linked} citing
 * @returns {Promise<Neighbourhood & {total: number}>}
 */
async function neighbourhood(centre, cited, citing) {
  const ids = new Set([centre.id]);
  /** @param {Linked} side */
  const take = ({ hits }) => {
    const works = hits.map((hit) => hit.record).filter((work) => !ids.has(work.id));
    works.splice(MOST_A_SIDE);
    works.forEach((work) => ids.add(work.id));
    return works.sort((a, b) => (a.year ?? 0) - (b.year ?? 0));
  };
  const sides = { cited: take(cited), citing: take(citing) };
  /** @type {{documents: {id: string, links: {target: string}[]}[]}} */
  const { documents } = await citations("graph", { q: withIds([...ids]), rows: ids.size });
  const links = documents.flatMap(({ id, links }) =>
    links.filter(({ target }) => ids.has(target)).map(({ target }) => ({ source: id, target })),
  );
  const cut = Math.max(cited.total, citing.total) > MOST_A_SIDE;
  return { centre, ...sides, links, total: cut ? cited.total + citing.total : 0 };
}

/**
 * @param {Work} start
 * @param {Linked} cited
 * @param {Linked} citing
 */
export async function graph(start, cited, citing) {
  if (cited.total + citing.total === 0) return note(t.graph.alone);
  let [shown] = await Promise.all([
    neighbourhood(start, cited, citing),
    import("./graph-canvas.js"),
  ]);
  let chosen = start;
  const task = new Task();
  const words = t.graph;
  const recentre = async () => {
    const centre = chosen;
    const sides = await Promise.all([
      linked("references", centre.id),
      linked("citations", centre.id),
    ]);
    shown = await neighbourhood(centre, ...sides);
  };
  return stateful((redraw) => {
    const works = [shown.centre, ...shown.cited, ...shown.citing];
    /** @param {string} id */
    const choose = (id) => {
      chosen = works.find((work) => work.id === id) ?? shown.centre;
      redraw();
    };
    return html`
      <p class="sides">
        <span class="left" ?hidden=${shown.cited.length === 0}>${words.cited}</span>
        <span class="right" ?hidden=${shown.citing.length === 0}>${words.citing}</span>
      </p>
      <sanko-graph
        role="img"
        aria-busy=${task.busy}
        aria-label=${words.description(shown.cited.length, shown.citing.length)}
        .neighbourhood=${shown}
        .chosen=${chosen.id}
        @choose=${(/** @type {CustomEvent<string>} */ event) => choose(event.detail)}
        @dblclick=${() => task.run(recentre, redraw)}
      ></sanko-graph>
      <div class="chosen">
        <select
          aria-label=${words.choose}
          @change=${(/** @type {Event} */ event) => choose(valueOf(event))}
        >
          ${works.map(
            (work) =>
              html`<option value=${work.id} .selected=${work.id === chosen.id}>
                ${shortName(work)}: ${titleOf(work)}
              </option>`,
          )}
        </select>
        <button
          ?disabled=${chosen.id === shown.centre.id}
          @click=${() => task.run(recentre, redraw)}
        >
          ${words.centre}
        </button>
        <a class="button" href=${documentAddress(chosen.id)}>${words.open}</a>
      </div>
      ${shown.total ? note(words.cut(works.length - 1, shown.total)) : nothing} ${task.failure()}
    `;
  });
}
