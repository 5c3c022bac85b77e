import { readFile } from "node:fs/promises";
import type { Browser } from "@playwright/test";

/** The most memory that any page's process has held, from Linux's own account. */
export async function peakMegabytes(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const statuses = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => readFile(`/proc/${id}/status`, "utf8"));
  const peaks = (await Promise.all(statuses)).map((text) => Number(/VmHWM:\s*(\d+)/.exec(text)[1]));
  return Math.max(...peaks) / 1000;
}
