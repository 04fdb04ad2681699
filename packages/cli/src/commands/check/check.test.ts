import { expect, test } from "vitest";
import { scratch } from "../../testing/cli.ts";

test("warnings alone are shown at their lines, and pass", async () => {
  const { status, stdout, stderr } = await scratch({ "a.lsp": "(let x 1)\n(print (- x))" }).run("check", "a.lsp");
  expect(stderr).toMatch(
    /^a\.lsp:2:8: warning: \(- x\) is just x.*\[one-operand\]\n +2 \| \(print \(- x\)\)\n +\| {8}\^\n$/,
  );
  expect([status, stdout]).toEqual([0, "0 errors, 1 warning\n"]);
});

test("an error fails, and --json gives it with its fix and nothing else", async () => {
  const here = scratch({
    "cart/cart.toml": '[cart]\nname = "a"\nsources = ["art.lsp", "src/main.lsp"]',
    "cart/art.lsp": '(defsprite ship (disc 2))\n(print "never run")',
    "cart/src/main.lsp": "(sprite-width 'shp)",
  });
  const { status, stdout, stderr } = await here.run("check", "cart", "--json");
  const range = { file: "src/main.lsp", line: 1, column: 16, endLine: 1, endColumn: 19 };
  expect([status, stderr]).toEqual([1, ""]);
  expect(JSON.parse(stdout)).toEqual({
    errors: 1,
    warnings: 0,
    omitted: 0,
    diagnostics: [
      {
        ...range,
        severity: "error",
        code: "unknown-name",
        message: "no sprite is named shp; did you mean ship?",
        fixes: [{ title: "Change to ship", edits: [{ ...range, text: "ship" }] }],
      },
    ],
  });
});

test("a cart that cannot be read is a wrong call, also in JSON", async () => {
  const here = scratch({ "cart.toml": '[cart]\nname = "a"\n[sprites]\nship = "ship.png"', "src/main.lsp": "" });
  const [text, json] = await Promise.all([here.run("check", "."), here.run("check", ".", "--json")]);
  expect([text.status, json.status]).toEqual([2, 2]);
  expect(text.stderr).toMatch(/^cart\.toml:4:1: the cart has no file ship\.png/);
  expect(JSON.parse(json.stdout).diagnostics).toMatchObject([{ file: "cart.toml", line: 4, code: "cart-file" }]);
});

test("every cart on the deck is checked once, at its own files", async () => {
  const here = scratch({
    "heist/cart.toml": '[cart]\nname = "heist"\nincludes = ["../common"]\n[uses]\nsafe = "../safe"',
    "heist/src/main.lsp": "(push-surface 'safe/dial)",
    "safe/cart.toml": '[cart]\nname = "safe"\nincludes = ["../common"]',
    "safe/src/main.lsp": "(defsurface dial mode) (< 1 2 3)",
    "common/cart.toml": '[cart]\nname = "common"',
    "common/src/main.lsp": "(print (- 1))",
  });
  const { status, stdout } = await here.run("check", "heist", "--json");
  expect([status, ...JSON.parse(stdout).diagnostics.map(({ file, code }) => `${file} ${code}`)]).toEqual([
    1,
    "../common/src/main.lsp one-operand",
    "../safe/src/main.lsp chained-comparison",
    "src/main.lsp not-offered",
  ]);
});
