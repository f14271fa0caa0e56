// Corrects one reference, by keyboard, mouse or touch.
import { html, nothing } from "../html.js";
import { named, t } from "../text/index.js";

/** @import { Labelled } from "../data/labelled.js" */

const SHORT_FIELD = 12;

/** The key of each label, in the order of the buttons. */
const KEYS = new Map(
  Object.entries({
    a: "author",
    e: "editor",
    r: "translator",
    t: "title",
    j: "journal",
    b: "booktitle",
    c: "conference",
    s: "series",
    v: "volume",
    i: "issue",
    p: "pages",
    d: "date",
    u: "publisher",
    l: "location",
    g: "institution",
    o: "doi",
    w: "url",
    f: "identifier",
    n: "note",
    m: "marker",
  }),
);

/**
 * Acts on a key, and says whether it had a meaning.
 * @param {Labelled} reference
 * @param {KeyboardEvent} event
 */
export function editByKey(reference, { key, shiftKey }) {
  const { anchor, focus } = reference;
  const label = KEYS.get(key.toLowerCase());
  if (label) reference.assign(label);
  else if (key === "Backspace" || key === "Delete") reference.assign(null);
  else if (key === "ArrowLeft") reference.moveTo(focus - 1, shiftKey);
  else if (key === "ArrowRight") reference.moveTo(focus + 1, shiftKey);
  else if (key === "Home") reference.moveTo(0, shiftKey);
  else if (key === "End") reference.moveTo(Infinity, shiftKey);
  else if (key === "ArrowUp") reference.selectField(Math.min(anchor, focus) - 1);
  else if (key === "ArrowDown") reference.selectField(Math.max(anchor, focus) + 1);
  else return false;
  return true;
}

/** @param {MouseEvent} event */
function tokenAt({ clientX, clientY }) {
  const index = document.elementFromPoint(clientX, clientY)?.getAttribute("data-token");
  return index ? Number(index) : undefined;
}

/**
 * @param {Labelled} reference
 * @param {() => void} redraw
 */
function tokens(reference, redraw) {
  /** @param {PointerEvent} event */
  const point = (event) => {
    const index = tokenAt(event);
    if (index === undefined || (event.type === "pointermove" && event.buttons !== 1)) return;
    if (event.type === "dblclick") reference.selectField(index);
    else if (event.type === "pointermove") reference.moveTo(index, true);
    else {
      // A finger has no Shift key: it taps the first token and then the last.
      const second = event.pointerType === "touch" && reference.awaitsEnd;
      reference.moveTo(index, event.shiftKey || second);
      reference.awaitsEnd = !second;
    }
    redraw();
  };
  /** @param {number} index @param {boolean} spaced */
  const token = (index, spaced) => {
    const { space, text } = reference.tokens[index];
    const selected = reference.isSelected(index);
    const gap = selected && reference.isSelected(index - 1) ? "selected" : nothing;
    // prettier-ignore
    return html`${spaced && space ? html`<span class=${gap}> </span>` : nothing}<span data-token=${index} class=${selected ? "selected" : nothing}>${text}</span>`;
  };
  const runs = reference.runs().map(({ label, first, last }) => {
    const inside = Array.from({ length: last - first + 1 }, (_, at) => token(first + at, at > 0));
    const name = label ? html`<small>${named(t.labels, label)}</small>` : nothing;
    const length = reference.tokens
      .slice(first, last + 1)
      .reduce((sum, each) => sum + each.text.length, 0);
    const kind = label && length < SHORT_FIELD ? "run short" : "run";
    // prettier-ignore
    return html`${reference.tokens[first].space && " "}<span class=${kind} data-label=${label ?? nothing}>${name}${inside}</span>`;
  });
  return html`<div
    class="editor"
    role="application"
    tabindex="0"
    aria-label=${t.label.editor}
    aria-describedby="keys"
    @pointerdown=${point}
    @pointermove=${point}
    @dblclick=${point}
  >
    ${runs}
  </div>`;
}

export const focusEditor = () =>
  /** @type {HTMLElement | null} */ (document.querySelector(".editor"))?.focus({
    preventScroll: true,
  });

/**
 * @param {Labelled} reference
 * @param {() => void} redraw
 */
export function editor(reference, redraw) {
  /** @param {string | null} label */
  const assign = (label) => () => {
    reference.assign(label);
    redraw();
    focusEditor();
  };
  const selected = reference.tokens.filter((_, index) => reference.isSelected(index));
  const label = selected[0]?.label;
  return html`
    ${tokens(reference, redraw)}
    <p class="unseen" aria-live="polite">
      ${selected.map((token) => token.space + token.text).join("")}:
      ${label ? named(t.labels, label) : t.label.noField}
    </p>
    <div class="palette" role="group" aria-label=${t.label.palette}>
      ${[...KEYS].map(
        ([key, label]) =>
          html`<button data-label=${label} @click=${assign(label)}>
            ${named(t.labels, label)} <kbd aria-hidden="true">${key}</kbd>
          </button>`,
      )}
      <button @click=${assign(null)}>${t.label.noField} <kbd aria-hidden="true">Del</kbd></button>
    </div>
  `;
}
