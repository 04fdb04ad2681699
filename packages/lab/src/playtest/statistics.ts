/** A figure with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
  /** How many games it rests on. */
  readonly count: number;
}

const Z = 1.959964;
const SMALL_T = [12.7062, 4.3027, 3.1824, 2.7764];

/** The 97.5th percentile of Student's t: exact to 4 degrees of freedom, then the Cornish-Fisher series, within 0.1%. */
function criticalT(freedom: number): number {
  if (freedom <= SMALL_T.length) return SMALL_T[freedom - 1];
  return Z + (2.37227 + (2.8225 + (2.55585 + 1.58953 / freedom) / freedom) / freedom) / freedom;
}

/** Wilson's interval, which stays honest at 0% and 100%. */
export function rate(hits: number, count: number): Estimate {
  if (count === 0) return { value: 0, low: 0, high: 1, count };
  const value = hits / count;
  const centre = (hits + (Z * Z) / 2) / (count + Z * Z);
  const reach = (Z * Math.sqrt(hits * (1 - value) + (Z * Z) / 4)) / (count + Z * Z);
  return { value, low: hits === 0 ? 0 : centre - reach, high: hits === count ? 1 : centre + reach, count };
}

/** Student's interval. One number alone says nothing of its spread, so its interval is the number itself. */
export function mean(numbers: readonly number[]): Estimate {
  const count = numbers.length;
  const value = numbers.reduce((sum, each) => sum + each, 0) / count;
  const squares = numbers.reduce((sum, each) => sum + (each - value) * (each - value), 0);
  const reach = count < 2 ? 0 : criticalT(count - 1) * Math.sqrt(squares / (count - 1) / count);
  return { value, low: value - reach, high: value + reach, count };
}

/** The change in a rate between paired games, with Agresti and Min's interval, which is not empty when no game changed. */
export function pairedRate(gained: number, lost: number, count: number): Estimate {
  const n = count + 2;
  const centre = (gained - lost) / n;
  const reach = (Z * Math.sqrt(gained + lost + 1 - (gained - lost) * centre)) / n;
  return {
    value: (gained - lost) / count,
    low: Math.max(-1, centre - reach),
    high: Math.min(1, centre + reach),
    count,
  };
}

/** Interpolates between the two nearest of the sorted numbers. */
export function quantile(sorted: ArrayLike<number>, share: number): number {
  const at = share * (sorted.length - 1);
  const below = sorted[Math.floor(at)];
  return below + (sorted[Math.ceil(at)] - below) * (at - Math.floor(at));
}
