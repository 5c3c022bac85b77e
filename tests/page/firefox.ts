import { test as base, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { firefoxPath } from "../../scripts/lib/browsers.ts";

// Automation relaxes the rules of file://, under which a page that fails for users would pass.
const extraPrefsFirefox = {
  "security.fileuri.strict_origin_policy": true,
  "remote.prefs.recommended": false,
};

/** `firefox` has a Puppeteer page, and `shown` polls it. Errors and foreign requests fail the test. */
export const test = base.extend({
  firefox: async ({ baseURL }, use) => {
    const executablePath = firefoxPath();
    base.skip(!executablePath && !process.env.CI, "Firefox is not installed");
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath,
      extraPrefsFirefox,
    });
    try {
      const page = await browser.newPage();
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("request", (request) => {
        const url = request.url();
        if (!/^(file|blob|data):/.test(url) && !url.startsWith(baseURL)) faults.push(url);
      });
      const shown = (selector, property = "textContent") =>
        expect.poll(() =>
          page.evaluate((s, p) => document.querySelector(s)?.[p] ?? "", selector, property),
        );
      const press = (name) => page.locator(`::-p-xpath(//button[.='${name}'])`).click();
      await use({ page, shown, press });
      expect(faults).toEqual([]);
    } finally {
      await browser.close();
    }
  },
});
