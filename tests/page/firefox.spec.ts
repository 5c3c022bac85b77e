import { writeFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { firefoxPath } from "../../scripts/lib/browsers.ts";
import { ordersCsv } from "./tables.ts";

test("the main path works in Firefox", async ({ baseURL }, testInfo) => {
  const executablePath = firefoxPath();
  test.skip(!executablePath && !process.env.CI, "Firefox is not installed");
  const path = testInfo.outputPath("orders.csv");
  await writeFile(path, ordersCsv());
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    const text = (selector: string) =>
      expect.poll(() =>
        page.evaluate((s) => document.querySelector(s)?.textContent ?? "", selector),
      );

    await page.setViewport({ width: 1366, height: 768 });
    await page.goto(baseURL);
    await text(".cluster-head").toContain("3 micro-clusters");
    await (await page.$(".masthead input[type=file]")).uploadFile(path);
    await text(".source-head").toContain("12,201 rows");

    const ring = await (await page.$(".map-panel .outline")).boundingBox();
    await page.mouse.click(ring.x + ring.width / 2, ring.y + ring.height / 2);
    await text(".rows-tools h2").toBe("Micro-cluster 1 · 200 rows");
    await text(".rows-scroll tbody tr").toContain("ring");
    await page.type("[aria-label='Find id']", "loner\n");
    await text(".finding").toContain("An outlier");
    await page.focus(".water-control input");
    await page.keyboard.press("PageUp");
    await page.keyboard.press("PageUp");
    await text(".water-control").toContain("2 islands");
    expect(await page.$eval(".land path", (cell) => getComputedStyle(cell).fill)).toMatch(
      /^rgb\([1-9]/,
    );
    await page.screenshot({ path: testInfo.outputPath("firefox.png") });
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
