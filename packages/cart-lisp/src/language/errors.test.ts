import { DeckFault } from "@amberdeck/runtime/fault";
import { describe, expect, it } from "vitest";
import { errorAt, listOf, nativeFunction, Pair } from "./index.ts";
import { lisp } from "./testing/lisp.ts";

function place(source: string) {
  const { span } = lisp().failure(source);
  return `${span?.line}:${span?.column}`;
}

describe("an error points at the author's own form", () => {
  it.each([
    ["in a function", "(defn f (x)\n  (+ 1 (car x)))\n(f 5)", "2:8"],
    ["in an argument of a macro", "(defmacro twice (x) `(do ,x ,x))\n(twice\n  (car 5))", "3:3"],
    ["in code that a macro wrote", "(defmacro bad () `(do (when t (car 5))))\n\n  (bad)", "3:3"],
    [
      "in code that a macro's macro wrote",
      "(defmacro bad () `(car 5))\n(defmacro outer () `(list (bad)))\n  (outer)",
      "3:3",
    ],
    ["while a macro expands", "(defmacro bad ()\n  (car 5))\n(bad)", "2:3"],
    ["in a core macro", "1\n (dolist (x 5)\n x)", "2:2"],
    ["in a core function", "1\n (sort '(1 a) <)", "2:2"],
    ["in a callback", "(map (fn (x)\n  (car x))\n '(5))", "2:3"],
    ["after a macro has added a variable", "(defmacro it () `(let x 5))\n(do (it)\n  (car x))", "3:3"],
  ])("%s", (_, source, wanted) => {
    expect(place(source)).toBe(wanted);
  });
});

describe("an error", () => {
  it("traces the calls under way, through core functions and the host", () => {
    const { failure, machine } = lisp();
    machine.defineFunction("call-back", (args, at) => machine.call(args[at]));
    const { trace } = failure("(defn inner (x) (car x))\n(defn outer () (map inner '(5)))\n(call-back outer)");
    expect(trace.map(({ name, span }) => [name, span?.line])).toEqual([
      ["inner", 1],
      ["map", undefined],
      ["outer", 2],
      ["top level", 3],
    ]);
  });

  it.each([
    ["(lenght '(1))", "lenght is not bound; did you mean length?"],
    ["(lambda (x) x)", "lambda is not bound; did you mean fn?"],
    ["((fn (speed) (+ 1 sped)))", "sped is not bound; did you mean speed?"],
    ["(let n 5) (n 1)", "n is 5, which is no function."],
    ["(1 2 3)", "A list is a call unless it is quoted: '(1 2 3)"],
    ["((+ 1 2))", "(+ 1 2) gives 3. There may be one pair of ( ) too many."],
    ["(map 5 '(1))", "A function was expected, and 5 was given."],
    ["(map '(1) car)", "It is called as (map f xs)."],
    ['(substring "a" 1)', "It is called as (substring s from to)."],
    ["(vector-ref (vector 1 2) 2)", "The index is 2, and must be from 0 to 1."],
    ["(bound? (car 'a))", "It is called as (car pair)."],
    ["(do (let ((a 1)) a))", expect.stringContaining("(let* ((a 1) (b 2)) ...)")],
    ["(+ :up 1)", ":up is a variable here, and is not bound. Quote it: ':up"],
  ])("has a hint for %s", (source, hint) => {
    expect(lisp().failure(source).hint).toEqual(hint);
  });

  it("is made of a DeckFault, which try catches like any other", () => {
    const { failure, run, machine } = lisp();
    machine.defineFunction("refuse", () => {
      throw new DeckFault("no é here");
    });
    expect(failure("1\n(refuse)")).toMatchObject({ message: "no é here", span: { line: 2 } });
    expect(run("(try refuse)")).toBe('(:error . "no é here")');
  });

  it("of the host's own passes through try, and leaves the machine fit to run", () => {
    const { run, machine } = lisp();
    machine.defineFunction("break", () => {
      throw new RangeError("the host's");
    });
    expect(() => run("(defn f (x) (set peek (fn () x)) (try break)) (f 7)")).toThrow(RangeError);
    expect(run("(list 1 2 3 (peek))")).toBe("(1 2 3 7)");
  });

  it("can be raised later at a call site that was kept", () => {
    const { run, machine } = lisp();
    let site = machine.callSite();
    machine.defineFunction("request", () => {
      site = machine.callSite();
      return null;
    });
    run("(defn ask ()\n (request))\n(ask)");
    expect(errorAt(site, "refused")).toMatchObject({
      span: { line: 2, column: 2 },
      trace: [{ name: "ask" }, { name: "top level" }],
    });
  });

  it("in a native macro's handler has the handler's name and the author's line", () => {
    const { failure, machine } = lisp();
    const runNow = nativeFunction("run-now", (args, at) => machine.call(args[at]));
    machine.defineMacro("handler", (form) => new Pair(runNow, listOf([machine.lambda("on-tick", null, form.cdr)])));
    expect(failure("(handler\n  (car 5))").trace[0]).toMatchObject({ name: "on-tick", span: { line: 2, column: 3 } });
  });
});
