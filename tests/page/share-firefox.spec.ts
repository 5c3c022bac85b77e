import { readFile, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import {
  createEngine,
  saveAnalysis,
  savedRows,
  writeLink,
  writeReport,
} from "../../build/package/index.js";
import { firefoxPath } from "../../scripts/lib/browsers.ts";
import { accountsCsv } from "../support/accounts.ts";

test("Firefox reproduces Node's digest from file:// and from a link", async ({ baseURL }, info) => {
  const executablePath = firefoxPath();
  test.skip(!executablePath && !process.env.CI, "Firefox is not installed");
  const analysis = await (await (await createEngine()).open(accountsCsv())).analyse();
  const saved = saveAnalysis(analysis.report, { rows: await savedRows(analysis) });
  const [reportPath, tablePath] = [info.outputPath("report.html"), info.outputPath("ring.csv")];
  await writeFile(reportPath, writeReport(saved, await readFile("dist/eaglemine.html", "utf8")));
  await writeFile(tablePath, accountsCsv());

  // Automation relaxes the rules of file://, under which a page that fails for users would pass.
  const extraPrefsFirefox = {
    "security.fileuri.strict_origin_policy": true,
    "remote.prefs.recommended": false,
  };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox });
  try {
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      const url = request.url();
      if (!/^(file|blob|data):/.test(url) && !url.startsWith(baseURL)) faults.push(url);
    });
    const shown = (selector, property = "textContent") =>
      expect.poll(() =>
        page.evaluate((s, p) => document.querySelector(s)?.[p] ?? "", selector, property),
      );

    await page.goto(pathToFileURL(reportPath).href);
    await shown(".shared-banner code", "title").toBe(analysis.report.digest);
    await shown(".shared-banner").toContain("The rows are included");

    await page.goto(pathToFileURL("dist/eaglemine.html").href);
    await shown(".cluster-head").toContain("micro-clusters");
    await (await page.$(".masthead input[type=file]")).uploadFile(tablePath);
    await shown(".source-head").toContain("20,300 rows");
    await page.locator("::-p-xpath(//button[.='Export'])").click();
    await shown("[aria-label='Methods paragraph']", "value").toContain(analysis.report.digest);

    await page.goto(baseURL + (await writeLink(saved)));
    await shown(".shared-banner code", "title").toBe(analysis.report.digest);
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
