// Draws a neighbourhood with Cytoscape.js. It is loaded only where there is a graph to show.
import cytoscape from "/lib/cytoscape/dist/cytoscape.esm.min.mjs";
import { colour } from "../html.js";
import { shortName, titleOf } from "./works.js";

/** @import { Work } from "../data/types.js" */

/**
 * @typedef {object} Neighbourhood
 * @property {Work} centre
 * @property {Work[]} cited
 * @property {Work[]} citing
 * @property {{source: string, target: string}[]} links
 */

const ROW = 22;
const MARGIN = 14;
const LABEL_WIDTH = 105;

/** @returns {cytoscape.StylesheetJson} */
const style = () => [
  {
    selector: "node",
    style: {
      label: "data(label)",
      width: 12,
      height: 12,
      color: colour("ink"),
      "font-size": 12,
      "font-family": getComputedStyle(document.body).fontFamily,
      "text-valign": "center",
      "text-events": "yes",
      "overlay-opacity": 0,
    },
  },
  {
    selector: ".cited",
    style: { "background-color": colour("cited"), "text-halign": "left", "text-margin-x": -5 },
  },
  {
    selector: ".citing",
    style: { "background-color": colour("citing"), "text-halign": "right", "text-margin-x": 5 },
  },
  {
    selector: ".centre",
    style: {
      width: 22,
      height: 22,
      "background-color": colour("ink"),
      "font-weight": "bold",
      "text-valign": "bottom",
      "text-margin-y": 6,
      "text-background-color": colour("card"),
      "text-background-opacity": 0.9,
      "text-background-padding": "2px",
    },
  },
  {
    selector: ".chosen",
    style: { "font-weight": "bold", "border-width": 2, "border-color": colour("ink") },
  },
  {
    selector: "edge",
    style: {
      width: 1,
      opacity: 0.14,
      events: "no",
      "curve-style": "unbundled-bezier",
      "control-point-distances": "data(bend)",
      "line-color": colour("muted"),
      "target-arrow-shape": "triangle",
      "target-arrow-color": colour("muted"),
      "arrow-scale": 0.7,
    },
  },
  { selector: ".near", style: { opacity: 0.8 } },
];

/**
 * One side's works along an arc, where their labels cannot overlap.
 * @param {Work[]} works
 * @param {string} side
 * @param {number} reach how far the arc bulges; negative to the left
 */
function arc(works, side, reach) {
  const step = Math.min(2 * ROW, (14 * ROW) / Math.max(works.length - 1, 1));
  return works.map((work, index) => {
    const y = (index - (works.length - 1) / 2) * step;
    return node(work, side, reach * Math.sqrt(1 - (y / (9 * ROW)) ** 2), y);
  });
}

/**
 * @param {Work} work
 * @param {string} classes
 * @param {number} x
 * @param {number} y
 */
const node = (work, classes, x, y) => ({
  data: { id: work.id, label: shortName(work), title: titleOf(work) },
  classes,
  position: { x, y },
});

/**
 * A link within one side bends inwards, clear of the nodes between its ends.
 * @param {Neighbourhood["links"]} links
 * @param {ReturnType<typeof node>[]} nodes
 */
function edges(links, nodes) {
  return links.map((link) => {
    const [from, to] = [link.source, link.target].map(
      (id) => nodes.find((each) => each.data.id === id)?.position ?? { x: 0, y: 0 },
    );
    const bend = from.x * to.x > 0 ? 0.45 * Math.sign(from.x) * (to.y - from.y) : 0;
    return { data: { ...link, bend } };
  });
}

class GraphElement extends HTMLElement {
  /** @type {cytoscape.Core | undefined} */
  #graph;
  /** @type {Neighbourhood | undefined} */
  #neighbourhood;
  #chosen = "";
  #resizes = new ResizeObserver(() => this.#draw());

  /** @param {Neighbourhood} neighbourhood */
  set neighbourhood(neighbourhood) {
    if (neighbourhood !== this.#neighbourhood) {
      this.#neighbourhood = neighbourhood;
      const rows = Math.max(neighbourhood.cited.length, neighbourhood.citing.length, 3);
      this.style.height = `${Math.min(2 * rows - 1, 15) * ROW + 2 * MARGIN}px`;
      this.#draw();
    }
  }

  /** @param {string} id */
  set chosen(id) {
    this.#chosen = id;
    this.#graph?.nodes().removeClass("chosen").getElementById(id).addClass("chosen");
    this.#emphasise(id);
  }

  connectedCallback() {
    this.#resizes.observe(this);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
    this.#graph?.destroy();
  }

  /** @param {string} id */
  #emphasise(id) {
    this.#graph?.edges().removeClass("near");
    this.#graph?.getElementById(id).connectedEdges().addClass("near");
  }

  #draw() {
    if (!this.#neighbourhood || !this.isConnected) return;
    const { centre, cited, citing, links } = this.#neighbourhood;
    const sides = cited.length > 0 && citing.length > 0 ? 2 : 1;
    const reach = Math.max(this.clientWidth / sides - LABEL_WIDTH * (3 - sides) - MARGIN, 70);
    const nodes = [
      node(centre, "centre", 0, 0),
      ...arc(cited, "cited", -reach),
      ...arc(citing, "citing", reach),
    ];
    this.#graph?.destroy();
    const graph = (this.#graph = cytoscape({
      container: this,
      elements: [...nodes, ...edges(links, nodes)],
      style: style(),
      layout: { name: "preset", padding: MARGIN / 2 },
      maxZoom: 1,
      // The wheel and a swipe scroll the page.
      userZoomingEnabled: false,
      userPanningEnabled: false,
      boxSelectionEnabled: false,
      autounselectify: true,
    }));
    graph.on("tap", "node", ({ target }) => {
      this.dispatchEvent(new CustomEvent("choose", { detail: target.id() }));
    });
    graph.on("mouseover mouseout", "node", ({ type, target }) => {
      const over = type === "mouseover";
      this.title = over ? target.data("title") : "";
      this.style.cursor = over ? "pointer" : "";
      this.#emphasise(over ? target.id() : this.#chosen);
    });
    this.chosen = this.#chosen;
  }
}
customElements.define("sanko-graph", GraphElement);
