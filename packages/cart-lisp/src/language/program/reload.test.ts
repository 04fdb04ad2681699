import { describe, expect, it } from "vitest";
import { bytesOf, lisp } from "../testing/lisp.ts";

function cart(source: string) {
  const context = lisp();
  context.machine.load("cart.lsp", bytesOf(source));
  const reload = (next: string) => {
    const ran = context.machine.program.reload([{ path: "cart.lsp", bytes: bytesOf(next) }]);
    return ran.map(({ span }) => span.line);
  };
  return { ...context, reload };
}

describe("a reload", () => {
  it("runs only the forms that read differently, so state survives and a changed constant takes effect", () => {
    const { run, reload } = cart("(let score 0)\n(let bonus 1)\n(defn win () (set score (+ score bonus)) score)");
    run("(win)");
    expect(
      reload("(let   score 0.0) ; points\n(let bonus 10)\n(defn win ()\n (set score (+ score bonus)) score)"),
    ).toEqual([2]);
    expect(run("(win)")).toBe("11");
  });

  it("tells apart numbers that print alike, and a constant from what the cart has made of it", () => {
    const { run, reload } = cart("(let xs '(1))\n(let big 16777216)");
    run("(setcar xs 2)");
    expect(reload("(let xs '(1))\n(let big 16777218)")).toEqual([2]);
    expect(run("xs")).toBe("(2)");
  });

  it("runs one more copy of a form that is there already", () => {
    const { run, reload } = cart("(let n 0)\n(set n (+ n 1))");
    expect(reload("(let n 0)\n(set n (+ n 1))\n(set n (+ n 1))")).toEqual([3]);
    expect(run("n")).toBe("2");
  });

  it("gives unchanged forms their new lines and files", () => {
    const { machine, failure } = cart("(defn f () (car 5))");
    failure("(f)");
    machine.program.reload([{ path: "moved.lsp", bytes: bytesOf("\n\n(defn f ()\n  (car 5))") }]);
    expect(failure("(f)").span).toMatchObject({ file: "moved.lsp", line: 4, column: 3 });
  });

  it("expands a changed macro anew in the functions that used it, without running them again", () => {
    const rest = "\n(let next (do (let n 0) (fn () (set n (+ n (stride))) n)))";
    const { run, reload } = cart(`(defmacro stride () 1)${rest}`);
    run("(next)");
    expect(reload(`(defmacro stride () 10)${rest}`)).toEqual([1]);
    expect(run("(next)")).toBe("11");
  });

  it("runs again a top-level form that used a changed macro", () => {
    const { run, reload } = cart("(defmacro defsize (name) `(set ,name 1))\n(defsize width)\n(let other 0)");
    expect(reload("(defmacro defsize (name) `(set ,name 2))\n(defsize width)\n(let other 0)")).toEqual([1, 2]);
    expect(run("width")).toBe("2");
  });

  it("counts a macro as changed when a function that it calls has", () => {
    const rest = "\n(defmacro m () (build))\n(defn f () (m))\n(f)";
    const { run, reload } = cart(`(defn build () 1)${rest}`);
    reload(`(defn build () 2)${rest}`);
    expect(run("(f)")).toBe("2");
  });

  it("says which form made a definition, and removes the form before its replacement runs", () => {
    const { machine } = lisp();
    const log: string[] = [];
    machine.defineFunction("register", (args, at) => {
      log.push(`form ${machine.program.running?.id} registers ${args[at]}`);
      return null;
    });
    machine.load("cart.lsp", bytesOf("(register 1) (register 2) (register 3)"));
    log.length = 0;
    const sources = [{ path: "cart.lsp", bytes: bytesOf("(register 1) (register 20)") }];
    machine.program.reload(sources, { onRemove: ({ id }) => log.push(`form ${id} goes`) });
    expect(log).toEqual(["form 2 goes", "form 3 goes", "form 4 registers 20"]);
  });

  it("runs nothing if the new source does not read", () => {
    const { run, reload } = cart("(let n 1)");
    expect(() => reload("(let n 2) (oops")).toThrow("unclosed list");
    expect(run("n")).toBe("1");
  });

  it("that fails is undone by a snapshot but for its places, and the next compares with the old source", () => {
    const { machine, run, reload, failure } = cart("(let n 1)\n(defn f () (car n))");
    const before = machine.history.snapshot();
    expect(() => reload("(let n 2)\n\n(defn f () (car n))\n(f)")).toThrow(
      expect.objectContaining({ span: expect.objectContaining({ line: 3 }) }),
    );
    before.restore();
    expect([run("n"), failure("(f)").span?.line]).toEqual(["1", 3]);
    expect(reload("(let n 2)\n(defn f () (car n))")).toEqual([1]);
  });
});
