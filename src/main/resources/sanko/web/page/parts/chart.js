import { colour, html } from "../html.js";

/** @import { Chart, ChartConfiguration } from "chart.js" */

/** @returns {Promise<typeof Chart>} */
async function library() {
  // This build is the only one that needs no other package. It sets a global.
  const url = "/lib/chart.js/dist/chart.umd.min.js";
  await import(url);
  const loaded = /** @type {typeof Chart} */ (Reflect.get(globalThis, "Chart"));
  Object.assign(loaded.defaults, {
    animation: false,
    maintainAspectRatio: false,
    color: colour("muted"),
    borderColor: colour("line"),
  });
  loaded.defaults.font.family = getComputedStyle(document.body).fontFamily;
  loaded.defaults.plugins.legend.display = false;
  loaded.defaults.plugins.tooltip.displayColors = false;
  return loaded;
}

/** A Chart.js chart that lives as long as its element is on the page. */
class ChartElement extends HTMLElement {
  /** @type {Promise<Chart> | undefined} */
  #chart;

  /** @param {ChartConfiguration} configuration */
  set configuration(configuration) {
    this.disconnectedCallback();
    this.#chart = library().then((Chart) => {
      const canvas = document.createElement("canvas");
      this.replaceChildren(canvas);
      return new Chart(canvas, configuration);
    });
  }

  disconnectedCallback() {
    this.#chart?.then((drawn) => drawn.destroy());
    this.#chart = undefined;
  }
}
customElements.define("sanko-chart", ChartElement);

/**
 * @param {string} description what it shows, for those who cannot see it
 * @param {ChartConfiguration} configuration
 */
export const chart = (description, configuration) =>
  html`<sanko-chart
    role="img"
    aria-label=${description}
    .configuration=${configuration}
  ></sanko-chart>`;
