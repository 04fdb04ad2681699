import type { Arm, Estimate, HeatLayer, Measure, Problem } from "../playtest/index.ts";

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

/** Four digits or so, and never an exponent where plain digits will do. */
export function figure(number: number): string {
  return String(Math.abs(number) >= 1000 ? Math.round(number) : Number(number.toPrecision(4)));
}

/** How a measure's values are written: a rate as a percentage. */
export function writerOf({ is }: Measure): (value: number) => string {
  return is === undefined ? figure : percent;
}

export function withInterval({ value, low, high }: Estimate, write: (value: number) => string): string {
  return `${write(value)} (${write(low)} to ${write(high)})`;
}

/** Such as `careful, speed=4`. */
export function armTitle({ bot, setup }: Arm): string {
  return [bot, ...(setup.tunables ?? []).map(([name, value]) => `${name}=${value}`)].join(", ");
}

/** A run's recordings that have a problem, under headings. Empty lists are left out. */
export function problemLists(problems: readonly Problem[]): { title: string; problems: Problem[] }[] {
  return [
    { title: "Set aside, and not counted", problems: problems.filter(({ isSetAside }) => isSetAside) },
    { title: "No longer play through", problems: problems.filter(({ isSetAside }) => !isSetAside) },
  ].filter((list) => list.problems.length > 0);
}

export function heatTitle({ shown: { name, surface }, map, visits }: HeatLayer): string {
  return `${name} on ${map === null ? surface : `the map ${map}`}: ${visits} marks`;
}
