// Loading, empty and error states.
import { html, nothing, stateful, until } from "../html.js";
import { t } from "../text/index.js";

export const loading = () =>
  html`<div class="skeleton" role="status" aria-label=${t.loading}><i></i><i></i><i></i></div>`;

/**
 * @param {string} heading
 * @param {unknown} [advice]
 */
export const empty = (heading, advice) =>
  html`<div class="empty">
    <h2>${heading}</h2>
    ${advice ? html`<p>${advice}</p>` : nothing}
  </div>`;

/** @param {unknown} text */
export const note = (text) => html`<p class="note">${text}</p>`;

/**
 * @param {unknown} error
 * @param {() => void} [retry]
 */
export const failure = (error, retry) =>
  html`<div class="failure" role="alert">
    <strong>${t.failed}</strong>
    <p>${error instanceof Error ? error.message : String(error)}</p>
    ${retry ? html`<button @click=${retry}>${t.retry}</button>` : nothing}
  </div>`;

/**
 * A part that loads by itself, so that it neither delays nor breaks the rest of its view.
 * @param {() => Promise<unknown>} load
 */
export function later(load) {
  /** @type {Promise<unknown> | undefined} */
  let loaded;
  return stateful((redraw) => {
    loaded ??= load().catch((error) =>
      failure(error, () => {
        loaded = undefined;
        redraw();
      }),
    );
    return until(loaded, loading());
  });
}

/** Work that a click starts: whether it runs, and why it last failed. */
export class Task {
  busy = false;
  /** @type {unknown} */
  error;

  /**
   * Does nothing while earlier work runs, so a double click acts once.
   * @param {() => unknown} work
   * @param {() => void} redraw
   */
  async run(work, redraw) {
    if (this.busy) return;
    this.busy = true;
    this.error = undefined;
    redraw();
    try {
      await work();
    } catch (error) {
      this.error = error;
    }
    this.busy = false;
    redraw();
  }

  failure() {
    return this.error ? failure(this.error) : nothing;
  }
}

/**
 * @param {string} heading
 * @param {unknown} content
 * @param {string} [id]
 */
export const card = (heading, content, id) =>
  html`<section class="card" id=${id ?? nothing}>
    <h2>${heading}</h2>
    ${content}
  </section>`;
