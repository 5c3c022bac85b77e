/**
 * Debian's dependencies as CSV, from the gzipped text that scripts/debian-sample.ts writes. Its
 * first line names the packages. A line for each follows, with the numbers of those that it needs.
 */
export async function debianDependencies(packed: Blob): Promise<string> {
  const text = await new Response(
    packed.stream().pipeThrough(new DecompressionStream("gzip")),
  ).text();
  const [first = "", ...lists] = text.split("\n");
  const names = first.split(" ");
  const edges = lists.flatMap((list, index) =>
    list === ""
      ? []
      : list.split(" ").map((needed) => `${names[index]},${names[Number(needed)]}\n`),
  );
  return `package,dependency\n${edges.join("")}`;
}
