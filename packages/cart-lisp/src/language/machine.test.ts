import { describe, expect, it } from "vitest";
import { RandomStream } from "./index.ts";
import { lisp } from "./testing/lisp.ts";

describe("restoring a snapshot then running equals a straight run", () => {
  it.each([
    ["a first expansion", "(let runs 0) (defmacro m () (set runs (+ runs 1)) `',(gensym))", "(list (m) runs)"],
    [
      "a macro that is redefined",
      "(defmacro m () 1) (let n 0)",
      "(set n (+ n 1)) (prog1 (if (< n 2) 0 (m)) (defmacro m () n))",
    ],
    ["a mutated constant", "", "(let xs '(0 1)) (setcar xs (+ (car xs) 1)) (setcdr xs (cons 'x (cdr xs))) (repr xs)"],
    [
      "a constant that a macro made",
      "(defmacro m () (list 'quote (list 0)))",
      "(let xs (m)) (setcar xs (+ (car xs) 1)) (car xs)",
    ],
    ["captured variables", "(let next (do (let n 0) (fn () (set n (+ n 1)) n)))", "(next)"],
    ["random numbers", "", "(rand-int 1000)"],
    ["new symbols and globals", "", "(prog1 (list (bound? 'late) (gensym) (length (globals))) (set late 1))"],
    [
      "properties and features",
      "",
      "(prog1 (list (get-prop 'a 'n) (provided? 'x)) (put-prop 'a 'n (rand)) (provide 'x))",
    ],
    [
      "containers",
      "(let v (vector 0)) (let b (make-blob 1)) (let h (make-hash-table)) (let m (make-matrix 1 1 0))",
      `(hash-set! h (rand) 1)
       (list (vector-set! v 0 (+ (vector-ref v 0) 1)) (blob-set! b 0 (+ (blob-ref b 0) 1)) (hash-keys h)
             (matrix-set! m 0 0 (+ (matrix-ref m 0 0) 1)))`,
    ],
    ["memory that runs out", "(let kept nil)", "(set kept (cons (make-blob 300000) kept)) (length kept)"],
  ])("across %s, backwards and forwards", (_, setup, body) => {
    const { machine, run } = lisp({ limits: { memory: 1 << 20 } });
    run(`${setup} (defn tick () ${body})`);
    const tick = () => {
      try {
        return [run("(tick)"), machine.stepsUsed];
      } catch (error) {
        return [String(error), machine.stepsUsed];
      }
    };
    const straight = [0, 1, 2, 3].map(() => ({ before: machine.history.snapshot(), result: tick() }));
    for (const from of [0, 3, 1, 2, 0]) {
      straight[from].before.restore();
      for (const { result } of straight.slice(from, from + 2)) expect(tick()).toEqual(result);
    }
  });
});

describe("a machine", () => {
  it("shares nothing with another", () => {
    lisp().run("(set x 1) (put-prop 'a 'b 1) (gensym) (setcar (fn-params map) 'spoilt)");
    expect(lisp().run("(list x (get-prop 'a 'b) (gensym) (fn-params map))")).toBe("(nil nil %g0 (f xs))");
  });

  it("lets a cart redefine a native function, but not a built-in", () => {
    const { machine, run } = lisp();
    machine.defineFunction("count-args", (_args, _at, count) => count);
    expect(run("(defn use () (count-args 1 2 3)) (list (use) (do (defn count-args () 'mine) (use)))")).toBe("(3 mine)");
    expect(() => machine.setGlobal("car", 1)).toThrow("cannot rebind load-bearing primitive: car");
  });

  it("draws from whichever random stream it has been given", () => {
    const { machine, run } = lisp();
    const own = machine.stream;
    machine.stream = new RandomStream(86);
    expect(run("(rand)")).toBe("0.8253032");
    machine.stream = own;
    expect(run("(rand-int 1000)")).toBe("225");
  });

  it("has the random numbers of SplitMix64", () => {
    const stream = new RandomStream(-7);
    let state = BigInt.asUintN(64, -7n);
    for (let i = 0; i < 2000; i++) {
      state = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n);
      let z = BigInt.asUintN(64, (state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
      z = BigInt.asUintN(64, (z ^ (z >> 27n)) * 0x94d049bb133111ebn);
      expect(stream.float()).toBe(Number((z ^ (z >> 31n)) >> 11n) / 2 ** 53);
    }
  });
});
