import { describe, expect, it } from "vitest";
import { MAX_SOURCE_BYTES } from "./index.ts";
import { Processor } from "./processor.ts";
import { bytesOf, lisp } from "./testing/lisp.ts";

const SMALL = { steps: 300_000, memory: 1024 * 1024 };
const RING = "(let ring (list '(1 . 1) '(2 . 2))) (setcdr (cdr ring) ring)";

describe("the step budget", () => {
  it("is 50 million", () => {
    const { failure, machine } = lisp();
    expect(failure("(while t (length (range 0 1000)))").message).toBe("instruction budget exceeded");
    expect(machine.stepsUsed).toBe(50_000_000);
  });

  it("allows exactly its size", () => {
    expect(lisp({ limits: { steps: 4 } }).run("(+ 1 2)")).toBe("3");
    expect(lisp({ limits: { steps: 3 } }).failure("(+ 1 2)").message).toBe("instruction budget exceeded");
  });

  it.each([
    ["at the top level", "1\n(while t)"],
    ["in a function", "(defn spin ()\n(while t))\n(spin)"],
    ["in a macro", "(defmacro spin ()\n(while t))\n(spin)"],
    ["inside try", "(try (fn ()\n(while t)))"],
    ["inside unwind-protect", "(unwind-protect\n(while t)\n(print 1))"],
    ["in a callback", "(map (fn (x)\n(while t))\n'(1))"],
    ["around try", "1\n(while t (try (fn () (car 5))))"],
    ["of apply", "(let xs (list apply nil)) (setcar (cdr xs) xs)\n(apply apply xs)"],
    ["of macroexpand", "(defmacro again () (list 'again))\n(macroexpand '(again))"],
  ])("ends an endless loop %s at its line, and the machine goes on", (_, source) => {
    const { failure, run } = lisp({ limits: SMALL });
    expect(failure(source)).toMatchObject({ message: "instruction budget exceeded", span: { line: 2 } });
    expect(run("(+ 1 2)")).toBe("3");
  });

  it.each(["(length ring)", "(equal? ring ring)", "(get 'no ring)", "(last ring)", "(map car ring)", "(apply + ring)"])(
    "ends %s of a circular list",
    (source) => {
      expect(lisp({ limits: SMALL }).failure(`${RING} (try (fn () ${source}))`).message).toBe(
        "instruction budget exceeded",
      );
    },
  );

  it("ends the printing of a structure that doubles at each level", () => {
    const source = "(let x 1) (dotimes (i 100) (set x (cons x x))) (print x)";
    expect(lisp({ limits: SMALL }).failure(source).message).toBe("instruction budget exceeded");
  });

  it("is one for all the expansions of a tick, apart from the tick's own", () => {
    const { run, failure } = lisp({ limits: SMALL });
    run("(defmacro slow () (dotimes (i 15000)) 1)");
    expect(run("(dotimes (i 15000)) (slow)")).toBe("1");
    expect(failure("(slow) (slow)").message).toBe("instruction budget exceeded");
  });

  it("is set aside by withBudget, and taken up again after", () => {
    const { run, machine } = lisp({ limits: SMALL });
    const spin = run("(defn spin () (while t))") && (machine.getGlobal("spin") ?? null);
    const used = machine.stepsUsed;
    expect(() => machine.processor.withBudget(() => machine.call(spin))).toThrow("instruction budget exceeded");
    expect([machine.stepsUsed, machine.peakDepth]).toEqual([used, 0]);
  });
});

describe("live data", () => {
  it("may be 64 MB", () => {
    const { run, failure } = lisp();
    expect(run("(let kept nil) (dotimes (i 7) (set kept (cons (make-blob 9000000) kept))) (length kept)")).toBe("7");
    expect(failure("(make-blob 9000000)").message).toBe("out of memory");
  });

  it.each([
    ["a string that doubles", '(let s "x") (while t (set s (str s s)))'],
    ["a list that grows", "(let xs nil) (while t (set xs (cons 1 xs)))"],
    ["a list that only a local holds", "((fn (xs) (while t (set xs (cons 1 xs)))))"],
    ["a chain of closures", "(let f nil) (while t (let g f) (set f (fn () g)))"],
    ["a table that grows", "(let h (make-hash-table)) (dotimes (i 1e6) (hash-set! h i i))"],
    ["symbols", "(while t (gensym))"],
    ["properties", "(dotimes (i 1e6) (put-prop 'a i i))"],
    ["code that doubles", "(defmacro huge () (let x 1) (dotimes (i 60) (set x (list '+ x x))) x) (huge)"],
    ["circular code", "(defmacro ring () (let x (list '+ 1)) (setcdr (cdr x) (cdr x)) x) (ring)"],
  ])("runs out for %s, and try cannot catch that", (_, source) => {
    const { failure } = lisp({ limits: { memory: SMALL.memory } });
    expect(failure(`(try (fn () ${source}))`)).toMatchObject({ message: "out of memory", span: { line: 1 } });
  });

  it("does not count garbage", () => {
    expect(lisp({ limits: { memory: SMALL.memory } }).run("(dotimes (i 300) (range 0 1000)) 'done")).toBe("done");
  });

  it("counts what the host's root holds", () => {
    const root = { held: new Uint8Array(900_000) };
    const { failure } = lisp({ processor: new Processor(() => root, { memory: SMALL.memory }) });
    expect(failure("(dotimes (i 9) (make-blob 200000))").message).toBe("out of memory");
  });

  it("has containers of at most 2^24 elements", () => {
    const { run, failure } = lisp();
    expect(run("(blob-length (make-blob 16777216))")).toBe("1.677722e+07");
    expect(failure("(make-blob 16777218)").message).toBe("make-blob: length too large");
    expect(failure("(make-matrix 65536 65536)").message).toBe("make-matrix: size too large");
  });
});

describe("calls", () => {
  const DOWN = "(defn down (n) (if (< 1 n) (down (- n 1)) 'bottom))";

  it("nest 2,000 deep and no deeper", () => {
    const { run, failure, machine } = lisp();
    expect([run(`${DOWN} (down 2000)`), machine.peakDepth]).toEqual(["bottom", 2000]);
    expect(failure("(down 2001)").message).toBe("gc stack overflow");
  });

  it("nest as deep through try and apply", () => {
    const { run } = lisp();
    expect(run("(let n 0) (defn in () (set n (+ n 1)) (try in)) (in) n")).toBe("2000");
    expect(run("(defn on (n) (if (< n 2000) (apply on (list (+ n 1))) n)) (on 1)")).toBe("2000");
  });

  it("nest only a little through the host", () => {
    const { failure, machine } = lisp();
    machine.defineFunction("call-back", (args, at) => machine.call(args[at]));
    expect(failure("(defn again () (call-back again)) (again)").message).toBe("gc stack overflow");
    expect(failure("(defmacro inward () (inward)) (inward)").message).toBe("gc stack overflow");
  });
});

describe("nesting", () => {
  it("may be 200 deep in source, whatever the forms", () => {
    for (const open of ["(+ 1 ", "(do ", "(dolist (x xs) ", "(ignore-errors ", "(list ", "(same "]) {
      const source = `(let xs '(1)) (defn same (x) x) ${open.repeat(199)}1${")".repeat(199)} 'ran`;
      expect(lisp().run(source)).toBe("ran");
    }
  });

  it.each([
    "(defmacro deep (n) (list '+ 1 (list 'deep n)))",
    "(defmacro deep (n) (list 'deep n))",
    "(defmacro deep (n) '(deep 1))",
    "(defmacro deep (n) (dotimes (i 201) (set n (list '+ n))) n)",
  ])("past 200 in an expansion is an error at the call: %s", (macro) => {
    const error = lisp().failure(`${macro} (deep 1)`);
    expect(error).toMatchObject({ message: "macro expansion nested more than 200 deep", span: { line: 1 } });
  });
});

it("a cart's sources may be 4 MB in all", () => {
  const { machine } = lisp();
  machine.load("a.lsp", new Uint8Array(MAX_SOURCE_BYTES - 1).fill(32));
  expect(machine.load("b.lsp", bytesOf("7"))).toBe(7);
  expect(() => machine.load("c.lsp", bytesOf("8"))).toThrow("source is larger than 4 MB");
});

it("a cart's sources may have 1.2 million list items in all, loaded or reloaded", () => {
  // A quote is two items, so this is 600,000.
  const half = bytesOf(`${"'".repeat(100)}a\n`.repeat(3000));
  const sources = [half, half, bytesOf("\n(list)")].map((bytes, i) => ({ path: `${i}.lsp`, bytes }));
  const refusal = expect.objectContaining({
    message: "more than 1.2 million items in lists",
    span: expect.objectContaining({ file: "2.lsp", line: 2 }),
  });
  const { machine } = lisp();
  expect(() => sources.map(({ path, bytes }) => machine.load(path, bytes))).toThrow(refusal);
  expect(() => lisp().machine.program.reload(sources)).toThrow(refusal);
});

it("a census is paid for by the size of the heap that it walks", () => {
  const steps = (kept: number) => {
    const { run, machine } = lisp({ limits: { memory: SMALL.memory } });
    run(`(let kept (range 0 ${kept}))`);
    run("(dotimes (i 100) (make-blob 500000))");
    return machine.steps.used;
  };
  expect(steps(20_000)).toBeGreaterThan(steps(0) + 50 * 10_000);
});

it("raise keeps the first 4,096 bytes of its message", () => {
  expect(lisp().failure('(raise (string-repeat "x" 5000))').message).toHaveLength(4096);
});

it("code that a macro multiplies is refused before it is all compiled", () => {
  const source = "(defmacro m () (let x 1) (dotimes (i 19) (set x (list 'f x x))) x) (defn f ()) (m)";
  expect(lisp().failure(source)).toMatchObject({
    message: "instruction budget exceeded",
    hint: "There is too much code to compile.",
  });
});
