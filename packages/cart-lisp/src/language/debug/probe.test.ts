import { describe, expect, it } from "vitest";
import { Profiler, repr, type StackFrame } from "../index.ts";
import { lisp } from "../testing/lisp.ts";

function describeFrames(frames: StackFrame[]) {
  return frames.map(({ name, span, locals }) =>
    `${name}:${span?.line ?? "-"} ${[...locals].map(([key, value]) => `${key}=${repr(value)}`).join(" ")}`.trim(),
  );
}

describe("the probe", () => {
  it("stops before each of the author's lists, in order and with the depth", () => {
    const { machine, run } = lisp();
    run("(defmacro twice (x) `(do ,x ,x))\n(defn f (x)\n (when x\n  (twice (car x))))\n(f '(1))");
    const stops: string[] = [];
    machine.probe.attach({ onStop: ({ span, depth }) => stops.push(`${span?.line}:${span?.column}@${depth}`) });
    run("(f '(1))");
    expect(stops).toEqual(["1:1@1", "1:4@1", "3:2@2", "4:3@2", "4:10@2", "4:10@2"]);
  });

  it("shows the frames with their variables, captured ones too, across a verb's callback", () => {
    const { machine, run } = lisp();
    machine.defineFunction("call-back", (args, at) => machine.call(args[at], [7]));
    let seen: string[] = [];
    machine.probe.attach({
      onStop(probe) {
        if (probe.span?.line === 4) seen = describeFrames(probe.frames());
      },
    });
    run("(defn outer (a)\n (let a 2)\n (dotimes (i 1) (call-back (fn (b)\n (+ a b)))))\n(outer 1)");
    expect(seen).toEqual(["fn:4 b=7 i=0 a=2", "outer:3 i=0 a=2", "top level:5"]);
  });

  it("evaluates in any frame, and with a snapshot round it changes nothing", () => {
    const source =
      "(defmacro m () (gensym) 5) (defn g (x)\n(+ x (m))) (defn f (x) (let bump (fn () (set x (+ x 1)))) (+ (g 10) x)) (list (f 1) (gensym))";
    const straight = lisp();
    const wanted = [straight.run(source), straight.machine.stepsUsed];
    const { machine, run } = lisp();
    const watched: string[] = [];
    machine.probe.attach({
      onStop(probe) {
        if (probe.span?.line !== 2 || probe.span.column !== 1) return;
        watched.push(repr(probe.evaluate("x")), repr(probe.evaluate("(bump) (list x (g 1))", 1)));
      },
    });
    expect([run(source), machine.stepsUsed]).toEqual(wanted);
    expect(watched).toEqual(["10", "(1 6)"]);
  });

  it("ends the run with whatever a hook throws, past any try", () => {
    const { machine, run, output } = lisp();
    machine.probe.attach({
      onStop({ span }) {
        if (span?.line === 2) throw new RangeError("stopped");
      },
    });
    expect(() => run("(unwind-protect (map (fn (x)\n(+ x 1)) '(1)) (print 1))")).toThrow("stopped");
    machine.probe.detach();
    expect([output(), run("\n(+ 1 2)")]).toEqual(["", "3"]);
  });

  it("opens at an error that nothing catches, with the variables intact", () => {
    const { machine, failure } = lisp();
    const seen: string[][] = [];
    machine.probe.attach({
      onError: (probe) => seen.push([...describeFrames(probe.frames()), repr(probe.evaluate("(* y 2)"))]),
    });
    failure("(defn f (x) (let y 4)\n (+ y (car x)))\n(try (fn () (f 1)))\n(f 2)");
    expect(seen).toEqual([["f:2 y=4 x=2", "top level:4", "8"]]);
  });

  it("tells of each verb's return, at its call", () => {
    const { machine, run } = lisp();
    machine.defineFunction("paint", () => null);
    const lines: unknown[] = [];
    machine.probe.attach({ onReturn: ({ span }) => lines.push(span?.line) });
    run("(paint)\n(abs 1)\n(for-each (fn (x)\n(paint x)) '(1))");
    expect(lines).toEqual([1, 4]);
  });
});

describe("a profile", () => {
  it("shares out every step by function and by line", () => {
    const { machine, run } = lisp();
    run("(defn fib (n)\n (if (< n 2) n\n  (+ (fib (- n 1)) (fib (- n 2)))))\n(defn all ()\n (map fib '(3 4)))");
    const profile = new Profiler();
    machine.probe.attach({ profile });
    machine.startBudget();
    machine.call(machine.getGlobal("all") ?? null);
    const costs = Object.fromEntries(profile.functions().map((cost) => [cost.name, cost]));
    // Eight leaves of 7 steps, and six inner calls of 20.
    expect(costs.fib).toMatchObject({ calls: 14, self: 176, total: 176, span: { line: 1 } });
    expect(costs.all).toMatchObject({ calls: 1, self: 5, total: machine.stepsUsed });
    expect(costs.map.total).toBe(machine.stepsUsed - 5);
    expect(profile.lines().map(({ line, steps }) => [line, steps])).toEqual([
      [2, 92],
      [3, 84],
      [5, machine.stepsUsed - 176],
    ]);
  });
});
