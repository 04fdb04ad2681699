import {
  type Arm,
  type ArmResults,
  armsOf,
  columnsOf,
  type Game,
  leadingMeasure,
  playArms,
  seek,
  type Table,
  tunablesOf,
  withTunable,
} from "@amberdeck/lab/playtest";
import type { TargetChoice } from "../choices.ts";
import type { Result } from "../store.ts";
import type { Filling } from "./filling.ts";

/** Looks for the tunable's value that meets a target. The values that it tries make a sweep. */
export async function search(
  tables: readonly Table[],
  start: Result,
  wanted: TargetChoice,
  filling: Filling,
): Promise<void> {
  const { plan, schemas } = start;
  const tunable = start.tunables.find(({ name }) => name === wanted.tunable);
  if (!tunable) throw new Error(`The cart has no tunable named ${wanted.tunable}.`);
  const { name } = tunable;
  const valueIn = (arm: Arm): number => tunablesOf(arm)[name];
  const [arm] = armsOf(plan);
  let tried: readonly ArmResults[] = [];
  let played = 0;

  const play = async (trial: Arm): Promise<readonly Game[]> => {
    // The check of the answer is on other seeds, and so is no point of the curve.
    const isOnCurve = trial.setup.seed === arm.setup.seed;
    const known = isOnCurve && tried.find((run) => valueIn(run.arm) === valueIn(trial));
    if (known) return known.games;
    const earlier = tried;
    const onProgress = (runs: readonly ArmResults[], done: number): void => {
      if (isOnCurve) tried = [...earlier, ...runs].sort((a, b) => valueIn(a.arm) - valueIn(b.arm));
      filling.update({ sweeps: [{ name, values: tried.map((run) => valueIn(run.arm)) }] });
      filling.see(tried, played + done);
    };
    const [{ games }] = await playArms(tables, [trial], plan.games, { onProgress });
    played += games.length;
    return games;
  };

  const present = await play(withTunable(arm, name, tunable.value));
  const measure = wanted.measure ?? leadingMeasure(columnsOf(present), schemas);
  if (!measure || (!wanted.measure && measure.is === undefined))
    throw new Error(
      "These games have no win rate. Simulate some under Difficulty, then pick one of their figures here.",
    );
  const target = measure.is === undefined ? wanted.value : wanted.value / 100;
  filling.update({ search: { measure, target } });
  const sought = (await seek({ arm, tunable, measure, target, play })) ?? null;
  filling.update({ search: { measure, target, sought } });
}
