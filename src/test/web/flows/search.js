import assert from "node:assert/strict";

const FOG_NETS = "Harvesting drinking water from fog with retired fishing nets";
const total = (tab) => tab.text(".results h2");

export function searchFlows(flow) {
  flow("lists the most cited first, pages and sorts", async (tab) => {
    await tab.visit("/");
    assert.equal(await total(tab), "28 documents");
    assert.equal((await tab.texts(".hits h3"))[0], FOG_NETS);
    await tab.click("link", "Next");
    await tab.click("link", "Next");
    assert.equal((await tab.texts(".hits h3")).length, 8);
    await tab.page.getByLabel("Sort by").selectOption("newest");
    await tab.settle();
    assert.equal(await tab.text(".pager span:not(.button)"), "Page 1 of 3");
    assert.match((await tab.texts(".hits .meta"))[0], /2024/);
  });

  flow("narrows by facets, keeps the counts, and holds its state in the address", async (tab) => {
    await tab.visit("/");
    await tab.click("checkbox", "Halvard, I.");
    assert.equal(await total(tab), "9 documents");
    assert.equal((await tab.texts(".cited b"))[0], "15");
    const canvas = await tab.page.locator(".brush").boundingBox();
    await tab.page.mouse.move(canvas.x + 0.75 * canvas.width, canvas.y + 20);
    await tab.page.mouse.down();
    await tab.page.mouse.move(canvas.x + canvas.width + 30, canvas.y + 20);
    await tab.page.mouse.up();
    await tab.settle();
    assert.match(await tab.text(".chip"), /Halvard, I\. \| Cited year 201\d–2021/);
    const narrowed = await total(tab);
    assert.notEqual(narrowed, "9 documents");
    await tab.page.reload();
    await tab.settle();
    assert.equal(await total(tab), narrowed);
    await tab.page.goBack();
    await tab.page.getByText("9 documents").waitFor();
    await tab.enter("To year", "1900");
    assert.equal(await tab.text(".empty h2"), "No document matches");
  });

  flow("searches the full text, and takes any words as words", async (tab) => {
    const box = "Search titles, authors and full text";
    await tab.visit("/?page=x&sort=constructor&from=soon");
    await tab.enter(box, "herring gutters");
    assert.equal((await tab.texts(".hits h3"))[0], FOG_NETS);
    assert.match(await tab.text(".snippet mark"), /herring|gutters/);
    await tab.enter(box, "灯台");
    assert.match(await tab.text(".snippet mark"), /灯台/);
    for (const words of ['year:soon "', "{!xmlparser} ${rows", "AND (", "\\", "/a[/"]) {
      await tab.enter(box, words);
      assert.equal(await tab.text(".failure"), "", words);
    }
  });

  flow("finds conditions within one reference, and shows that reference", async (tab) => {
    await tab.visit("/cited");
    await tab.page.getByLabel("Cited author").fill("Halvard");
    await tab.enter("Year or years", "１９８５〜１９９０");
    assert.equal(await total(tab), "9 documents");
    const matches = await tab.texts(".hits .printed");
    assert.equal(matches.filter((text) => /Halvard.*1987/.test(text)).length, 9);
    assert.equal(matches.length, 9);
    // The same documents cite something from 1996, but not by Halvard.
    await tab.enter("Year or years", "1996");
    assert.equal(await tab.text(".empty h2"), "No reference meets all of these");
    await tab.enter("Year or years", "soon");
    assert.match(await tab.text(".failure"), /"soon" is not a year/);
    await tab.page.getByLabel("Year or years").clear();
    await tab.enter("Cited author", "O'Neil \"} ${x} \\");
    assert.equal(await tab.text(".empty h2"), "No reference meets all of these");
  });

  flow("says when the server is gone, and recovers", async (tab) => {
    await tab.visit("/");
    await tab.page.route("**/solr/**", (route) => route.abort());
    await tab.click("link", "Collection");
    assert.match(await tab.text(".failure"), /does not answer/);
    await tab.page.unrouteAll();
    await tab.click("button", "Try again");
    assert.equal(await tab.text("h1"), "The collection");
  });
}
