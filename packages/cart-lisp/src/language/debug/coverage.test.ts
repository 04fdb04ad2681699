import fc from "fast-check";
import { expect, it } from "vitest";
import { Coverage, LispError } from "../index.ts";
import { lisp } from "../testing/lisp.ts";
import { PRELUDE, randomMain } from "../testing/random-programs.ts";

function covered() {
  const [made, coverage] = [lisp(), new Coverage()];
  made.machine.coverage = coverage;
  const told = (kind: string) => coverage.takeNews().filter((news) => news.kind === kind);
  return { ...made, coverage, told };
}

it("changes no result and no count of steps", () => {
  fc.assert(
    fc.property(randomMain, (main) => {
      const watched = covered();
      const [plain, played] = [lisp(), watched].map(({ run, machine, output }) =>
        [PRELUDE + main.replaceAll(" (", "\n("), "(main 5)", "(main 5)"].map((source) => {
          try {
            return [run(source), machine.stepsUsed, output()];
          } catch (error) {
            if (error instanceof LispError) return error.message;
            throw error;
          }
        }),
      );
      expect(played).toEqual(plain);
    }),
    { seed: 86, numRuns: 60 },
  );
});

it("tells each line once, and knows the lines of a function that is never called", () => {
  const { run, coverage, told } = covered();
  run("(defn never ()\n(print 1))\n(defn f (x)\n(if x\n(list 1)\n(list 2)))");
  const lines = (source: string) => run(source) && told("ran").map(({ place }) => place.span.line);
  expect([lines("(f t)"), lines("(f t)"), lines("(f nil)")]).toEqual([[4, 5], [], [6]]);
  expect(coverage.forms.filter(({ hasRun }) => !hasRun).map(({ span }) => span.line)).toEqual([2]);
  coverage.rearm();
  expect(lines("(f nil)")).toEqual([4, 6]);
});

it("tells when a comparison comes nearer to its other result, until it has had both", () => {
  const { run, told } = covered();
  run("(defn f (x) (>= x 100))");
  const nearer = [0, 0, 90, 50, 99, 101, 100].map((x) => run(`(f ${x})`) && told("nearer").length);
  expect(nearer).toEqual([1, 0, 1, 0, 1, 0, 0]);
});

it.each([
  ["(equal? x '(1 2 3))", ["nil", "'(9 9 9 9)", "'(9 2 9)", "'(1 9 9)", "'(1 2 9)"]],
  ['(is x "abc")', ['""', '"zzzz"', '"zbz"', '"azz"', '"abz"']],
])("tells when %s has fewer places that differ", (test, values) => {
  const { run, told } = covered();
  run(`(defn f (x) (list ${test}))`);
  expect(values.map((x) => run(`(f ${x})`) && told("nearer").length)).toEqual([1, 0, 1, 0, 1]);
});
