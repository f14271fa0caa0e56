import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import axe from "axe-core";

const VIEWS = [
  "/?q=fog",
  "/cited?author=Halvard",
  "/document?id=ja-pump",
  "/collection",
  "/try",
  "/label",
];

async function checkEveryView(tab) {
  await tab.visit("/");
  await tab.page.evaluate(axe.source);
  for (const path of VIEWS) {
    await tab.page.evaluate(async (url) => (await import("/address.js")).go(url), path);
    await tab.settle();
    assert.equal(await tab.text(".failure"), "", path);
    const { violations } = await tab.page.evaluate(() =>
      window.axe.run({ runOnly: ["wcag2a", "wcag2aa"], resultTypes: ["violations"] }),
    );
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${path} ${id} ${nodes[0].html}`),
      [],
    );
    const width = await tab.page.evaluate(() => document.documentElement.scrollWidth);
    assert.ok(width <= tab.page.viewportSize().width, `${path} is ${width} pixels wide`);
  }
}

export function accessFlows(flow) {
  flow("has no fault that axe finds, in any view", checkEveryView);

  flow(
    "fits a phone, in Japanese and in the dark, and remembers a change of language",
    async (tab) => {
      await checkEveryView(tab);
      assert.equal(await tab.text("h1"), "解析器に教える");
      await tab.click("link", "English");
      await tab.visit("/try");
      assert.equal(await tab.text("h1"), "Try it");
    },
    { locale: "ja", colorScheme: "dark", viewport: { width: 360, height: 740 } },
  );

  flow("refuses what another site asks, but lets it link to the page", async (tab, { context }) => {
    const deletion = `${tab.site}/solr/library/update?commit=true`;
    const site = createServer((_, response) =>
      response.setHeader("Content-Type", "text/html").end(`
        <img src="${tab.site}/solr/admin/cores?action=STATUS">
        <a href="${tab.site}/">Library</a>
        <script>fetch("${deletion}", {method: "POST", mode: "no-cors", body: '{"delete": "moss"}'})</script>`),
    ).listen(0, "127.0.0.1");
    context.after(() => site.close());
    await once(site, "listening");
    const statuses = [];
    const devtools = await tab.page.context().newCDPSession(tab.page);
    await devtools.send("Network.enable");
    // The browser hides these answers from the page, but not from its developer tools.
    devtools.on("Network.responseReceivedExtraInfo", ({ statusCode, headers }) => {
      if (headers["X-Frame-Options"]) statuses.push(statusCode);
    });
    await tab.page.goto(`http://127.0.0.1:${site.address().port}/`, { waitUntil: "networkidle" });
    assert.deepEqual(statuses, [403, 403]);
    await tab.click("link", "Library");
    assert.equal(await tab.text(".results h2"), "28 documents");
  });
}
