import assert from "node:assert/strict";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { serve } from "../harness.js";

/** Puts a second core into the home, with a host application's names for its fields. */
export async function addHostCore(home) {
  const names = {
    id: "search.uniqueid",
    text: "fulltext",
    title: "dc.title",
    ref_author: "cited_names",
  };
  const read = (file) => readFile(join("solr-config/conf", file), "utf8");
  const schema = (await read("managed-schema.xml"))
    .replace(/(?<=<field name="|<uniqueKey>)\w+/g, (name) => names[name] ?? name)
    .replace('name="fulltext" type="text"', '$& stored="false"');
  const config = (await read("solrconfig.xml")).replace(
    '<str name="sourceField">text</str>',
    `<str name="sourceField">full*</str>
     <str name="titleField">dc.title</str>
     <str name="refAuthorField">cited_names</str>
     <str name="refTypeField"></str>`,
  );
  await mkdir(join(home, "host/conf"), { recursive: true });
  await writeFile(join(home, "host/conf/managed-schema.xml"), schema);
  await writeFile(join(home, "host/conf/solrconfig.xml"), config);
  await writeFile(join(home, "host/core.properties"), "");
}

export function elsewhereFlows(flow) {
  flow("stands in front of a core with other field names", async (tab, { context }) => {
    const core = `${tab.site}/solr/host`;
    const front = await serve("examples/library/english.jsonl", "--solr", core);
    context.after(front.stop);
    tab.site = front.url;
    await tab.visit("/?q=herring+gutters");
    assert.deepEqual(await tab.texts(".facet legend"), [
      "Cited year",
      "Cited author",
      "Cited journal",
    ]);
    await tab.click("checkbox", "Halvard, I.");
    await tab.click("link", "Harvesting drinking water");
    assert.equal(await tab.text(".failure"), "");
    assert.equal((await tab.texts("#citers li")).length, 8);
    await tab.click("link", "Collection");
    assert.equal(await tab.text(".failure"), "");
    assert.match((await tab.texts("#most-cited li"))[0], /^Harvesting/);
    await tab.click("link", "Try it");
    await tab.click("button", "Use an example");
    assert.match(await tab.text(".target"), /^Harvesting/);
    assert.match(await tab.text("#add"), /only reads/);
  });
}
