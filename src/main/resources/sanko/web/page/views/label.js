import { ROUND, Session } from "../data/session.js";
import { html, nothing, stateful } from "../html.js";
import { editByKey, editor, focusEditor } from "../parts/editor.js";
import { Task, card, loading, note } from "../parts/feedback.js";
import { poolChoice } from "../parts/pool.js";
import { installation, progress } from "../parts/progress.js";
import { t } from "../text/index.js";

// Kept here, so that a look at another view loses no corrections.
const session = new Session();
const step = new Task();
const learning = new Task();
/** @type {"choose" | "label" | "finish"} */
let stage = "label";
let redraw = () => {};

/** @param {() => unknown} work */
const act = async (work) => {
  await step.run(work, () => redraw());
  focusEditor();
};

/** @param {typeof stage} next */
const turnTo = (next) => () => act(() => (stage = next));

const finish = () =>
  act(async () => {
    if (session.state.status?.labelled) await session.retrain();
    stage = "finish";
  });

/** @param {"save" | "skip"} action */
async function next(action) {
  await act(() => session.finishCurrent(action));
  if (!session.current) {
    finish();
  } else if (session.unlearned >= ROUND) {
    // Labelling goes on meanwhile.
    learning.run(
      () => session.retrain(),
      () => redraw(),
    );
  }
}

/** @param {() => Promise<string[]>} read */
const start = (read) =>
  act(async () => {
    const references = await read();
    if (references.length === 0) throw new Error(t.label.emptyPool);
    await session.start(references);
    stage = "label";
  });

const back = () => act(() => session.back());

/** @param {KeyboardEvent} event */
function onKey(event) {
  const inEditor = event.target instanceof Element && event.target.matches(".editor");
  if (!inEditor || !session.current || event.ctrlKey || event.metaKey || event.altKey) return;
  const command = { enter: () => next("save"), x: () => next("skip"), z: back }[
    event.key.toLowerCase()
  ];
  if (command || editByKey(session.current, event)) {
    event.preventDefault();
    // A held key must not accept references unseen.
    if (!event.repeat) command?.();
    redraw();
  }
}

/** @param {NonNullable<Session["current"]>} reference */
function workbench(reference) {
  const words = t.label;
  return html`<div @keydown=${onKey}>
    ${editor(reference, redraw)}
    <p class="actions">
      <button class="primary" @click=${() => next("save")}>
        ${words.accept} <kbd aria-hidden="true">Enter</kbd>
      </button>
      <button @click=${() => next("skip")}>${words.skip} <kbd aria-hidden="true">x</kbd></button>
      <button ?disabled=${session.done.length === 0} @click=${back}>
        ${words.back} <kbd aria-hidden="true">z</kbd>
      </button>
    </p>
    <p class="note" id="keys">${words.keys}</p>
    ${note(words.convention)}
  </div>`;
}

function body() {
  const words = t.label;
  const { state, current } = session;
  if (stage === "choose" || !state.status) {
    if (step.busy) return loading();
    return html`${poolChoice(start)}
    ${state.status ? html`<button @click=${turnTo("label")}>${words.resume}</button>` : nothing}`;
  }
  const labelling = stage === "label" && current;
  return html`<div class="columns wide">
    ${
      labelling
        ? card(words.correct, workbench(current), "workbench")
        : card(words.yourModel, installation(state), "model")
    }
    ${card(
      words.progress,
      html`${progress(session, learning.busy)}
        <p class="actions">
          ${
            labelling
              ? html`<button aria-busy=${step.busy} @click=${finish}>${words.finish}</button>`
              : html`<button ?disabled=${!current} @click=${turnTo("label")}>
                  ${words.resume}
                </button>`
          }
          <button class="link" @click=${turnTo("choose")}>${words.otherPool}</button>
        </p>`,
      "progress",
    )}
  </div>`;
}

/** @type {import("../data/types.js").View} */
export async function label() {
  await session.resume();
  const words = t.label;
  requestAnimationFrame(focusEditor);
  return {
    title: words.heading,
    content: stateful((again) => {
      redraw = again;
      return html`
        <h1>${words.heading}</h1>
        <p class="lead">${words.lead}</p>
        ${step.failure()} ${learning.failure()} ${body()}
        ${note(words.keptIn(session.state.folder))}
      `;
    }),
  };
}
