import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { scratch } from "../testing/cli.ts";

/** EVAL wins if a die of 100 sides is under the odds. Each win pays 10, and each credit on the deck helps the next. */
const DICE = `(deftunable odds 50 (range 0 100 5) "The chance of a win")
(deftunable nerve 5 (range 0 10))
(deftunable shine 1 (range 0 9))
(deftunable spare 1 (range 0 9))
(defoutcome cast (field result (enum won lost)) (field stake int)
  (commit (o) (when (is (get 'result o) 'won) (add-credits 10))))
(let stake 0)
(defsurface table tactical
  (outcome cast)
  (on-enter (args) (set stake (or args 0)))
  (on-draw () (draw-text (format "%d" shine) 20 40))
  (command EVAL "CAST"
    (let die (floor (* 100 (rand))))
    (when (= stake 3) (mark 'cast (* die 10) 200))
    (when (< die 9) (raise "unlucky"))
    (resolve 'result (if (< die (+ odds nerve (deck-credits) -5)) 'won 'lost) 'stake stake)))
(defn never () (+ spare 1))
(defn cart-init () (push-surface 'table))
(defbot steady (surface) 'EVAL)
(defscenario easy (surface table 1) (set odds 100))
(defscenario hard (surface table 2) (set odds 0) (seeds 9 4 7))
(defscenario fair (surface table 3))
`;
const LUCKY = DICE.replace("(< die 9)", "nil");

function dice(source = LUCKY) {
  const here = scratch({ "dice.lsp": source });
  const call = (words) => here.run(...words.replace(" ", " dice.lsp ").split(" "));
  return { ...here, call, json: async (words) => JSON.parse((await call(`${words} --json`)).stdout) };
}

describe("--scenario", () => {
  it("gives run a run of each, with files of its own that replay, on one deck file", async () => {
    const { json, text } = dice();
    const { runs } = await json("run --scenario easy,hard --bot steady --ticks 2 --record a.replay --deck deck.json");
    expect(runs.map(({ scenario, outcomes }) => [scenario, outcomes[0].value.stake])).toEqual([
      ["easy", 1],
      ["hard", 2],
    ]);
    expect(text("a-hard.replay")).toMatch(/^\(replay 2 \(seed 9\) \(scenario hard\) \(deck \(credits 10\)/);
    expect((await json("run --replay a-hard.replay")).outcomes).toEqual(runs[1].outcomes);
  });

  it("gives playtest a run for each scenario and bot, on its own seeds, with gates and a chart", async () => {
    const { call, text } = dice();
    const gates = "--expect easy:result.won=1.. --expect hard:steady:result.won=0.5..";
    const { status, stdout, stderr } = await call(
      `playtest --scenario hard,easy --bot steady,random --jobs 1 --out r ${gates}`,
    );
    expect(stdout).toMatch(/result\.won +steady +random\nhard +0\.0% +0\.0%\neasy +100\.0% +100\.0%/);
    expect([status, stderr.trim()]).toEqual([
      1,
      "expected hard:steady:result.won=0.5.., but for hard, steady, result.won is 0",
    ]);
    const rows = text("r/games.csv").trim().split("\n");
    expect(rows.slice(0, 4).map((row) => row.split(",").slice(0, 4).join())).toEqual([
      "bot,scenario,game,seed",
      "steady,hard,0,9",
      "steady,hard,1,4",
      "steady,hard,2,7",
    ]);
    expect(rows).toHaveLength(1 + 2 * 3 + 2 * 100);
    expect(text("r/report.html")).toContain("result.won by scenario");
  });

  it("gives explore a search of each", async () => {
    const { json, has } = dice();
    const { runs } = await json("explore --scenario easy,hard --ticks 300 --jobs 1 --find win --out x");
    expect(runs.map(({ scenario, missed }) => [scenario, missed.length])).toEqual([
      ["easy", 0],
      ["hard", 1],
    ]);
    expect(has("x/hard/report.html")).toBe(true);
  });

  it.each([
    ["run --scenario easy,hrad --png a.png", "no scenario named hrad; did you mean hard?"],
    ["playtest --scenario easy --surface table", "cannot be used with"],
    ["export --scenario easy -o a.zip", "is for a page"],
  ])("refuses %s before it does anything", async (words, why) => {
    const { call, path } = dice();
    expect(await call(words)).toMatchObject({ status: 2, stderr: expect.stringContaining(why) });
    expect(readdirSync(path(""))).toEqual(["dice.lsp"]);
  });
});

it("--campaign plays each round on the deck that the last one left, and its replays have that deck", async () => {
  const { json, path } = dice();
  const { runs } = await json("playtest --scenario easy --bot steady --campaign 3 --games 4 --jobs 1 --out r");
  expect(runs.map(({ round, games, credits, deck }) => [round, games, credits.mean, deck.credits.mean])).toEqual([
    [1, 4, 10, 10],
    [2, 4, 10, 20],
    [3, 4, 10, 30],
  ]);
  const last = readdirSync(path("r/replays")).find((name) => name.includes("round-3"));
  expect((await json(`run --replay r/replays/${last}`)).deck.credits).toBe(30);
});

it("--rank orders the tunables that the games read by their effect", async () => {
  const { rankings } = await dice().json("playtest --scenario fair --bot steady --games 200 --rank --jobs 1");
  const [{ effects, idle }] = rankings;
  expect(effects.map(({ tunable, down, up }) => [tunable, down, up])).toEqual([
    ["odds", 40, 60],
    ["nerve", 4, 6],
  ]);
  const [low, high] = effects[0].interval;
  expect([low > 0.1, low < 0.2, high > 0.2]).toEqual([true, true, true]);
  expect(idle).toEqual(["shine"]);
});

describe("shards", () => {
  it("merge into the very report that one machine gives", async () => {
    const { call, path, bytes } = dice(DICE);
    const study =
      "playtest --scenario fair,hard --bot steady --campaign 2 --games 25 --jobs 1 --expect result.won=0.9..";
    const shards = await Promise.all([1, 2, 3].map((i) => call(`${study} --shard ${i}/3 --out s`)));
    expect(shards.map(({ status }) => status)).toEqual([0, 0, 0]);
    const report = async (words) => {
      const told = await call(`${words} --out r`);
      const files = readdirSync(path("r"), { recursive: true }).filter((name) => /\.(html|csv|replay)$/.test(name));
      return { ...told, files: files.sort().map((name) => [name, bytes(`r/${name}`).toString()]) };
    };
    const whole = await report(study);
    expect(whole).toMatchObject({ status: 1, stderr: expect.stringMatching(/unlucky.*expected result\.won/s) });
    expect(await report("playtest --merge s")).toEqual(whole);
    expect(await call("playtest --merge s --json")).toEqual(await call(`${study} --json`));
  });

  it("are refused by name if they do not make one whole", async () => {
    const { call, write, bytes } = dice();
    const shard = (words) => call(`playtest --games 4 --jobs 1 --shard ${words}`);
    await Promise.all(["1/2 --out a", "2/2 --out b", "2/2 --out c --seed 5", "2/3 --out d"].map(shard));
    write("twin.shard", bytes("a/1-of-2.shard"));
    write("cut.shard", bytes("b/2-of-2.shard").subarray(0, -9));
    const refusals = [
      ["a", /shard 2\/2 \(2-of-2.shard\) is missing/],
      ["a c", /c.2-of-2.shard does not belong with a.1-of-2.shard: .* another --seed/],
      ["a d", /d.2-of-3.shard does not belong .* one of 3/],
      ["a b twin.shard", /a.1-of-2.shard and twin.shard are both shard 1\/2/],
      ["a cut.shard", /cut.shard is damaged/],
    ];
    const told = await Promise.all(refusals.map(([paths]) => call(`playtest --merge ${paths}`)));
    expect(told).toEqual(refusals.map(([, why]) => ({ status: 2, stdout: "", stderr: expect.stringMatching(why) })));
    write("dice.lsp", DICE);
    expect((await call("playtest --merge a b")).stderr).toMatch(/1-of-2.shard was played on another cart/);
  });
});
