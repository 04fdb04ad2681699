/** Rows as lines, with their cells in columns. A cell is cut to `widest` characters. */
export function aligned(rows: readonly (readonly string[])[], indent: string, widest = 100): string[] {
  const cells = rows.map((row) => row.map((cell) => cell.replace(/\s/g, " ").slice(0, widest)));
  const longest = cells.reduce((most, row) => (row.length > most.length ? row : most));
  const widths = longest.map((_, i) => Math.max(...cells.map((row) => row.at(i)?.length ?? 0)));
  return cells.map(
    (row) =>
      indent +
      row
        .map((cell, i) => cell.padEnd(widths[i]))
        .join("  ")
        .trimEnd(),
  );
}
