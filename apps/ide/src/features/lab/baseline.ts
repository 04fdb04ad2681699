import { type ArmResults, type Sweep, tunablesOf } from "@amberdeck/lab/playtest";
import { isSameSubject } from "../../machine/entry.ts";
import { rulesOf } from "../../project/rules.ts";
import { type Choices, playedName } from "./choices.ts";
import type { PlayedArm } from "./figures.ts";
import type { Question } from "./questions.ts";
import type { Result } from "./store.ts";

/** A baseline of a plain playtest or sweep need not have these. */
type Occasional = "scenarios" | "rounds";

/** What later results are compared with. It is stored with the project, under the version of the project database. */
export interface Baseline {
  readonly question: Question;
  readonly choices: Omit<Choices, "target" | "recordings" | Occasional> & Partial<Pick<Choices, Occasional>>;
  readonly sweeps: readonly Sweep[];
  readonly tunables: Readonly<Record<string, number>>;
  readonly rules: string;
  readonly runs: readonly PlayedArm[];
}

function valuesOf({ tunables }: Result): Record<string, number> {
  return Object.fromEntries(tunables.map(({ name, value }) => [name, value]));
}

export function baselineOf(result: Result): Baseline {
  const { subject, bots, games, seed, maxTicks, ranges, scenarios, rounds } = result.choices;
  return {
    question: result.question,
    choices: {
      subject,
      bots,
      games,
      seed,
      maxTicks,
      ranges,
      ...(result.question === "scenarios" && { scenarios }),
      ...(result.plan.rounds && { rounds }),
    },
    sweeps: result.sweeps,
    tunables: valuesOf(result),
    rules: rulesOf(result.files),
    runs: result.runs.map((run) => ({ arm: run.arm, games: run.games })),
  };
}

/** Whether a question's results can be pinned, and are compared with what is. */
export function hasBaseline(question: Question): boolean {
  return question !== "target" && question !== "rank" && question !== "seeds";
}

export function isPinned(baseline: Baseline | undefined, { runs }: Result): boolean {
  return runs.some(({ games }) => games === baseline?.runs[0]?.games);
}

/** Whether the baseline was made of these very games. Stored apart, the two no longer share them. */
export function isMadeOf(baseline: Baseline, result: Result): boolean {
  const outline = ({ runs, ...rest }: Baseline): string =>
    JSON.stringify([rest, runs.map(({ arm, games }) => [arm, games.map(({ game, file }) => file ?? game)])]);
  return outline(baseline) === outline(baselineOf(result));
}

/** Such as `greedy, careful on ice-board`. */
export function baselineName({ question, choices }: Baseline): string {
  return `${question === "recordings" ? "recordings" : choices.bots.join(", ")} on ${playedName(question, choices)}`;
}

/** Makes the finder of the baseline's run for each of a result's: the same bot's, at the same point of any sweep it has. */
export function pairing(baseline: Baseline | undefined, result: Result): (run: ArmResults) => PlayedArm | undefined {
  // Runs of scenarios are told apart one by one, below.
  const isAlike =
    result.runs.some(({ arm }) => arm.setup.scenario !== undefined) ||
    isSameSubject(result.choices.subject, baseline?.choices.subject);
  if (!baseline || !isAlike || isPinned(baseline, result) || result.search || result.nudges) return () => undefined;
  const unswept = valuesOf(result);
  const keyOf = ({ arm }: PlayedArm): string => {
    const values = { ...unswept, ...tunablesOf(arm) };
    return JSON.stringify([
      arm.setup.scenario,
      arm.bot,
      arm.round,
      baseline.sweeps.map(({ name }) => Math.fround(values[name])),
    ]);
  };
  const runs = new Map(baseline.runs.map((run) => [keyOf(run), run]));
  return (run) => runs.get(keyOf(run));
}

/** What was changed between the two, in words. */
export function changesSince(baseline: Baseline, result: Result): string[] {
  const before = baseline.tunables;
  const isSwept = (name: string): boolean => [...baseline.sweeps, ...result.sweeps].some((each) => each.name === name);
  const thinksAnew = ({ arm }: PlayedArm): boolean =>
    baseline.runs.some((then) => then.arm.bot === arm.bot && then.arm.think !== arm.think);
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
    ...(!result.plan.scenarios?.length && baseline.choices.subject.args !== result.choices.subject.args
      ? ["other arguments"]
      : []),
    ...(baseline.choices.maxTicks !== result.choices.maxTicks ? ["another tick limit"] : []),
    ...(result.runs.some(thinksAnew) ? ["another look-ahead"] : []),
    ...(baseline.rules !== rulesOf(result.files) ? ["the cart was edited"] : []),
  ];
}
