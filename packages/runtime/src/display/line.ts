/**
 * Where a line from (a1, b1) to (a2, b2) is on its short axis, at `a` on its long one. Each point is worked out on its
 * own, from the end nearer the origin, so a line can be clipped first and is the same drawn from either end.
 */
export function crossAt(a1: number, b1: number, a2: number, b2: number, a: number): number {
  if (a1 === a2) return b1;
  const fromFirst = Math.abs(a1) <= Math.abs(a2);
  return (fromFirst ? b1 : b2) + Math.floor(((a - (fromFirst ? a1 : a2)) * (b2 - b1)) / (a2 - a1) + 0.5);
}
