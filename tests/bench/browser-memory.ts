import { readFile } from "node:fs/promises";
import type { Browser } from "@playwright/test";

/** The peak in megabytes that a process's /proc/ID/status gives. */
export const peakIn = (status: string): number => Number(/VmHWM:\s*(\d+)/.exec(status)[1]) / 1000;

/** The most memory that any page's process has held, from Linux's own account. */
export async function peakMegabytes(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const statuses = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => readFile(`/proc/${id}/status`, "utf8"));
  return Math.max(...(await Promise.all(statuses)).map(peakIn));
}
