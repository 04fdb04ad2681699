// `amberdeck/playwright` as a cart author meets it: these tests run a Playwright suite of their own, and read its report.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { expect, test } from "amberdeck/playwright";

const CLI = createRequire(import.meta.url).resolve("@playwright/test/cli");

const source = (x: number) => `(defsprite dot (box 1 1)) (defsprite wall (box 20 20))
(defsurface a tactical (command EVAL "FAIL" (car 1)) (on-draw () (draw-sprite 'wall 0 0) (draw-sprite 'dot ${x} 20)))
(defn cart-init () (push-surface 'a))`;

const SUITE = `import { expect, test } from "amberdeck/playwright";
test("frame", async ({ deck }) => {
  await deck.load("dot.lsp");
  await expect(deck).toMatchFrame("dot");
});
test("replay", async ({ deck }) => {
  await deck.load("dot.lsp");
  await deck.play("dot.replay");
});`;

function writer(folder: string) {
  return (path: string, text: string) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
    return join(folder, path);
  };
}

test("a missing golden fails, --update-snapshots writes it, and one moved pixel fails", ({ launchOptions }, info) => {
  test.slow();
  const folder = info.outputPath();
  const write = writer(folder);
  const config = { use: { launchOptions }, workers: 1, build: { external: ["**/dist/**"] }, outputDir: "results" };
  write("playwright.config.js", `export default ${JSON.stringify(config)};`);
  write("dot.spec.ts", SUITE);
  write("dot.lsp", source(5));
  write("dot.replay", '(replay 1) (at 1 (shot "shot"))');
  const run = (...words: string[]) => {
    const { stdout } = spawnSync(process.execPath, [CLI, "test", "--reporter=json", ...words], { cwd: folder });
    return JSON.parse(stdout.toString()).suites[0].specs.map(({ tests }) => tests[0].results[0]);
  };
  const goldens = ["dot.spec.ts-snapshots/dot.png", "shot.png"].map((path) => join(folder, path));
  const failure = (text: string) => ({ status: "failed", error: { message: expect.stringContaining(text) } });

  expect(run()).toMatchObject([failure("there is no golden"), failure("there is no golden")]);
  expect(goldens.filter(existsSync)).toEqual([]);
  expect(run("--update-snapshots")).toMatchObject([{ status: "passed" }, { status: "passed" }]);
  const written = goldens.map((path) => readFileSync(path));

  write("dot.lsp", source(6));
  const moved = run();
  expect(moved).toMatchObject([failure("2 pixels differ"), failure("2 pixels differ")]);
  expect(moved[0].attachments.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["dot-expected.png", "dot-actual.png", "dot-diff.png"]),
  );
  expect(goldens.map((path) => readFileSync(path))).toEqual(written);
});

test("an error in the cart or a failed expect fails the test, at its line", async ({ deck }, info) => {
  const write = writer(info.outputPath());
  const cart = write("dot.lsp", source(5));
  await expect(deck.step()).rejects.toThrow("call deck.load first");
  await deck.load(cart);
  await expect(deck.play(write("a.replay", "(replay 1)\n(at 2 (expect (= (ticks) 3)))"))).rejects.toThrow(
    "a.replay:2:7: at tick 2, expected (= (ticks) 3): (ticks) is 2",
  );
  await deck.tap("EVAL");
  await expect(deck.step()).rejects.toThrow("dot.lsp:2:45: expected pair");

  await deck.load(cart, { allowErrors: true });
  await deck.tap("EVAL");
  await deck.step();
  expect((await deck.report()).error).toMatchObject({ line: 2 });
});
