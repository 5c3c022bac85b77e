import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, chromium } from "@playwright/test";
import { chromiumArguments, chromiumPath } from "../../scripts/lib/browsers.ts";
import serve from "../page/serve.ts";

/** Runs `work` with the built page served, a Chromium and a scratch folder, then removes them. */
export async function withBrowser(
  work: (browser: Browser, folder: string) => Promise<void>,
): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "eaglemine-"));
  const stop = await serve();
  const browser = await chromium.launch({
    executablePath: chromiumPath(),
    args: chromiumArguments,
  });
  try {
    await work(browser, folder);
  } finally {
    await browser.close();
    await stop();
    await rm(folder, { recursive: true });
  }
}
