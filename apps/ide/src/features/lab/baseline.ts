import { type Run, tunablesOf } from "@amberdeck/emulator/playtest";
import { isEdited, type Result, shownResult, useLab } from "./store.ts";

export function pinBaseline(): void {
  const result = shownResult();
  if (result.search) throw new Error("A search cannot be the baseline. Pin the results of a playtest or a sweep.");
  useLab.setState({ baseline: result });
}

function valuesOf({ tunables }: Result): Record<string, number> {
  return Object.fromEntries(tunables.map(({ name, value }) => [name, value]));
}

/** Makes the finder of the baseline's run for each of a result's: the same bot's, at the same point of any sweep it has. */
export function pairing(baseline: Result | undefined, result: Result): (run: Run) => Run | undefined {
  const isAlike = baseline?.subject.kind === result.subject.kind && baseline.subject.name === result.subject.name;
  if (!baseline || !isAlike || baseline === result || result.search) return () => undefined;
  const unswept = valuesOf(result);
  const keyOf = ({ arm }: Run): string => {
    const values = { ...unswept, ...tunablesOf(arm) };
    return JSON.stringify([arm.bot, baseline.sweeps.map(({ name }) => Math.fround(values[name]))]);
  };
  const runs = new Map(baseline.runs.map((run) => [keyOf(run), run]));
  return (run) => runs.get(keyOf(run));
}

/** What was changed between the two, in words. */
export function changesSince(baseline: Result, result: Result): string[] {
  const before = valuesOf(baseline);
  const isSwept = (name: string): boolean => [...baseline.sweeps, ...result.sweeps].some((each) => each.name === name);
  return [
    ...result.sweeps
      .filter(({ name }) => !baseline.sweeps.some((each) => each.name === name))
      .map(({ name }) => `${name} ${before[name] ?? "new"} → swept`),
    ...baseline.sweeps
      .filter(({ name }) => !result.sweeps.some((each) => each.name === name))
      .map(({ name }) => `${name} is no longer swept`),
    ...result.tunables
      .filter(({ name, value }) => Object.hasOwn(before, name) && before[name] !== value && !isSwept(name))
      .map(({ name, value }) => `${name} ${before[name]} → ${value}`),
    ...(baseline.subject.args !== result.subject.args ? ["other arguments"] : []),
    ...(baseline.plan.maxTicks !== result.plan.maxTicks ? ["another tick limit"] : []),
    ...(isEdited(baseline.files, result.files) ? ["the cart was edited"] : []),
  ];
}
