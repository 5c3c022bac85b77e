import {
  clusterItems,
  expect,
  expectAccessible,
  region,
  rowsTitle,
  start,
  startWith,
  tableRows,
  test,
} from "./fixtures.ts";
import { cubeCsv, ordersCsv } from "./tables.ts";

const ringOnMap = (page) => page.locator(".map-panel .outline").first().boundingBox();

test("the map, the tree and the list share hover and selection", async ({ page }) => {
  await startWith(page, "orders.csv", ordersCsv());
  const ring = await ringOnMap(page);
  await page.mouse.move(ring.x + ring.width / 2, ring.y + ring.height / 2);
  await expect(page.locator(".tooltip")).toContainText(
    /\d+ rows, [\d.]+ in the model.*Micro-cluster 1/,
  );
  await expect(page.locator(".branch.lit")).toHaveCount(1);
  await expect(page.locator(".cluster-list .hovered")).toContainText("Micro-cluster 1");
  await page.mouse.down();
  await page.mouse.up();
  await expect(rowsTitle(page)).toHaveText("Micro-cluster 1 · 200 rows");
  await page.mouse.down();
  await page.mouse.up();
  await expect(rowsTitle(page)).toContainText("Bin · ");

  const island = region(page, "Tree").getByRole("button", { name: /Island of (19\d|200) rows/ });
  await island.locator(".target").hover();
  await expect(page.locator(".map-panel .tint")).toHaveCount(1);
  await island.locator(".target").click();
  await expect(rowsTitle(page)).toHaveText(/Island · (19\d|200) rows/);
  await expect(tableRows(page).first()).toContainText("ring");

  await page.mouse.move(ring.x - 20, ring.y - 20);
  await page.mouse.down();
  await page.mouse.move(ring.x + ring.width + 20, ring.y + ring.height + 20, { steps: 3 });
  await page.mouse.up();
  await expect(rowsTitle(page)).toHaveText("Region · 200 rows");

  await clusterItems(page).filter({ hasText: "Outliers" }).click();
  await expect(tableRows(page).first()).toContainText("loner");
});

test("the water floods the map and climbs the tree", async ({ page }) => {
  await startWith(page, "orders.csv", ordersCsv());
  const slider = page.getByRole("slider", { name: "Water" });
  const lineHeight = async () => (await page.locator(".water-line").boundingBox()).y;
  await slider.fill("2");
  await expect(page.locator(".water-control")).toContainText("3 rows per bin, 2 islands");
  await expect(page.locator(".map-panel .sea")).toBeVisible();
  const low = await lineHeight();
  await page.getByRole("button", { name: "Play the flood" }).click();
  await expect.poll(lineHeight).toBeLessThan(low - 5);
  await page.getByRole("button", { name: "Pause the flood" }).click();
  await slider.fill("0");
  await expect(page.locator(".sea, .water-line")).toHaveCount(0);
});

test("a zoomed region is analysed on its own, and layers change the legend", async ({ page }) => {
  await startWith(page, "orders.csv", ordersCsv());
  await page.getByRole("radio", { name: "Model" }).check();
  await expect(page.locator(".legend")).toContainText("expected rows");
  await page.getByRole("radio", { name: "Residual" }).check();
  await expect(page.locator(".legend")).toContainText("seen − expected");

  const ring = await ringOnMap(page);
  await page.mouse.move(ring.x + ring.width / 2, ring.y + ring.height / 2);
  await page.mouse.wheel(0, -900);
  await expect.poll(async () => (await ringOnMap(page)).width).toBeGreaterThan(ring.width * 3);
  await page.getByRole("button", { name: "Analyse this region" }).click();
  await expect(clusterItems(page).last()).toContainText(/Main cluster\s*(1\d\d|200) rows/);
  await page.getByRole("button", { name: "Back to all rows" }).click();
  await expect(clusterItems(page).first()).toContainText("200 rows where");
});

test("settings change the result, refuse a bad value and reset", async ({ page }) => {
  await startWith(page, "orders.csv", ordersCsv());
  const headline = region(page, "Clusters").locator("h2");
  await page.locator("summary", { hasText: "Settings" }).click();
  await page.getByLabel("Smallest island, rows").fill("500");
  await page.keyboard.press("Enter");
  await expect(headline).toContainText("No micro-cluster");
  await expect(page.locator("summary", { hasText: "Settings" })).toContainText("1 changed");

  await page.getByLabel("Level step").fill("-1");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText(/level.?step/i);
  await expect(page.getByLabel("Level step")).toHaveValue("0.2");

  await page.getByRole("button", { name: "Reset to the preset" }).click();
  await expect(headline).toContainText("1 micro-cluster");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.getByRole("radio", { name: "Original" }).check();
  await expect(page.getByLabel("Scale of feature 1")).toBeDisabled();
  await expect(page.getByLabel("Smallest island, bins")).toHaveValue("5");
});

test("three features show a group that every projection hides", async ({ page }) => {
  await startWith(page, "cube.csv", cubeCsv());
  await page.getByRole("button", { name: "Add a feature" }).click();
  const projections = page.getByRole("toolbar", { name: "Projections" }).getByRole("button");
  await expect(projections).toHaveCount(3);
  await clusterItems(page).filter({ hasText: "150 rows" }).click();
  await expect(tableRows(page).first()).toContainText("hidden");
  await expect(projections.locator(".veil")).toHaveCount(3);
  await projections.last().click();
  await expect(projections.last()).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(page);
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await start(page);
    await clusterItems(page).first().click();
    await tableRows(page).first().getByRole("button").click();
    for (const summary of await page.locator(".source-panel > details > summary").all())
      await summary.click();
    await page.getByRole("slider", { name: "Water" }).fill("2");
    await expectAccessible(page);
  });
}

test("it fits a laptop without scrolling, and stacks on a phone", async ({ page }) => {
  await start(page);
  await expect(region(page, "Tree")).toBeInViewport({ ratio: 0.99 });
  await expect(region(page, "Rows")).toBeInViewport({ ratio: 0.99 });
  await page.setViewportSize({ width: 360, height: 740 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(page);
});
