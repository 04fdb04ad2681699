import type { Catalogue } from "@amberdeck/emulator/session";
import { type ArmResults, endedBy, type Figure, faultsOf, figureIn, readFigure } from "@amberdeck/lab/playtest";
import { armTitle, figure } from "@amberdeck/lab/report";
import { didYouMean } from "@amberdeck/runtime/fault";
import { toNumber } from "../../playing/options.ts";
import { WrongCall } from "../../terminal/failure.ts";

const COUNTS = ["errors", "timeouts", "cancelled", "gave-up"] as const;

/** One `--expect`. */
export interface Expectation {
  readonly text: string;
  /** Absent, it holds in every scenario. */
  readonly scenario: string | undefined;
  /** Absent, it holds for every bot. */
  readonly bot: string | undefined;
  /** The figure, as it was typed. */
  readonly path: string;
  readonly subject: Figure | (typeof COUNTS)[number];
  readonly low: number;
  readonly high: number;
}

/** Who plays, and where. */
interface Cast {
  readonly scenarios: readonly string[];
  readonly bots: readonly string[];
}

/** A slip is refused before any game is played. */
export function readExpectation(text: string, { scenarios, bots }: Cast, { schemas, carts }: Catalogue): Expectation {
  const wrong = (why: string): WrongCall => new WrongCall(`--expect ${text}: ${why}`);
  const [, first, second, path, from, to] = /^(?:([^:=]+):(?:([^:=.]+):)?)?(.+)=([^=]*?)\.\.([^=]*)$/.exec(text) ?? [];
  const [low, high] = [from ? toNumber(from) : -Infinity, to ? toNumber(to) : Infinity];
  if (!(from || to) || !(low <= high)) throw wrong("write FIGURE=LO..HI, such as result.success=0.55..0.85");
  const namesScenario = second !== undefined || (scenarios.includes(first) && !bots.includes(first));
  const [scenario, bot] = namesScenario ? [first, second] : [undefined, first];
  if (scenario !== undefined && !scenarios.includes(scenario))
    throw wrong(`${scenario} is not among the scenarios that are played${didYouMean(scenario, scenarios)}`);
  if (bot !== undefined && !bots.includes(bot)) {
    const others = namesScenario ? [] : scenarios;
    const among = others.length > 0 ? "the scenarios or the bots" : "the bots";
    throw wrong(`${bot} is not among ${among} that play${didYouMean(bot, [...bots, ...others])}`);
  }
  const subject = COUNTS.find((count) => count === path) ?? readFigure(path, schemas, carts);
  if (typeof subject === "object" && "problem" in subject) throw wrong(subject.problem + didYouMean(path, COUNTS));
  return { text, scenario, bot, path, subject, low, high };
}

function appliesTo({ scenario, bot }: Expectation, { arm }: ArmResults): boolean {
  return (bot === undefined || arm.bot === bot) && (scenario === undefined || arm.setup.scenario === scenario);
}

function measured(run: ArmResults, subject: Expectation["subject"]): number | undefined {
  if (subject === "gave-up") return endedBy(run.games, subject).length;
  if (typeof subject === "string") return faultsOf(run)[subject];
  const columns = subject.columns.map((column) => run.metricColumns.get(column) ?? column);
  return figureIn(run.games, { ...subject, columns });
}

/** Why a run has no such figure. Two schemas' numbers of one name are kept apart, so a gate must say which it means. */
function absence({ games }: ArmResults, path: string): string {
  const name = path.slice(0, path.lastIndexOf("."));
  const owners = games.flatMap(({ schema }) =>
    schema?.fields.some((field) => field.name === name) ? schema.name : [],
  );
  const meant = [...new Set(owners)].sort().map((schema) => `${schema}.${path}`);
  return meant.length > 0 ? `several outcomes have ${name}; write ${meant.join(" or ")}` : `no game has ${name}`;
}

/** A line for each run that misses an expectation. */
export function misses(runs: readonly ArmResults[], expectations: readonly Expectation[]): string[] {
  return expectations.flatMap((expectation) =>
    runs
      // A nudge is meant to move the figures, but is no excuse for an error.
      .filter(
        (run) => appliesTo(expectation, run) && (run.arm.nudged === undefined || expectation.subject === "errors"),
      )
      .flatMap((run) => {
        const { text, path, subject, low, high } = expectation;
        const holds = (value: number): boolean => value >= low && value <= high;
        const missed = (found: string): string => `expected ${text}, but for ${armTitle(run.arm)}, ${found}`;
        const value = measured(run, subject);
        if (value === undefined) return missed(absence(run, path));
        // A near miss is written in full, since rounding would bring it inside the range.
        return holds(value) ? [] : missed(`${path} is ${holds(Number(figure(value))) ? value : figure(value)}`);
      }),
  );
}

/** Whether some run has an error, and no gate on `errors` to judge it by. */
export function hasUnjudgedErrors(runs: readonly ArmResults[], expectations: readonly Expectation[]): boolean {
  const gates = expectations.filter(({ subject }) => subject === "errors");
  return runs.some((run) => faultsOf(run).errors > 0 && !gates.some((gate) => appliesTo(gate, run)));
}
