import assert from "node:assert/strict";

export function readFlows(flow) {
  flow("shows a document, follows a link and exports", async (tab) => {
    await tab.visit("/document?id=mesh-shape");
    assert.equal((await tab.texts(".references > li")).length, 3);
    assert.match(await tab.text(".references [data-label=title]"), /The Physics of Sea Fog/);
    const save = async (name) =>
      String(await tab.download(tab.page.locator("#references").getByRole("button", { name })));
    assert.equal((await save("BibTeX")).match(/^@/gm).length, 3);
    assert.equal((await save("RIS")).match(/^TY {2}- /gm).length, 3);
    assert.equal(JSON.parse(await save("CSL-JSON")).length, 3);
    const own = await tab.download(tab.page.locator(".title").getByRole("button", { name: "RIS" }));
    assert.match(String(own), /AU {2}- Tennant, Hugh/);

    await tab.click("button", "Linked");
    assert.equal((await tab.texts(".references > li")).length, 1);
    await tab.click("button", "Details of reference");
    assert.match(await tab.text(".fields"), /Marlowe, A.*2003/);
    await tab.page.locator(".target a").click();
    await tab.settle();
    assert.match(await tab.text("h1"), /^Harvesting drinking water/);
    assert.deepEqual(await tab.texts(".tiles dd"), ["15", "10", "2"]);
    assert.match(
      await tab.page.locator("#citers sanko-chart").getAttribute("aria-label"),
      /2009: 2/,
    );
    assert.notEqual(await tab.text("#related a"), "");
    await tab.click("link", "Search among the citing documents");
    assert.equal(await tab.text(".results h2"), "15 documents");
  });

  flow("walks the graph", async (tab) => {
    await tab.visit("/document?id=fog-nets");
    const graph = tab.page.locator("sanko-graph");
    assert.match(await graph.getAttribute("aria-label"), /0 documents that it cites and the 15/);
    // The middle one of the fifteen has its label at the right edge.
    const { width, height } = await graph.boundingBox();
    await graph.click({ position: { x: 0.77 * width, y: height / 2 } });
    const menu = tab.page.getByLabel("A document in the graph");
    assert.notEqual(await menu.inputValue(), "fog-nets");
    await menu.selectOption("mesh-shape");
    await tab.click("button", "Centre");
    assert.match(await graph.getAttribute("aria-label"), /1 document that it cites and the 8/);
    await tab.click("link", "Open");
    assert.match(await tab.text("h1"), /^Mesh geometry/);
  });

  flow("sums up the collection", async (tab) => {
    await tab.visit("/collection");
    assert.deepEqual((await tab.texts(".tiles dd")).slice(0, 2), ["28", "136"]);
    assert.match((await tab.texts("#most-cited li"))[0], /^Harvesting.* 15$/);
    assert.equal((await tab.texts("#authors a"))[0], "Tennant, H.");
    assert.match(await tab.text("#without"), /Cites nothing: 1 document.*Editorial/);
    await tab.click("link", "The Physics of Sea Fog");
    assert.equal(await tab.text(".results h2"), "9 documents");
    await tab.visit("/document?id=nowhere");
    assert.equal(await tab.text(".empty h2"), "There is no such document");
  });
}
