import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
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

it("holds the ICE board to its win rates, on seeds that it was not tuned on", async () => {
  const cart = fileURLToPath(new URL("../../../../../public/carts/icebreaker", import.meta.url));
  const gates = ["random:result.success=..0.1", "careful:result.success=0.55..0.85", "timeouts=0..0"];
  const words = `--surface ice-board --bot random,greedy,careful --seed 860000 --games 400 --json --expect ${gates.join(" --expect ")}`;
  const { status, stderr, stdout } = await scratch().run("playtest", cart, ...words.split(" "));
  expect([status, stderr]).toEqual([0, ""]);
  const [random, greedy, careful] = JSON.parse(stdout).runs.map(
    ({ fields }) => fields.result.intervals.success ?? [0, 0.01],
  );
  expect([random[1] < greedy[0], greedy[1] < careful[0]]).toEqual([true, true]);
}, 180_000);
