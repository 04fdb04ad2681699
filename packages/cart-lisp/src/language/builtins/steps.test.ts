import { describe, expect, it } from "vitest";
import { lisp } from "../testing/lisp.ts";

describe("a step", () => {
  it.each([
    ["7", 1],
    ["(+ 1 2)", 4],
    ["'(a b)", 2],
    ["(if nil 1 2)", 4],
    ["((fn (x) x) 1)", 5],
    ["(when t 1)", 6],
    ["(do (let i 0) (while (< i 3) (set i (+ i 1))))", 2 + 3 + 2 + 4 * 4 + 3 * 6],
  ])("is taken for each atom and each call: %s takes %i", (source, steps) => {
    expect(lisp().steps(source)).toBe(steps);
  });

  it("is not taken for expanding a macro, so a first run costs what a second does", () => {
    const { run, steps } = lisp();
    run("(defmacro slow (x) (dotimes (i 1000)) x) (defn f () (slow (+ 1 2)))");
    expect([steps("(f)"), steps("(f)")]).toEqual([6, 6]);
  });

  it("is not taken for the variables that a new function can see", () => {
    const { steps } = lisp();
    const lets = Array.from({ length: 200 }, (_, i) => `(let v${i} ${i})`).join(" ");
    expect(steps(`(do ${lets} (fn () 1))`) - steps(`(do ${lets} 1)`)).toBe(1);
  });

  it.each([
    ["(repr '(1 2 3 4.5))", 4],
    ["(try (fn () (car 5)))", 9],
    ["(make-vector 100000)", 3],
    ['(read-string "(a b c)")', 3],
  ])("is not taken for work that is charged only to bound time: %s takes %i", (source, steps) => {
    const deck = lisp();
    expect(deck.steps(source)).toBe(steps);
    expect(deck.machine.steps.used).toBeGreaterThan(steps);
  });
});
