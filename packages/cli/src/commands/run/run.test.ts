import { execSync } from "node:child_process";
import { decodeRgba } from "@amberdeck/emulator/cart";
import { rgbaPng } from "@amberdeck/emulator/media";
import { describe, expect, it } from "vitest";
import { BIN, scratch } from "../../testing/cli.ts";

const GAME = `(deftunable pay 10 (range 0 100) "credits a game")
(define x 0)
(defoutcome won (field x int) (commit (o) (add-credits pay)))
(defsurface game experience (outcome won) (transition none)
  (control right "RIGHT" PAD-6) (control done "DONE" EVAL)
  (on-enter (args) (set x (or args (rand-int 100))) (print "from" x) (psg-tone 0 440 15))
  (on-tick () (when (held? 'right) (set x (+ x 1))) (when (pressed? 'done) (resolve 'x x)))
  (on-draw () (draw-text x x 100) (debug-rect 0 0 9 9)))
(defbot steady (surface) (if (< (ticks) 5) 'PAD-6 (and (is surface 'game) 'EVAL)))
(defn cart-init () (push-surface 'game))`;

const game = (files = {}) => scratch({ "game.lsp": GAME, ...files });
const report = async (here, ...words) => JSON.parse((await here.run("run", "game.lsp", "--json", ...words)).stdout);

describe("amberdeck run", () => {
  it("adds no newline to what princ writes, however many ticks the line takes", async () => {
    const here = scratch({ "dots.lsp": `(princ "a") (after 1 (fn () (princ "b"))) (after 2 newline)` });
    expect((await here.run("run", "dots.lsp")).stdout).toBe("ab\n");
  });

  it("with --json also reports a file of the cart that cannot be read", async () => {
    const here = scratch({ "cart/cart.toml": '[cart]\nname = "a"\nsources = ["gone.lsp"]\n' });
    const { status, stdout } = await here.run("run", "cart", "--json");
    expect(status).toBe(2);
    expect(JSON.parse(stdout)).toMatchObject({ tick: 0, error: { file: "cart.toml", line: 3, trace: [] } });
  });

  it("prints what the cart prints, or with --json only the report of 20 ticks", async () => {
    const here = game();
    const [plain, json] = await Promise.all([here.run("run", "game.lsp"), report(here)]);
    expect(plain).toEqual({ status: 0, stdout: `${json.log[0]}\n`, stderr: "" });
    expect(json).toMatchObject({ tick: 20, stack: [{ name: "root" }, { name: "game" }], error: null });
    expect((await report(here, "--seed", "-7")).log).not.toEqual(json.log);
  });

  it("starts from --init and --surface, with tunables and a bot", async () => {
    const words = [
      "--init",
      "(print 1)",
      "--surface",
      "game",
      "--args",
      "(* 2 3)",
      "--set",
      "pay=25",
      "--bot",
      "steady",
    ];
    const { log, outcomes, deck } = await report(game(), ...words);
    expect([log, outcomes.length, deck.credits]).toEqual([["1", "from 6"], 1, 25]);
  });

  it("records a run that replays to the same report", async () => {
    const here = game({ "deck.json": '{"version":1,"handle":"ZED","credits":5,"reputation":0}' });
    const words = ["--bot", "random", "--seed", "9", "--set", "pay=3", "--ticks", "60", "--deck", "deck.json"];
    const played = await report(here, ...words, "--record", "out/a.replay");
    expect(played.outcomes.length).toBeGreaterThan(0);
    expect(await report(here, "--replay", "out/a.replay")).toEqual(played);
  });

  it("checks a replay's expects, and lets options shorten it, lengthen it or change its header", async () => {
    const here = game({
      "a.replay": '(replay 1 (set pay 1))\n(at 2 (tap EVAL) (shot "a"))\n(at 4 (expect (= pay 2)))',
    });
    const run = (...words) => here.run("run", "game.lsp", "--replay", "a.replay", "--json", ...words);
    const [whole, short, long] = await Promise.all([run(), run("--ticks", "3"), run("--ticks", "9", "--set", "pay=2")]);
    expect(whole.stderr).toContain("a.replay:3:7: at tick 4, expected (= pay 2): pay is 1");
    expect([whole, short, long].map(({ status, stdout }) => [status, JSON.parse(stdout).tick])).toEqual([
      [1, 4],
      [0, 3],
      [0, 9],
    ]);
  });

  it("writes the frame, the overlay only when asked, and a GIF and a WAV of the same length", async () => {
    const here = game();
    await Promise.all([
      here.run("run", "game.lsp", "--png", "a.png", "--gif", "a.gif", "--wav", "a.wav"),
      here.run("run", "game.lsp", "--png", "b.png", "--overlay"),
    ]);
    const colours = async (file) =>
      new Set(new Uint32Array((await decodeRgba(file, here.bytes(file))).rgba.slice().buffer));
    expect([(await colours("a.png")).size, (await colours("b.png")).size]).toEqual([2, 3]);
    const delays = [
      ...here
        .bytes("a.gif")
        .toString("latin1")
        .matchAll(/!\xf9\cD\cD(.)\0/gs),
    ];
    expect(delays.reduce((sum, [, delay]) => sum + delay.charCodeAt(0), 0)).toBe(100);
    const samples = new Int16Array(Uint8Array.from(here.bytes("a.wav").subarray(44)).buffer);
    const rises = samples.filter((sample, i) => sample > 0 && samples[i - 1] <= 0).length;
    expect([samples.length, Math.round(rises / 10)]).toEqual([44_100, 44]);
  });

  it("reports an error with its place, and still gives the report and the files", async () => {
    const here = game({ "game.lsp": "(defn cart-init ()\n  (after 3 (fn () (car 1))))" });
    const { status, stdout, stderr } = await here.run("run", "game.lsp", "--json", "--record", "a.replay");
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^game.lsp:2:19: expected pair.*at tick 3\n$/s)]);
    expect(JSON.parse(stdout).error).toMatchObject({ file: "game.lsp", line: 2, column: 19, trace: [{ line: 2 }] });
    expect(here.text("a.replay")).toContain("(at 3)");
  });

  it("replaces its own earlier files, also in the cart's folder", async () => {
    const here = scratch({ "c/cart.toml": '[cart]\nname = "c"', "c/src/main.lsp": GAME });
    const words = "run c --bot random --set pay=2 --record c/replays/a.replay --png c/a.png --gif a.gif --wav a.wav";
    for (const more of ["--overlay --ticks 9", "--ticks 0", "--ticks 7"])
      expect(await here.run(...`${words} ${more}`.split(" ")), more).toMatchObject({ status: 0, stderr: "" });
    expect(here.text("c/replays/a.replay")).toMatch(/\(at 7.*\n$/);
  });

  it.skipIf(process.platform === "win32")("writes to standard output through a pipe, and to a device", () => {
    const line = `"${process.execPath}" "${BIN}" run a.lsp --record /dev/stdout --png /dev/null --gif /dev/null | cat`;
    const piped = execSync(line, { cwd: scratch({ "a.lsp": "" }).path("."), encoding: "utf8" });
    expect(piped).toBe("(replay 1 (seed 1))\n(at 20)\n");
  });

  it("refuses to replace an input, a file of the cart or one of the user's, and then writes nothing", async () => {
    const files = {
      "c/cart.toml": '[cart]\nname = "c"',
      "c/src/main.lsp": GAME,
      "c/replays/played.replay": "(replay 1 (seed 1))\n(at 2 (tap EVAL))\n",
      "c/replays/checked.replay": "(replay 1 (seed 1))\n(at 2 (expect t))\n",
      "mine.png": Buffer.from(rgbaPng(new Uint8Array(1024 * 600 * 4).fill(255))),
    };
    const here = scratch(files);
    here.linkFolder("link", "c/replays");
    const calls = {
      "--record c/src/main.lsp": "it is a file of the cart",
      "--replay c/replays/played.replay --record link/played.replay": "it is the --replay",
      "--record c/replays/checked.replay": "is not a recording",
      "--png mine.png": "is not a frame",
    };
    for (const [words, message] of Object.entries(calls)) {
      const refusal = { status: 2, stdout: "", stderr: expect.stringContaining(message) };
      expect(await here.run("run", "c", "--gif", "a.gif", ...words.split(" ")), words).toEqual(refusal);
    }
    for (const [path, content] of Object.entries(files))
      expect(here.bytes(path).equals(Buffer.from(content))).toBe(true);
    expect(here.has("a.gif")).toBe(false);
  });

  it("refuses a wrong call with 2, before the cart prints", async () => {
    const calls = {
      "--set pya=1": "did you mean pay?",
      "--set pay=101": "100",
      "--set pay=": "NAME=NUMBER",
      "--bot stedy": "did you mean steady?",
      "--seed 1.5": "whole number",
      "--args 1": "--args needs --surface",
      "--png game.lsp": "it is the cart",
      "--replay bad.replay": "bad.replay:1:18: the deck has no key EVIL",
      "--wav a.wav --ticks 72001": "an hour at most",
    };
    const here = game({ "bad.replay": "(replay 1) (at 1 (tap EVIL))" });
    for (const [words, message] of Object.entries(calls)) {
      const stderr = expect.stringContaining(message);
      expect(await here.run("run", "game.lsp", ...words.split(" ")), words).toEqual({ status: 2, stdout: "", stderr });
    }
  });
});
