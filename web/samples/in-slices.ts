const SLICE = 10_000;

/** As `items.map(change)`, but the page can respond between slices. */
export async function mapInSlices<Item, Changed>(
  items: readonly Item[],
  change: (item: Item, index: number) => Changed,
): Promise<Changed[]> {
  const changed: Changed[] = [];
  for (const item of items) {
    changed.push(change(item, changed.length));
    if (changed.length % SLICE === 0) await new Promise((resume) => setTimeout(resume));
  }
  return changed;
}
