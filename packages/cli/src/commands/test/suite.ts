import { join } from "node:path";
import { replayPaths, testReplay } from "@amberdeck/emulator/suite";
import { type DiskCart, withCartErrors } from "../../disk/cart.ts";
import type { OutputGuard } from "../../output/guard.ts";
import { describeAt } from "../../terminal/excerpt.ts";
import { EXIT, Failure, WrongCall } from "../../terminal/failure.ts";
import { print, printError, printMarked } from "../../terminal/print.ts";
import { Goldens } from "./goldens.ts";
import type { TestCase, TestSuite } from "./junit.ts";
import type { TestTarget } from "./target.ts";

/** More than this many problems of one replay mostly repeat the first. */
const SHOWN_PROBLEMS = 10;

export interface SuiteRun extends TestSuite {
  readonly status: number;
  /** The files that it wrote or removed. */
  readonly touched: readonly string[];
}

function show(title: string, { problems, log }: TestCase): void {
  const failed = problems.length > 0;
  printMarked(failed ? "red" : "green", failed ? "FAIL" : "ok  ", title);
  for (const problem of problems.slice(0, SHOWN_PROBLEMS)) printError(problem);
  if (problems.length > SHOWN_PROBLEMS) printError(`... and ${problems.length - SHOWN_PROBLEMS} more`);
  if (failed && log.length > 0) printError(["The cart last printed:", ...log].join("\n  "));
}

async function runReplay({ cart, files }: DiskCart, name: string, goldens: Goldens): Promise<TestCase> {
  const started = performance.now();
  const result = await withCartErrors(files, () => testReplay(cart, files, name));
  const problems = result.failures.map((failure) =>
    describeAt(failure, files, failure.trace && failure.tick > 0 ? [`  at tick ${failure.tick}`] : []),
  );
  for (const shot of result.shots) {
    const problem = await goldens.settle(shot, result);
    const message = `at tick ${shot.tick}, shot "${shot.name}": ${problem}`;
    if (problem !== undefined) problems.push(describeAt({ ...shot.place, message }, files));
  }
  return { name, seconds: (performance.now() - started) / 1000, problems, log: result.log };
}

/** A cart whose replays cannot be run counts as one test that fails. */
export function refusedSuite(name: string, { message, status }: Failure): SuiteRun {
  const refusal = { name: "the cart", seconds: 0, problems: [message], log: [], isError: true };
  show(name, refusal);
  return { name, cases: [refusal], status, touched: [] };
}

/** Runs the replays of one cart, and shows each result as it comes. Throws a `Failure` if they cannot be run. */
export async function runSuite(
  { cart: path, only }: TestTarget,
  opened: DiskCart,
  guard: OutputGuard,
  update: boolean,
): Promise<SuiteRun> {
  const { folder, files } = opened;
  if (update && folder === undefined) throw new WrongCall(`--update cannot write into ${path}; give a folder`);
  const names = only === undefined ? replayPaths(files) : [only];
  if (names.length === 0) throw new Failure(`error: ${path} has no replays/*.replay to run`, EXIT.failed);
  const goldens = new Goldens({ folder: folder ?? `${path}.shots`, files, guard, update });
  const cases: TestCase[] = [];
  for (const name of names) {
    const outcome = await runReplay(opened, name, goldens);
    show(join(path, name), outcome);
    for (const golden of goldens.written.splice(0)) print(`     wrote ${golden}`);
    cases.push(outcome);
  }
  const status = cases.some(({ problems }) => problems.length > 0) ? EXIT.failed : EXIT.ok;
  return { name: path, cases, status, touched: [...goldens.touched] };
}
