// Times each view against a running `sanko serve`: node src/test/web/benchmark.js URL [ROUNDS]
// "drawn" and "complete" are wall time; "server" (with its JIT) and "page" are CPU time.
import { isSettled, launch } from "./harness.js";

const ROUNDS = Number(process.argv[3] ?? 15);
const site = new URL(process.argv[2]).origin;
const solr = async (path) => (await fetch(`${site}/solr/${path}`)).json();

const browser = await launch();
const page = await browser.newPage();
page.setDefaultTimeout(300_000);
const devtools = await page.context().newCDPSession(page);
await devtools.send("Performance.enable", { timeDomain: "threadTicks" });

async function cpuMillis() {
  const jvm = (await solr("admin/metrics?key=solr.jvm:os.processCpuTime")).metrics;
  const { metrics } = await devtools.send("Performance.getMetrics");
  const tasks = metrics.find(({ name }) => name === "TaskDuration");
  return { server: Object.values(jvm)[0] / 1e6, page: tasks.value * 1e3 };
}

async function time(address) {
  const before = await cpuMillis();
  const walls = await page.evaluate(`(async () => {
    const start = performance.now();
    let drawn;
    (await import("/address.js")).go(${JSON.stringify(address)});
    await new Promise((done) => {
      const watch = new MutationObserver(() => {
        if (document.querySelector("main[aria-busy=false]")) drawn ??= performance.now() - start;
        if ((${isSettled})()) done(watch.disconnect());
      });
      watch.observe(document, { subtree: true, childList: true, attributes: true });
    });
    return { drawn, complete: performance.now() - start };
  })()`);
  if (await page.locator(".failure").count()) throw new Error(`${address} failed`);
  const after = await cpuMillis();
  return { ...walls, server: after.server - before.server, page: after.page - before.page };
}

const { docs, numFound } = (
  await solr("library/select?q=title:*&fl=id,title,authors&sort=cited_by_count+desc&rows=1000")
).response;
const sample = (round) => docs[Math.floor(((round + 1) * docs.length) / (2 * ROUNDS + 1))];
const longestWord = (text) => text.split(/\P{L}+/u).sort((a, b) => b.length - a.length)[0];
const at = (path, values) => `${path}?${new URLSearchParams(values)}`;
const views = {
  "Opening page": () => "/",
  "Full text": (round) => at("/", { q: longestWord(sample(round).title) }),
  "Cited years": (round) => at("/", { from: 1985 + round, to: 1990 + round }),
  "Cited references": (round) => at("/cited", { author: sample(round).authors?.[0] ?? "Smith" }),
  "A document": (round) => at("/document", { id: sample(round).id }),
  "The most cited document": () => at("/document", { id: docs[0].id }),
  Collection: () => "/collection",
};

await page.goto(site);
await page.waitForFunction(isSettled);
console.log(`${numFound} documents; medians of ${ROUNDS} visits, in ms, after as many to warm up`);
for (const [name, address] of Object.entries(views)) {
  const visits = [];
  for (let round = 0; round < 2 * ROUNDS; round++) visits.push(await time(address(round)));
  const medians = ["drawn", "complete", "server", "page"].map((kind) => {
    const sorted = visits
      .slice(ROUNDS)
      .map((visit) => visit[kind])
      .sort((a, b) => a - b);
    return `${kind} ${Math.round(sorted[ROUNDS >> 1])}`;
  });
  console.log(`${name}: ${medians.join(", ")}`);
}
await browser.close();
