// The page in Chromium. All flows share one Solr, so those that add documents come last.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { accessFlows } from "./flows/access.js";
import { addHostCore, elsewhereFlows } from "./flows/elsewhere.js";
import { labelFlows } from "./flows/label.js";
import { readFlows } from "./flows/read.js";
import { searchFlows } from "./flows/search.js";
import { tryFlows } from "./flows/try.js";
import { Tab, launch, serve } from "./harness.js";

describe("the page", () => {
  let home, library, browser;

  before(async () => {
    home = await mkdtemp(join(tmpdir(), "sanko-page-"));
    await addHostCore(home);
    browser = await launch();
    library = await serve("examples/library", "--home", home);
  });

  after(async () => {
    await Promise.all([browser?.close(), library?.stop()]);
    await rm(home, { recursive: true });
  });

  const flow = (name, steps, options) =>
    test(name, async (context) => {
      const tab = await Tab.open(browser, library.url, options);
      try {
        await steps(tab, { browser, home, context });
      } finally {
        await tab.close();
      }
    });

  for (const flows of [searchFlows, readFlows, labelFlows, accessFlows, elsewhereFlows, tryFlows]) {
    flows(flow);
  }
});
