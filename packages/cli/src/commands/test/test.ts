import { type DiskCart, openCart } from "../../disk/cart.ts";
import { OutputGuard } from "../../output/guard.ts";
import { Failure } from "../../terminal/failure.ts";
import { print } from "../../terminal/print.ts";
import type { TestOptions } from "./command.ts";
import { JUNIT_REPORT, junitReport } from "./junit.ts";
import { refusedSuite, runSuite, type SuiteRun } from "./suite.ts";
import { type TestTarget, targetOf } from "./target.ts";
import { watchCarts } from "./watch.ts";

function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  throw error;
}

/** A cart that cannot be read counts as one failure, and the others still run. Gives the files written or removed. */
async function runAll(targets: readonly TestTarget[], { update = false, junit }: TestOptions): Promise<string[]> {
  const guard = new OutputGuard();
  const carts: [TestTarget, DiskCart | Failure][] = [];
  for (const target of targets) {
    const opened = await openCart(target.cart).catch(asFailure);
    if (opened instanceof Failure) guard.reads(target.cart, "the cart");
    else guard.readsCart(target.cart, opened);
    carts.push([target, opened]);
  }
  const report = junit === undefined ? undefined : await guard.file("--junit", junit, JUNIT_REPORT);

  const suites: SuiteRun[] = [];
  for (const [target, opened] of carts) {
    const suite = opened instanceof Failure ? opened : await runSuite(target, opened, guard, update).catch(asFailure);
    suites.push(suite instanceof Failure ? refusedSuite(target.cart, suite) : suite);
  }
  const cases = suites.flatMap((suite) => suite.cases);
  const failed = cases.filter(({ problems }) => problems.length > 0).length;
  report?.write(junitReport(suites));
  print(`${cases.length - failed} passed, ${failed} failed`);
  process.exitCode = Math.max(...suites.map(({ status }) => status));
  return [...suites.flatMap(({ touched }) => touched), ...(junit === undefined ? [] : [junit])];
}

export async function test(paths: readonly string[], options: TestOptions): Promise<void> {
  const targets = paths.map(targetOf);
  const run = (): Promise<string[]> => runAll(targets, options);
  const carts = targets.map(({ cart }) => cart);
  await (options.watch ? watchCarts(carts, run) : run());
}
