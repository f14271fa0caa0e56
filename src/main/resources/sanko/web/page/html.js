// Every value in a lit-html template is set as text, so markup in a title stays text.
import { AsyncDirective, directive } from "/lib/lit-html/async-directive.js";

export { html, nothing, render } from "/lib/lit-html/lit-html.js";
export { guard } from "/lib/lit-html/directives/guard.js";
export { keyed } from "/lib/lit-html/directives/keyed.js";
export { live } from "/lib/lit-html/directives/live.js";
export { until } from "/lib/lit-html/directives/until.js";

/** @typedef {(redraw: () => void) => unknown} Draw */

/** A part of a template that redraws itself. Its state lives in the closure that draws it. */
export const stateful = directive(
  class extends AsyncDirective {
    /** @type {Draw | undefined} */
    #draw;

    /**
     * @param {Draw} draw
     * @returns {unknown}
     */
    render(draw) {
      this.#draw = draw;
      return draw(() => {
        if (this.isConnected && this.#draw === draw) this.setValue(this.render(draw));
      });
    }
  },
);

/**
 * A submit handler that takes the form's filled-in values.
 * @param {(values: Record<string, string>) => unknown} handle
 */
export const submitted = (handle) => (/** @type {SubmitEvent} */ event) => {
  event.preventDefault();
  const form = new FormData(/** @type {HTMLFormElement} */ (event.currentTarget));
  handle(Object.fromEntries([...form].map(([name, value]) => [name, String(value).trim()])));
};

/**
 * The value of the control that an event came from.
 * @param {Event} event
 */
export const valueOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/**
 * A colour of the style sheet, for what is drawn on a canvas.
 * @param {string} name
 */
export const colour = (name) =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
