import { join, resolve } from "node:path";
import { styleText } from "node:util";
import { replayPaths, testReplay } from "@amberdeck/emulator/suite";
import { type DiskCart, openCart, withCartErrors } from "../../disk/cart.ts";
import { writeWhole } from "../../disk/write.ts";
import { describeAt, printable } from "../../terminal/excerpt.ts";
import { EXIT, Failure, WrongCall } from "../../terminal/failure.ts";
import type { TestOptions } from "./command.ts";
import { Goldens } from "./goldens.ts";
import { junitReport, type TestCase, type TestSuite } from "./junit.ts";
import { type Target, targetOf } from "./target.ts";
import { watchCarts } from "./watch.ts";

/** More than this many problems of one replay mostly repeat the first. */
const SHOWN_PROBLEMS = 10;

function show(title: string, { problems, log }: TestCase): void {
  const failed = problems.length > 0;
  const mark = failed ? "FAIL" : "ok  ";
  console.log(`${process.stdout.hasColors?.() ? styleText(failed ? "red" : "green", mark) : mark} ${printable(title)}`);
  for (const problem of problems.slice(0, SHOWN_PROBLEMS)) console.error(problem);
  if (problems.length > SHOWN_PROBLEMS) console.error(`... and ${problems.length - SHOWN_PROBLEMS} more`);
  if (failed && log.length > 0) console.error(printable(["The cart last printed:", ...log].join("\n  ")));
}

async function runReplay({ cart, files }: DiskCart, name: string, goldens: Goldens): Promise<TestCase> {
  const started = performance.now();
  const result = await withCartErrors(files, () => testReplay(cart, files, name));
  const shots = result.shots.flatMap((shot) => {
    const problem = goldens.settle(shot, result);
    const message = `at tick ${shot.tick}, shot "${shot.name}": ${problem}`;
    return problem === undefined ? [] : describeAt({ ...shot.place, message }, files);
  });
  const failures = result.failures.map((failure) =>
    describeAt(failure, files, failure.trace && failure.tick > 0 ? [`  at tick ${failure.tick}`] : []),
  );
  return { name, seconds: (performance.now() - started) / 1000, problems: [...failures, ...shots], log: result.log };
}

interface SuiteRun extends TestSuite {
  readonly status: number;
}

function refusedSuite(name: string, problem: string, status: number): SuiteRun {
  const refusal = { name: "the cart", seconds: 0, problems: [problem], log: [] };
  show(name, refusal);
  return { name, cases: [refusal], status };
}

async function runSuite({ cart: path, only }: Target, update: boolean): Promise<SuiteRun> {
  const opened = await openCart(path);
  if (update && opened.folder === undefined) throw new WrongCall(`--update cannot write into ${path}; give a folder`);
  const names = only === undefined ? replayPaths(opened.files) : [only];
  if (names.length === 0) return refusedSuite(path, `error: ${path} has no replays/*.replay to run`, EXIT.failed);
  const goldens = new Goldens(opened.folder ?? `${path}.shots`, update);
  const cases: TestCase[] = [];
  for (const name of names) {
    const outcome = await runReplay(opened, name, goldens);
    show(join(path, name), outcome);
    for (const golden of goldens.written.splice(0)) console.log(`     wrote ${printable(golden)}`);
    cases.push(outcome);
  }
  return { name: path, cases, status: cases.some(({ problems }) => problems.length > 0) ? EXIT.failed : EXIT.ok };
}

/** A cart that cannot be read counts as one failure, and the others still run. */
async function runAll(targets: readonly Target[], { update = false, junit }: TestOptions): Promise<number> {
  const suites: SuiteRun[] = [];
  for (const target of targets) {
    const suite = await runSuite(target, update).catch((error: unknown) => {
      if (error instanceof Failure) return refusedSuite(target.cart, error.message, error.status);
      throw error;
    });
    suites.push(suite);
  }
  const cases = suites.flatMap((suite) => suite.cases);
  const failed = cases.filter(({ problems }) => problems.length > 0).length;
  if (junit !== undefined) writeWhole(junit, junitReport(suites));
  console.log(`${cases.length - failed} passed, ${failed} failed`);
  return Math.max(...suites.map(({ status }) => status));
}

export async function test(paths: readonly string[], options: TestOptions): Promise<void> {
  const targets = paths.map(targetOf);
  if (options.watch) {
    const isReport = (path: string): boolean => options.junit !== undefined && resolve(path) === resolve(options.junit);
    const carts = targets.map(({ cart }) => cart);
    await watchCarts(carts, isReport, () => runAll(targets, options));
  }
  process.exitCode = await runAll(targets, options);
}
