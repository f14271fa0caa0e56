// The labelling session, which the server keeps.
import { requestJson } from "./http.js";
import { Labelled } from "./labelled.js";
import { fullText } from "./query.js";
import { escaped, fields, select } from "./solr.js";

/** @import { Segment } from "./types.js" */

/**
 * @typedef {object} State
 * @property {string} folder
 * @property {{labelled: number, trainedOn: number, remaining: number, estimatedAccuracy: number}} [status] absent until a session starts
 * @property {{labels: number, accuracy: number}[]} [curve]
 * @property {Segment[] | null} [next]
 * @property {string | null} [model] the file
 */

/** The model learns again after this many labels. */
export const ROUND = 10;

const POOL = 3000;
const SAMPLES = 20;

export class Session {
  /** @type {State} */
  state = { folder: "" };
  /** @type {Labelled | undefined} */
  current;
  /** @type {Labelled[]} */
  done = [];

  /**
   * @param {string} action
   * @param {object} [body]
   */
  async #send(action, body = {}) {
    this.state = await requestJson(`/api/label/${action}`, body);
  }

  #advance() {
    this.current = this.state.next ? new Labelled(this.state.next) : undefined;
  }

  /** Keeps the reference in hand, with its corrections. */
  async resume() {
    await this.#send("resume");
    if (!this.current) this.#advance();
  }

  /** @param {string[]} references */
  async start(references) {
    await this.#send("start", { references });
    this.#advance();
  }

  /** @param {"save" | "skip"} action */
  async finishCurrent(action) {
    const { current } = this;
    if (!current) return;
    await this.#send(action, { segments: current.segments(), text: current.text });
    this.done.push(current);
    this.#advance();
  }

  /** Returns to the last reference. Accepting it again replaces its label. */
  back() {
    this.current = this.done.pop() ?? this.current;
  }

  /** How many labels the model has not yet learned from. */
  get unlearned() {
    return (this.state.status?.labelled ?? 0) - (this.state.status?.trainedOn ?? 0);
  }

  retrain() {
    return this.#send("retrain");
  }
}

/**
 * References from documents spread evenly over the library, or over the hits of a search.
 * @param {string} q
 */
export async function libraryPool(q) {
  const documents = {
    ...(q && fullText(q)),
    fq: fields("refCount").map((name) => `${escaped(name)}:[1 TO *]`),
  };
  const { total, statistics } = await select({
    ...documents,
    rows: 0,
    "json.facet": JSON.stringify({ mean: fields("refCount").map((name) => `avg(${name})`)[0] }),
  });
  const rows = Math.ceil(POOL / SAMPLES / (statistics?.mean || 30));
  const pool = [];
  for (let start = 0; start < total; start += Math.max(rows, Math.ceil(total / SAMPLES))) {
    const fl = ["references:[references link=false]"];
    const { hits } = await select({ ...documents, start, rows, fl });
    pool.push(hits.flatMap((hit) => hit.references ?? []).map((item) => item.custom.raw));
  }
  return pool.flat();
}
