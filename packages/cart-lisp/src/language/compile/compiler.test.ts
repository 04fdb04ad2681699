import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LispError, type Machine, Profiler, readSource, repr, type Value } from "../index.ts";
import { bytesOf, lisp } from "../testing/lisp.ts";
import { PRELUDE, randomMain } from "../testing/random-programs.ts";

const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 86), numRuns: Number(process.env.FUZZ_RUNS ?? 100) };
const CALL = "(list (main 5) (run-kept) a b c)";

function player(machine: Machine, evaluate: (form: Value) => Value, printed: string[]) {
  return (source: string) => {
    machine.startBudget();
    let value = "an error";
    try {
      for (const { form } of readSource("main.lsp", bytesOf(source), machine)) value = repr(evaluate(form));
    } catch (error) {
      if (!(error instanceof LispError)) throw error;
      value = "an error";
    }
    return { value, printed: printed.splice(0).join(""), steps: machine.stepsUsed };
  };
}

function compiled() {
  const printed: string[] = [];
  const { machine } = lisp({ output: (bytes) => printed.push(bytes) });
  return { machine, play: player(machine, (form) => machine.evaluate(form), printed) };
}

describe("on random programs, compiled code", () => {
  it("does the same under the debugger as without it, and after restoring an earlier or a later snapshot", () => {
    fc.assert(
      fc.property(randomMain, (main) => {
        const { machine, play } = compiled();
        play(PRELUDE + main);
        const straight = [0, 1, 2].map(() => ({ before: machine.history.snapshot(), result: play(CALL) }));
        for (const [turn, at] of [0, 2, 1, 0, 1, 2].entries()) {
          machine.probe.attach(turn % 2 ? { onStop: (probe) => probe.frames(), profile: new Profiler() } : {});
          straight[at].before.restore();
          expect(play(CALL)).toEqual(straight[at].result);
        }
      }),
      RUNS,
    );
  });
});

describe("the compiler", () => {
  it("takes a cond of 5,000 clauses, a template of 5,000 items and a body of 5,000 variables", () => {
    const many = (write: (i: number) => string) => Array.from({ length: 5000 }, (_, i) => write(i)).join(" ");
    const { run } = lisp();
    expect(run(`(let n 4321) (cond ${many((i) => `((is n ${i}) ${2 * i})`)})`)).toBe("8642");
    expect(run(`(nth \`(${many((i) => `,(+ ${i} 1)`)}) 4999)`)).toBe("5000");
    expect(run(`(do ${many((i) => `(let v${i} ${i})`)} ((fn () (+ v1 v4999))))`)).toBe("5000");
  });

  it("takes a body in which each of 300 macro calls adds a variable", () => {
    const { run } = lisp();
    run("(defmacro next () '(let n (+ n 1)))");
    expect(run(`(defn count-up (n) ${"(next) ".repeat(300)} n) (list (count-up 0) (count-up 1))`)).toBe("(300 301)");
  });

  it("raises a fault in a form only when it is reached", () => {
    const { run, failure } = lisp();
    run("(defn f (bad) (if bad (let 5 1) 'fine))");
    expect(run("(f nil)")).toBe("fine");
    expect(failure("(f t)").message).toBe("expected symbol, got number");
  });

  it("writes each of print's arguments before it evaluates the next", () => {
    const { run, output } = lisp();
    run('(print 1 (print "inner") 3)');
    expect(output()).toBe("1 inner\nnil 3\n");
  });

  it("reads a global vector before an index that assigns it, and checks it as it does a local one", () => {
    const { run, steps, failure } = lisp();
    expect(run("(let v (vector 1 2)) (list (vector-ref v (do (set v (vector 3 4)) 0)) (vector-ref v 1))")).toBe(
      "(1 4)",
    );
    expect(steps("((fn (w) (vector-ref v 0)) v)")).toBe(steps("((fn (w) (vector-ref w 0)) v)"));
    expect(failure("(vector-ref v 2)").message).toBe(failure("(vector-ref (do v) 2)").message);
  });

  it("keeps a core macro working where a local has the name of something that it uses", () => {
    expect(lisp().run("((fn (if < car) (let n 0) (dotimes (i 3) (when t (set n (+ n i)))) n) 1 2 3)")).toBe("3");
  });

  it("gives a macro or a kernel form its arguments quoted when it is applied", () => {
    expect(lisp().run("(list (apply and '(1 2)) (apply when '(t (a b))) (fold-left or nil '(nil 3 4)))")).toBe(
      "(2 (a b) 3)",
    );
  });

  it("lets a macro define a macro with a template inside its own", () => {
    const source = "(defmacro alias (short long) `(defmacro ,short args `(,',long ,@args))) (alias l list) (l 1 2)";
    expect(lisp().run(source)).toBe("(1 2)");
  });
});
