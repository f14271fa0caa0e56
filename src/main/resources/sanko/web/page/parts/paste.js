import { settings } from "../data/solr.js";
import { html, live, valueOf } from "../html.js";
import { t } from "../text/index.js";

/**
 * A box to paste references into or drop a file on.
 * @param {object} box
 * @param {string} box.text
 * @param {(text: string) => void} box.typed
 * @param {(file: File) => void} box.opened
 */
export function pasteBox({ text, typed, opened }) {
  /** @param {DragEvent} event */
  const drag = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    /** @type {Element} */ (event.currentTarget).classList.toggle(
      "over",
      event.type === "dragover",
    );
    const [file] = event.dataTransfer.files;
    if (event.type === "drop" && file) opened(file);
  };
  /** @param {Event} event */
  const pick = (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (input.files?.[0]) opened(input.files[0]);
    input.value = "";
  };
  return html`<div class="paste" @dragover=${drag} @dragleave=${drag} @drop=${drag}>
    <textarea
      rows="7"
      spellcheck="false"
      aria-label=${t.tryIt.hint}
      placeholder=${t.tryIt.hint}
      .value=${live(text)}
      @input=${(/** @type {Event} */ event) => typed(valueOf(event))}
    ></textarea>
    <p>
      <label class="button">
        ${t.tryIt.choose}
        <input class="unseen" type="file" accept=".pdf,.txt,text/plain" @change=${pick} />
      </label>
      <span class="meta">${t.tryIt.drop(settings.maxUploadMegabytes)}</span>
    </p>
  </div>`;
}
