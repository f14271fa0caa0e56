import assert from "node:assert/strict";

const MARKUP = '<img src=x onerror="throw 1"><b>Bold</b> claims';
const FOG_NETS =
  "Marlowe, A., & Tennant, H. (2003). Harvesting drinking water from fog with retired fishing nets. Journal of Island Meteorology, 15(1), 1-14.";
const LIST = [
  FOG_NETS,
  `Wren, K. (1999). ${MARKUP}. Shore Notes, 4, 1-9. javascript:alert(1)`,
  "Sallow, P. (2001). Kelp as rope. Retrieved from https://kelp.example/rope",
];

async function upload(tab, name, buffer) {
  await tab.page.getByLabel("Choose a file").setInputFiles({ name, buffer, mimeType: "" });
  await tab.settle();
}

export function tryFlows(flow) {
  flow("parses, links and adds what is pasted, in which markup stays text", async (tab) => {
    await tab.visit("/try");
    await tab.page.getByLabel("Paste a list").fill(LIST.join("\n"));
    await tab.click("button", "Parse and link");
    assert.deepEqual(await tab.texts(".printed"), LIST);
    assert.match(await tab.text(".target"), /^Harvesting/);
    await tab.page.getByLabel("DOI", { exact: true }).fill("javascript:alert(2)");
    await tab.enter("Title", MARKUP);

    assert.equal(await tab.text("h1"), MARKUP);
    assert.deepEqual(await tab.texts(".printed"), LIST);
    for (const button of await tab.page.locator(".disclose").all()) await button.click();
    const links = await tab.page.locator("main a").evaluateAll((all) => all.map((a) => a.href));
    assert.deepEqual(
      links.filter((url) => !/^https?:/.test(url)),
      [],
    );
    assert.ok(links.includes("https://kelp.example/rope"));
    assert.equal(await tab.page.locator("main img, main h1 b, .printed b").count(), 0);

    await tab.visit("/?q=bold");
    assert.equal(await tab.text(".hits h3"), MARKUP);
    assert.equal(await tab.page.locator("main img").count(), 0);
    const stored = await fetch(`${tab.site}/solr/library/select?q=id:fog-nets&fl=cited_by_count`);
    assert.equal((await stored.json()).response.docs[0].cited_by_count, 16);
  });

  flow(
    "reads a PDF and a text file, and says why it cannot read another",
    async (tab, { browser }) => {
      const printer = await browser.newPage();
      const print = async (html) => {
        await printer.setContent(
          `<h1>Gutters revisited</h1><p>${"We emptied them daily. ".repeat(40)}${html}`,
        );
        return printer.pdf();
      };
      const pdf = await print(`<h2>References</h2><p>${FOG_NETS}<p>${LIST[2]}`);
      const essay = await print("");
      await printer.close();

      await tab.visit("/try");
      await upload(tab, "gutters.pdf", pdf);
      assert.equal(await tab.text("#references h2"), "2 references in gutters.pdf");
      assert.match(await tab.text(".target"), /^Harvesting/);
      await upload(tab, "essay.pdf", essay);
      assert.match(await tab.text("#references"), /no references were found/);
      await upload(tab, "list.txt", Buffer.from(`\uFEFF${LIST.join("\r\n\r\n")}`, "utf16le"));
      assert.deepEqual(await tab.texts(".printed"), LIST);
      await upload(tab, "cut.pdf", pdf.subarray(0, pdf.length / 2));
      assert.match(await tab.text(".failure"), /cut\.pdf: .*cut short/);

      const files = await tab.page.evaluateHandle(() => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new ArrayBuffer(101 * 2 ** 20)], "atlas.pdf"));
        return transfer;
      });
      await tab.page.locator(".paste").dispatchEvent("drop", { dataTransfer: files });
      await tab.settle();
      assert.match(await tab.text(".failure"), /atlas\.pdf is larger than the limit of 100 MB/);
    },
  );
}
