import { amended, go } from "./address.js";
import { connect } from "./data/solr.js";
import { html, keyed, nothing, render } from "./html.js";
import { failure, loading } from "./parts/feedback.js";
import { chooseLanguage, language, t } from "./text/index.js";
import { citedSearch } from "./views/cited.js";
import { collection } from "./views/collection.js";
import { oneDocument } from "./views/document.js";
import { label } from "./views/label.js";
import { search } from "./views/search.js";
import { tryIt } from "./views/try.js";

/** @type {Record<string, import("./data/types.js").View>} */
const VIEWS = {
  "/": search,
  "/cited": citedSearch,
  "/document": oneDocument,
  "/collection": collection,
  "/try": tryIt,
  "/label": label,
};

const header = /** @type {HTMLElement} */ (document.querySelector("header"));
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let visits = 0;
let shown = { place: "", page: "", url: "" };

function navigation() {
  const other =
    language === "en" ? { code: "ja", name: "日本語" } : { code: "en", name: "English" };
  return html`
    <button class="skip" @click=${() => main.focus()}>${t.skip}</button>
    <a class="brand" href="/"><img src="/icon.svg" alt="" width="26" height="26" />Sanko</a>
    <nav aria-label=${t.views}>
      ${Object.entries(t.navigation).map(
        ([path, name]) =>
          html`<a href=${path} aria-current=${path === location.pathname ? "page" : nothing}
            >${name}</a
          >`,
      )}
    </nav>
    <a class="language" lang=${other.code} href=${amended({ lang: other.code, page: shown.page })}
      >${other.name}</a
    >
  `;
}

/** Draws the view that the address names. What is on screen stays until its successor is ready. */
async function show() {
  const visit = ++visits;
  const params = new URLSearchParams(location.search);
  const before = shown;
  shown = {
    place: location.pathname + (params.get("id") ?? ""),
    page: params.get("page") ?? "",
    url: location.href,
  };
  const moved = shown.place !== before.place;
  chooseLanguage(params.get("lang"));
  render(navigation(), header);
  main.ariaBusy = "true";
  if (moved) render(loading(), main);

  let screen;
  try {
    await connect();
    screen = await (VIEWS[location.pathname] ?? search)(params);
  } catch (error) {
    screen = { title: t.failed, content: failure(error, show) };
  }
  if (visit !== visits) return;
  document.title = `${screen.title} · Sanko`;
  render(keyed(shown.place, screen.content), main);
  main.ariaBusy = "false";
  const turned = moved || shown.page !== before.page;
  if (before.url && turned) {
    main.focus({ preventScroll: true });
  }
  if (history.state || turned) scrollTo(0, history.state?.scroll ?? 0);
}

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (link && plain && link.origin === location.origin && !link.hash && link.pathname in VIEWS) {
    event.preventDefault();
    go(link.href);
  }
});
addEventListener("popstate", () => {
  // A jump within the page changes only the fragment.
  if (!location.hash || location.href.split("#")[0] !== shown.url.split("#")[0]) show();
});
// Canvases take their colours when they are drawn.
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", show);
show();
