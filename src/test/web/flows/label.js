import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";

const POOL = Array.from(
  { length: 14 },
  (_, n) => `Wren K, Sallow P. Tides of bay ${n + 1}. Shore Notes ${1990 + n};${n + 2}:11-19.`,
);

export function labelFlows(flow) {
  flow(
    "labels by keyboard and mouse, learns, resumes and gives the model",
    async (tab, { home }) => {
      const { page } = tab;
      const labels = async () =>
        (await readFile(join(home, "labels/labels.jsonl"), "utf8"))
          .trim()
          .split("\n")
          .map(JSON.parse);
      await tab.visit("/label");
      await tab.click("button", "Label these");
      assert.match(await tab.text(".failure"), /No references were found/);
      await page.getByLabel("Paste a list").fill(POOL.join("\n"));
      await tab.click("button", "Label these");

      await tab.press("Home", "Shift+End", "Delete", "Home", "Shift+ArrowRight", "e");
      const token = (text) => page.locator(".editor").getByText(text, { exact: true });
      await token("Shore").dragTo(token("Notes"));
      await tab.click("button", "Series");
      await tab.press("Enter");
      const [{ segments }] = await labels();
      assert.deepEqual(
        segments.filter(([label]) => label),
        [
          ["editor", "Wren K"],
          ["series", "Shore Notes"],
        ],
      );
      assert.ok(POOL.includes(segments.map(([, text]) => text).join("")));

      await tab.press("z");
      await tab.press("Home", "Shift+ArrowRight", "a", "Enter");
      assert.deepEqual(
        (await labels()).map((label) => label.segments[0]),
        [["author", "Wren K"]],
      );
      await tab.press("x");
      for (let count = 1; count < 10; count++) await tab.press("Enter");
      await page.locator("sanko-chart[aria-label*=', 10: ']").waitFor();

      await tab.visit("/label");
      assert.deepEqual(await tab.texts(".tiles dd"), ["10", "3"]);
      await tab.click("button", "Finish");
      const model = await tab.download(page.getByRole("link", { name: "Download" }));
      assert.ok(model.equals(await readFile(join(home, "labels/model.sanko"))));

      await tab.click("button", "Choose other references");
      await tab.click("button", "Start labelling");
      const [labelled, left] = await tab.texts(".tiles dd");
      assert.equal(labelled, "10");
      assert.ok(left > 100);
    },
  );
}
