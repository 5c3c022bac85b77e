import { writeFile } from "node:fs/promises";
import { chromiumArguments, chromiumPath } from "../../scripts/lib/browsers.ts";
import { wideCsv } from "../support/wide-table.ts";
import { expect, start, test, title } from "./fixtures.ts";
import { ordersCsv } from "./tables.ts";

test.use({
  launchOptions: {
    executablePath: chromiumPath(),
    args: [...chromiumArguments, "--js-flags=--expose-gc"],
  },
});

const cases = [
  ["a long file", ordersCsv() + ordersCsv().replace(/^.*\n/, "").repeat(99), "1,220,100 rows"],
  ["a scan with helpers", wideCsv(), "10,000 rows"],
];

for (const [name, text, rows] of cases) {
  test(`${name} ends, however often garbage is collected`, async ({ page }, info) => {
    const path = info.outputPath("table.csv");
    await writeFile(path, text);
    await start(page);
    const [worker] = await Promise.all([
      page.waitForEvent("worker"),
      page.waitForEvent("filechooser"),
      page.getByRole("button", { name: "Open file" }).click(),
    ]);
    await worker.evaluate("setInterval(gc, 1)");
    await page.locator(".masthead input[type=file]").setInputFiles(path);
    await expect(title(page)).toHaveText("table.csv");
    await expect(page.locator(".source-head")).toContainText(rows);
  });
}
