import { describe, expect, it } from "vitest";
import { scratch } from "../../testing/cli.ts";

describe("amberdeck lisp", () => {
  it("runs files in one context, prints their bytes, and counts steps", async () => {
    const here = scratch({
      "a.lsp": '\uFEFF(set x "é")\r\n',
      "b.lsp": "(princ x) (print (bound? 'cell-set) (< 0 (now)))",
    });
    expect(await here.run("lisp", "a.lsp", "b.lsp", "--steps")).toEqual({
      status: 0,
      stdout: "énil t\n",
      stderr: expect.stringMatching(/^steps [1-9]\d*\n$/),
    });
  });

  it("prints what each file takes on the deck, and runs it once for its output", async () => {
    const here = scratch({ "a.lsp": "(defn probe () (= 1 2)) (print (probe))", "b.lsp": "(probe) nil" });
    expect(await here.run("lisp", "--cost", "a.lsp", "b.lsp")).toEqual({
      status: 0,
      stdout: "nil\n",
      stderr: expect.stringMatching(/^steps \d+ roots 18 cells 5170\nsteps 11 roots 13 cells 5170\n$/),
    });
  });

  it("stops at an error, with its line and trace, and keeps what was printed", async () => {
    const here = scratch({ "a.lsp": "(defn f (x) (car x))\n(print 1)\n(f 2)", "b.lsp": "(print 3)" });
    const { status, stdout, stderr } = await here.run("lisp", "a.lsp", "b.lsp");
    expect([status, stdout]).toEqual([1, "1\n"]);
    expect(stderr).toMatch(/^a.lsp:1:13: expected pair, got number\n {4}1 \| \(defn.*in f \(a.lsp:1:13\).*a.lsp:3:1/s);
  });

  it("has a step limit only when given one", async () => {
    const here = scratch({ "a.lsp": "(dotimes (i 1000) i)" });
    expect((await here.run("lisp", "a.lsp", "--max-steps", "99")).stderr).toContain("instruction budget exceeded");
  });

  it("answers each form of its input, over several lines and after an error", async () => {
    const { child, ended } = scratch().start("lisp");
    child.stdin.end('(define x\n  2) (princ x)\n(car 1)\n"a\nb"\n(+ x');
    const { status, stdout, stderr } = await ended;
    expect([status, stdout]).toEqual([1, '2\n2\nnil\n"a\nb"\n']);
    expect(stderr).toMatch(/expected pair.*unclosed list/s);
  });

  it("ends quietly when its reader goes away", async () => {
    const { child, ended } = scratch({ "a.lsp": "(while t (print 1))" }).start("lisp", "a.lsp");
    child.stdout.once("data", () => child.stdout.destroy());
    expect(await ended).toMatchObject({ status: 0, stderr: "" });
  });
});
