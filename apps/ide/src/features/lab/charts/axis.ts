import { type ArmResults, tunablesOf } from "@amberdeck/lab/playtest";
import type { Result } from "../store.ts";

/** What a curve runs along. */
export interface Axis {
  readonly name: string;
  readonly values: readonly number[];
  /** Set if the values only count things that have names, which are these. */
  readonly labels?: readonly string[];
  readonly tunable?: Result["tunables"][number];
  placeOf(run: ArmResults): number;
}

/** A result's swept tunable, or else its campaign's rounds, or else its scenarios. */
export function axisOf({ plan, sweeps: [sweep], tunables }: Result): Axis {
  if (sweep) {
    const tunable = tunables.find(({ name }) => name === sweep.name);
    return { ...sweep, tunable, placeOf: ({ arm }) => tunablesOf(arm)[sweep.name] };
  }
  if (plan.rounds) {
    const values = Array.from({ length: plan.rounds }, (_, i) => i + 1);
    return { name: "round", values, placeOf: ({ arm }) => arm.round?.number ?? 1 };
  }
  const labels = (plan.scenarios ?? []).map(({ name }) => name);
  const placeOf = ({ arm }: ArmResults): number => labels.indexOf(arm.setup.scenario ?? "");
  return { name: "scenario", values: labels.map((_, i) => i), labels, placeOf };
}
