import { readdirSync, rmSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { scratch } from "../../testing/cli.ts";

const COIN = `(deftunable odds 0.5 (range 0 1)) (deftunable risk 0 (range 0 1))
(defoutcome toss (field result (enum win lose)) (commit (o) (add-credits 1)))
(defsurface table mode (outcome toss)
  (command EVAL "TOSS" (when (< (rand) risk) (car 5)) (resolve 'result (if (< (rand) odds) 'win 'lose))))
(defbot idle (surface) nil)
(defn cart-init () (push-surface 'table))`;

function playtest(words, here = scratch({ "coin.lsp": COIN })) {
  return here.run("playtest", "coin.lsp", "--jobs", "1", ...words.split(" "));
}

it("gives the same JSON on one thread and on three", async () => {
  const words = "--json --games 50 --max-ticks 5 --bot random,idle --sweep odds=0:1:0.5";
  const [one, three] = [await playtest(words), await playtest(`${words} --jobs 3`)];
  expect(three).toEqual(one);
  expect(JSON.parse(one.stdout).runs).toMatchObject([
    { bot: "random", set: { odds: 0 }, games: 50, errors: 0, fields: { result: { counts: { lose: 50 } } } },
    { set: { odds: 0.5 } },
    { fields: { result: { counts: { win: 50 } } } },
    ...[0, 0.5, 1].map((odds) => ({ bot: "idle", set: { odds }, timeouts: 50 })),
  ]);
});

it("gates on --expect", async () => {
  expect(await playtest("--expect result.win=0.3..0.7 --expect random:ticks.max=..1")).toMatchObject({
    status: 0,
    stderr: "",
  });
  expect(await playtest("--set odds=0 --expect result.win=0.3..")).toMatchObject({
    status: 1,
    stderr: "expected result.win=0.3.., but for random, odds=0, result.win is 0\n",
  });
});

it.each([
  ["--expect result.wni=0..0.1", /one of .win .lose/],
  ["--expect reslt.win=0..1", /did you mean result/],
  ["--expect result.win=1..0", /LO\.\.HI/],
  ["--sweep odds=0,2", /from 0 to 1, not 2/],
  ["--sweep odds=0:1:0", /STEP above 0/],
  ["--games 1,000", /whole number from 1/],
  ["--bot random,idel", /did you mean idle/],
  ["--replays . --games 3", /--games cannot go with --replays/],
])("refuses %s before it plays", async (words, message) => {
  expect(await playtest(words)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

it("keeps a crash as a replay that crashes, and reports on such replays", async () => {
  const deck = '{"version":1,"handle":"A","credits":5,"reputation":0}';
  const here = scratch({ "coin.lsp": COIN, "deck.json": deck });
  const result = await playtest("--games 20 --set risk=0.2 --out out --deck deck.json", here);
  expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(/^coin.lsp:4:46: expected pair/) });
  expect([here.text("deck.json"), here.text("out/games.csv").trim().split("\n").length]).toEqual([deck, 21]);
  const [, game] = /^random,0.2,(\d+),\d+,error/m.exec(here.text("out/games.csv"));
  const crash = readdirSync(here.path("out/replays")).find((file) => file.endsWith(`-game-${game}.replay`));
  expect((await here.run("run", "coin.lsp", "--replay", `out/replays/${crash}`)).stderr).toMatch(/expected pair/);
  const [, listed] = (await playtest("--replays out/replays", here)).stdout.split("no longer play through:");
  expect(listed).toContain(`${crash}: at tick 1, coin.lsp:4:46: expected pair`);
});

it("lets a gate on one bot's errors excuse no other bot's", async () => {
  const words = "--games 5 --max-ticks 5 --set risk=1 --bot random,idle --expect";
  expect((await playtest(`${words} idle:errors=..9`)).status).toBe(1);
  expect((await playtest(`${words} random:errors=..9`)).status).toBe(0);
});

describe("recordings", () => {
  const HALL = `${COIN.replace("(push-surface 'table)", "(push-surface 'hall)")}
(defsurface hall mode (command EVAL "PLAY" (push-surface 'table)) (command CAR "TRIP" (car 5)))`;
  const WON = "(replay 1 (set odds 1))\n(at 30 (tap EVAL))\n(at 32 (tap EVAL))\n";
  const report = (files, words = "") => {
    const here = scratch({ "coin.lsp": HALL, "in/won.replay": WON, ...files });
    const again = () => playtest(`--replays in --surface table --json --out in/out ${words}`.trim(), here);
    return again().then((result) => ({ ...result, here, again, run: JSON.parse(result.stdout).runs[0] }));
  };

  it("that never reach the surface are set aside, and a game's ticks count from its surface's push", async () => {
    const { status, run, again } = await report({ "in/shy.replay": "(replay 1) (at 9 (tap INFO))" });
    expect([status, run.games, run.setAside, run.ticks.max]).toEqual([0, 1, ["shy.replay"], 2]);
    expect(JSON.parse((await again()).stdout).runs[0]).toEqual(run);
  });

  it.each([
    ["cannot be read", "(replay 1", 1, /^replays,bad.replay,,error,.*line 1: unclosed/m],
    ["fail before the game", "(replay 1) (at 1 (tap CAR))", 1, /^replays,bad.replay,,error,.*expected pair/m],
    ["fail after it", `${WON}(at 40 (tap CAR))`, 2, /^replays,bad.replay,1,finished,.*expected pair/m],
  ])("that %s fail the command, with the error in the CSV", async (_, text, games, row) => {
    const { status, stderr, run, here } = await report({ "in/bad.replay": text });
    expect([status, run.games, run.errors, run.fields.result.counts.win]).toEqual([1, games, 1, games]);
    expect(stderr).toMatch(/^bad.replay: /);
    expect(here.text("in/out/games.csv")).toMatch(row);
  });

  it("play with --set throughout, even where they move that slider themselves", async () => {
    const { run } = await report({ "in/won.replay": WON.replace("(at 30", "(at 30 (set odds 1)") }, "--set odds=0");
    expect(run.fields.result.counts).toEqual({ lose: 1 });
  });
});

it("replaces its own earlier report whole, with or without its receipt, and nothing of the user's", async () => {
  const here = scratch({ "coin.lsp": COIN, "mine/report.html": "<h1>Mine</h1>" });
  expect(await playtest("--out mine", here)).toMatchObject({ status: 2, stdout: "" });
  expect(here.text("mine/report.html")).toBe("<h1>Mine</h1>");
  await playtest("--games 2 --max-ticks 2 --bot idle --set odds=1 --out out", here);
  rmSync(here.path("out/.amberdeck-output"));
  expect((await playtest("--games 2 --out out", here)).status).toBe(0);
  expect(readdirSync(here.path("out/replays")).filter((name) => name.includes("idle"))).toEqual([]);
  expect((await playtest("--replays out/replays --out out", here)).stderr).toMatch(/one of the --replays/);
});
