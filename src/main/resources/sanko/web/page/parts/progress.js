// How far labelling has come, and what to do with its model.
import { ROUND } from "../data/session.js";
import { colour, guard, html, nothing } from "../html.js";
import { t } from "../text/index.js";
import { chart } from "./chart.js";
import { note } from "./feedback.js";
import { tiles } from "./works.js";

/** @import { Session, State } from "../data/session.js" */

/** @param {NonNullable<State["curve"]>} curve */
function accuracyChart(curve) {
  const words = t.label;
  const summary = curve.map((point) => `${point.labels}: ${t.percent(point.accuracy)}`).join(", ");
  const data = curve.map((point) => ({ x: point.labels, y: point.accuracy }));
  return guard([summary, words], () =>
    chart(`${words.accuracy}. ${summary}`, {
      type: "line",
      data: {
        datasets: [
          { data, borderColor: colour("bar"), backgroundColor: colour("bar"), clip: false },
        ],
      },
      options: {
        layout: { padding: { top: 6, right: 6 } },
        scales: {
          x: {
            type: "linear",
            min: 0,
            suggestedMax: 3 * ROUND,
            ticks: { precision: 0 },
            grid: { display: false },
            title: { display: true, text: words.labelled },
          },
          y: {
            max: 1,
            ticks: {
              format: { style: "percent", minimumFractionDigits: 0, maximumFractionDigits: 1 },
              maxTicksLimit: 5,
            },
          },
        },
      },
    }),
  );
}

/**
 * @param {Session} session
 * @param {boolean} learning
 */
export function progress({ state: { status, curve = [] }, unlearned }, learning) {
  const words = t.label;
  if (!status) return nothing;
  const last = curve.at(-1);
  return html`
    ${tiles([
      [words.labelled, status.labelled],
      [words.remaining, status.remaining],
    ])}
    <label class="round">
      <span role="status"
        >${learning ? words.learning : words.untilLearning(Math.max(ROUND - unlearned, 1))}</span
      >
      ${learning ? html`<progress></progress>` : html`<progress max=${ROUND} value=${unlearned}></progress>`}
    </label>
    ${
      last
        ? html`<h3>${words.accuracy}: ${t.percent(last.accuracy)}</h3>
            ${accuracyChart(curve)} ${note(words.accuracyNote)}`
        : nothing
    }
  `;
}

/** @param {string} word as one word of a shell command */
const shellWord = (word) => (/^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

/** @param {State} state */
export function installation({ model, status }) {
  const words = t.label;
  if (!model) return note(words.noModel);
  return html`
    <p>${words.modelLead(status?.trainedOn ?? 0)}</p>
    <p class="actions">
      <a class="button primary" href="/api/label/model.sanko" download>${words.download}</a>
    </p>
    <h3>${words.useHere}</h3>
    <pre>bin/sanko serve --model ${shellWord(model)} PATH…</pre>
    <h3>${words.useInSolr}</h3>
    <p>${words.copyModel}</p>
    <pre>
bin/sanko install --solr URL --set model=model.sanko
bin/sanko backfill --solr URL</pre>
  `;
}
