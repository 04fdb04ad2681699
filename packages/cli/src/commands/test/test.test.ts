import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { drawn } from "../../../../emulator/src/cart/testing/png.ts";
import { scratch } from "../../testing/cli.ts";

const source = (x) => `(defsprite dot (box 1 1)) (define score 2) (print "<b> & \x01")
(defsurface a tactical (on-draw () (draw-sprite 'dot ${x} 5))) (defn cart-init () (push-surface 'a))`;

const cart = (replay, files = {}) =>
  scratch({
    "c/cart.toml": '[cart]\nname = "c"',
    "c/src/main.lsp": source(5),
    "c/replays/a.replay": `(replay 1)\n${replay}`,
    ...files,
  });

const images = (here) => ["expected", "actual", "diff"].filter((role) => here.has(`c/replays/é λ.${role}.png`));

describe("amberdeck test", () => {
  it("runs one replay of a cart whose manifest was saved as Cart.toml", async () => {
    const here = scratch({
      "c/Cart.toml": '[cart]\nname = "c"',
      "c/src/main.lsp": source(5),
      "c/replays/a.replay": "(replay 1) (at 1 (expect (= score 2)))",
    });
    expect(await here.run("test", "c/replays/a.replay")).toMatchObject({ status: 0 });
  });

  it("fails without a golden, writes it when asked, and then fails on one moved pixel", async () => {
    const here = cart('(at 1 (shot "é λ"))');
    expect(await here.run("test", "c")).toMatchObject({ status: 1, stderr: expect.stringContaining("no golden") });
    expect(here.has("c/replays/é λ.png")).toBe(false);
    expect(await here.run("test", "c", "--update")).toMatchObject({ status: 0 });
    expect(images(here)).toEqual([]);

    here.write("c/src/main.lsp", source(6));
    expect(await here.run("test", "c")).toEqual({
      status: 1,
      stdout: `FAIL ${join("c/replays/a.replay")}\n0 passed, 1 failed\n`,
      stderr: expect.stringContaining('replays/a.replay:2:7: at tick 1, shot "é λ": 2 pixels differ, between (5, 13)'),
    });
    expect(images(here)).toEqual(["expected", "actual", "diff"]);

    here.write("c/src/main.lsp", source(5));
    expect(await here.run("test", "c")).toEqual({
      status: 0,
      stdout: `ok   ${join("c/replays/a.replay")}\n1 passed, 0 failed\n`,
      stderr: "",
    });
    expect(images(here)).toEqual([]);
  });

  it("does not update the shots of a replay that fails otherwise", async () => {
    const here = cart('(at 1 (expect (= score 3)) (shot "a"))');
    const { status, stderr } = await here.run("test", "c", "--update");
    expect([status, here.has("c/replays/a.png")]).toEqual([1, false]);
    expect(stderr).toContain("at tick 1, expected (= score 3): score is 2");
  });

  it("does not let two different frames take turns at one golden", async () => {
    const { status, stderr } = await cart('(at 1 (shot "a"))\n(at 40 (shot "a"))').run("test", "c", "-u");
    expect([status, stderr]).toEqual([1, expect.stringContaining("a.replay:2 has this name for another frame")]);
  });

  it("goes on past a broken replay or cart, and writes JUnit in which the cart's text stays text", async () => {
    const here = cart("(at 1)", {
      "c/replays/b.replay": "(replay 1 (set nope 1))",
      "c/replays/more/c.replay": "(replay 1) (at 1 (expect (< score 1)))",
      "d/cart.toml": "[",
    });
    const { status, stdout } = await here.run("test", "d", "c", "--junit", "out.xml");
    expect([status, stdout.split("\n").at(-2)]).toEqual([2, "1 passed, 3 failed"]);
    const xml = here.text("out.xml");
    expect(xml).toContain('<testsuite name="c" tests="3" failures="2" errors="0"');
    expect(xml).toMatch(/<testsuite name="d" tests="1" failures="0" errors="1".*\n.*\n *<error message="cart.toml/);
    expect(xml).toContain('<failure message="replays/b.replay:1:1: the cart has no tunable named nope">');
    expect(xml).toContain("<system-out>&#60;b&#62; &#38; \uFFFD</system-out>");
    expect((await here.run("test", "c/replays/a.replay")).stdout).toContain("1 passed, 0 failed");
  });

  it("refuses a replay as the report when the name after --junit is forgotten, and replaces its own", async () => {
    const here = cart("(at 1)", { "c/replays/b.replay": "(replay 1)" });
    expect(await here.run("test", "--junit", "c/replays/a.replay", "c/replays/b.replay")).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("is not a JUnit report"),
    });
    expect(here.text("c/replays/a.replay")).toBe("(replay 1)\n(at 1)");
    here.write("c/out.xml", '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="amberdeck" tests="0"/>');
    expect(await here.run("test", "c", "--junit", "c/out.xml")).toMatchObject({ status: 0 });
    expect(here.text("c/out.xml")).toContain('tests="2"');
  });

  it("keeps the goldens of shots that are named like the images of a failure", async () => {
    const here = cart('(at 20 (shot "boss.diff") (shot "boss") (shot "damage.expected"))');
    await here.run("test", "c", "--update");
    const golden = here.bytes("c/replays/boss.diff.png");
    here.write("c/src/main.lsp", source(6));
    expect((await here.run("test", "c")).stderr).toContain("boss~2.diff.png");
    expect(here.bytes("c/replays/boss.diff.png")).toEqual(golden);
    here.write("c/src/main.lsp", source(5));
    expect(await here.run("test", "c")).toMatchObject({ status: 0 });
    expect(readdirSync(here.path("c/replays"))).toEqual([
      "a.replay",
      "boss.diff.png",
      "boss.png",
      "damage.expected.png",
    ]);
  });

  it("does not take the user's own pictures for a golden or for an image of a failure", async () => {
    const picture = Buffer.from(drawn(["#."]));
    const here = cart('(at 1 (shot "a"))', { "c/replays/a.png": picture, "c/replays/a.actual.png": picture });
    const { status, stderr } = await here.run("test", "c", "--update");
    expect([status, stderr]).toEqual([1, expect.stringContaining("is not a picture of the screen")]);
    expect([here.bytes("c/replays/a.png"), here.bytes("c/replays/a.actual.png")]).toEqual([picture, picture]);
  });

  it("fails a cart that has no replays", async () => {
    expect(await scratch({ "a.lsp": "" }).run("test", "a.lsp")).toMatchObject({ status: 1 });
  });

  it("runs again with --watch when a file changes, and outlives a broken cart", async () => {
    const here = cart("(at 1 (expect (= score 2)))");
    const { output } = here.start("test", "c", "--watch", "--junit", "c/out.xml");
    const runs = (...totals) =>
      vi.waitFor(() => expect(output.stdout.match(/\d passed(?=.*\n\nWatching)/g)).toEqual(totals), 20_000);
    await runs("1 passed");
    here.write("c/cart.toml", "[");
    await runs("1 passed", "0 passed");
    here.write("c/cart.toml", '[cart]\nname = "c"');
    await runs("1 passed", "0 passed", "1 passed");
  });

  it("follows a used cart with --watch, from before it is there, and shows the line of its mistake", async () => {
    const here = cart("(at 1)", { "c/cart.toml": '[cart]\nname = "c"\nincludes = ["../lib"]' });
    const { output } = here.start("test", "c", "--watch");
    const lastRun = (total) =>
      vi.waitFor(() => expect(output.stdout.match(/\d passed(?=.*\n\nWatching)/g)?.at(-1)).toBe(total), 20_000);
    await lastRun("0 passed");
    here.write("lib/src/main.lsp", "");
    here.write("lib/cart.toml", '[cart]\nname = "lib"');
    await lastRun("1 passed");
    here.write("lib/src/main.lsp", "(car 1)");
    await lastRun("0 passed");
    await vi.waitFor(() => expect(output.stderr).toMatch(/^\.\.\/lib\/src\/main.lsp:1:1: .*\n +1 \| \(car 1\)/m));
  });
});
