/** Those entries that have every word of the query: an exact title first, then titles that start with it, or hold it. */
export function matching<Entry extends { title: string; group: string }>(
  entries: readonly Entry[],
  query: string,
): Entry[] {
  const wanted = query.trim().toLowerCase();
  const words = wanted.split(/\s+/);
  const rank = ({ title }: Entry): number => {
    const text = title.toLowerCase();
    return [text === wanted, text.startsWith(wanted), text.includes(wanted), true].indexOf(true);
  };
  return entries
    .filter(({ title, group }) => words.every((word) => `${title} ${group}`.toLowerCase().includes(word)))
    .sort((a, b) => rank(a) - rank(b));
}
