export const chapterNames =
  "Rows, Histogram, Flood, Opening, Raw tree, Contract, Prune, Shoulders, Expand, Search, Stitch, Outliers, Scores, Bits".split(
    ", ",
  );
