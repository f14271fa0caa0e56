// Starts Sanko and Chromium. SANKO and CHROMIUM name other programs than the usual ones.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

/** Runs `sanko serve` on a free port until it is ready. */
export async function serve(...args) {
  const server = spawn(process.env.SANKO ?? "bin/sanko", ["serve", "--port", "0", ...args], {
    env: { ...process.env, SANKO_JAVA_OPTS: "-XX:TieredStopAtLevel=1" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(server, "exit");
  for await (const line of createInterface(server.stdout)) {
    const url = line.match(/^Ready: (\S+)\//)?.[1];
    if (url) return { url, stop: () => (server.kill(), ended) };
  }
  throw new Error("sanko serve ended before it was ready");
}

export const launch = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? String(execFileSync("which", ["chromium"])).trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });

/** Whether the view and all its parts have loaded. It runs in the page. */
export const isSettled = () =>
  document.querySelector("main[aria-busy=false]") &&
  !document.querySelector(".skeleton, [aria-busy=true], sanko-chart:empty, sanko-graph:empty");

/** A tab, with the few moves that the tests need. */
export class Tab {
  faults = [];

  static async open(browser, site, options) {
    const tab = new Tab();
    tab.site = site;
    tab.page = await browser.newPage({ locale: "en", ...options });
    tab.page.on("pageerror", (error) => tab.faults.push(error.stack));
    tab.page.on("request", (request) => {
      if (!/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url())) tab.faults.push(request.url());
    });
    return tab;
  }

  settle() {
    return this.page.waitForFunction(isSettled);
  }

  async visit(path) {
    await this.page.goto(this.site + path);
    await this.settle();
  }

  async click(role, name) {
    await this.page.getByRole(role, { name }).first().click();
    await this.settle();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settle();
  }

  async enter(label, text) {
    await this.page.getByLabel(label, { exact: true }).fill(text);
    await this.press("Enter");
  }

  async texts(selector) {
    const texts = await this.page.locator(selector).allTextContents();
    return texts.map((text) => text.replace(/\s+/g, " ").trim());
  }

  async text(selector) {
    return (await this.texts(selector)).join(" | ");
  }

  /** The content of the file that clicking the locator saves. */
  async download(locator) {
    const [saved] = await Promise.all([this.page.waitForEvent("download"), locator.click()]);
    return Buffer.concat(await (await saved.createReadStream()).toArray());
  }

  /** Also checks that no script failed and that nothing was asked of another machine. */
  async close() {
    await this.page.close();
    assert.deepEqual(this.faults, []);
  }
}
