import { symlinkSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { canLinkFiles, scratch } from "./testing/cli.ts";

const CART = { "cart/cart.toml": '[cart]\nname = "a"', "cart/src/main.lsp": '(print "hi")' };

describe("the command line", () => {
  it("has help for each command", async () => {
    const here = scratch();
    const names = [...(await here.run("--help")).stdout.matchAll(/^ {2}(?!help)([a-z]+) /gm)].map(([, name]) => name);
    expect(names).toEqual(expect.arrayContaining(["export", "lisp", "new", "run", "test"]));
    for (const [i, help] of (await Promise.all(names.map((name) => here.run(name, "--help")))).entries()) {
      expect(help).toMatchObject({ status: 0, stdout: expect.stringContaining(`Usage: amberdeck ${names[i]}`) });
    }
  });

  it.each([
    [[], "Usage: amberdeck"],
    [["rnu"], "Did you mean run?"],
    [["run", "nowhere"], "error: nowhere: no such file or directory"],
    [["run", "cart/src"], "cart/src has no cart.toml"],
    [["run", "cart", "--png", "cart/cart.toml/a.png"], "error: cannot write cart/cart.toml/a.png for --png"],
  ])("exits with 2 and no stack for %j", async (words, message) => {
    const { status, stderr } = await scratch(CART).run(...words);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
    expect(stderr).not.toMatch(/\.js:\d/);
  });

  it("shows the line of a fault in cart.toml", async () => {
    const { status, stderr } = await scratch({ ...CART, "cart/cart.toml": '[cart]\nnmae = "a"' }).run("run", "cart");
    expect([status, stderr]).toEqual([
      2,
      'cart.toml:2:1: unknown key nmae in [cart]; did you mean name?\n    2 | nmae = "a"\n      | ^\n',
    ]);
  });

  it.runIf(canLinkFiles)("follows a link inside the cart's folder, and refuses one that leaves it", async () => {
    const here = scratch({ ...CART, "outside.lsp": "" });
    symlinkSync("..", here.path("cart/src/up"));
    symlinkSync("main.lsp", here.path("cart/src/same.lsp"));
    expect(await here.run("run", "cart")).toMatchObject({ status: 0, stdout: "hi\n" });
    symlinkSync("../../outside.lsp", here.path("cart/src/out.lsp"));
    expect(await here.run("run", "cart")).toMatchObject({
      status: 2,
      stderr: "src/out.lsp:1:1: this link leads outside the cart's folder\n",
    });
  });

  it.each([["run", "a.lsp"], ["run", "a.lsp", "--bot", "nope"], ["run", "a.lsp", "--json"], ["run\x1b[2J"]])(
    "keeps control characters from the terminal in %s %s %s",
    async (...words) => {
      const here = scratch({
        "a.lsp": '(defbot b\x1b[2J (surface) nil) (defn cart-init () (raise "\x1b[2J\u009b\u202e"))',
      });
      const { stdout, stderr } = await here.run(...words);
      expect(stderr).toContain("\uFFFD[2J");
      expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
      if (stdout) expect(JSON.parse(stdout).error.message).toContain("\x1b[2J\u009b\u202e");
    },
  );
});
