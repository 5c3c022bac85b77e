/** Whole numbers in full, others to three significant digits: 1,204,311, 48.2 or 3.1e-7. */
export function figure(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e15 || (size < 1e-4 && size > 0))
    return Number(value.toPrecision(3)).toExponential();
  if (size < 1000) return String(Number(value.toPrecision(3)));
  // Intl takes longer to start than a small analysis takes to run.
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 row", "1,204 rows". */
export function counted(amount: number, noun: string): string {
  return `${figure(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

/** An expected number of rows, which can be a tiny fraction. */
export function expectation(rows: number): string {
  return rows < 0.01 ? "fewer than 0.01" : figure(rows < 10 ? Number(rows.toPrecision(2)) : rows);
}
