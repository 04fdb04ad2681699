import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { cartOf } from "../../../emulator/src/session/testing/play.ts";
import { reportFiles } from "../report/index.ts";
import { columnNames } from "./columns.ts";
import {
  type Arm,
  armsOf,
  estimate,
  GameTable,
  pairedDifference,
  playArms,
  playRecordings,
  seek,
  steppedValues,
  summarize,
} from "./index.ts";

const dice = (roll = "nil") => `
(deftunable odds 0.3 (range 0 1 0.01))
(defoutcome toss (field result (enum win lose)) (field die int) (field note string (default "")))
(defsurface table mode (outcome toss)
  (command EVAL "ROLL"
    (let luck (rand))
    (let die (+ 1 (rand-int 6)))
    (mark 'die (* die 100) 50)
    (metric 'luck luck)
    ${roll}
    (resolve 'result (if (< luck odds) 'win 'lose) 'die die)))
(defn cart-init () (push-surface 'table))`;

const WIN = { column: "fields.result", is: "win" };
const arm = (more = {}): Arm => ({ bot: "random", setup: {}, maxTicks: 50, ...more });

async function played(source, games, more = {}, tables = 1) {
  const [run] = await playArms(
    Array.from({ length: tables }, () => new GameTable(cartOf(source))),
    [arm(more)],
    games,
  );
  return run;
}

const recording = (file, text) => ({ file, bytes: new TextEncoder().encode(text) });

describe("a playtest", () => {
  it("reports the first 256 metrics when each game names its own", async () => {
    const { games } = await played(dice("(dotimes (i 200) (metric (string->symbol (str (rand))) 1))"), 3);
    const metrics = columnNames(games).filter((name) => name.startsWith("metrics."));
    expect([metrics.length, metrics[0]]).toEqual([256, "metrics.luck"]);
  });

  it("finds the odds of a cart whose odds are known", async () => {
    const run = await played(dice(), 3000);
    const { fields, metrics } = summarize(run);
    const { low, high } = estimate(run.games, WIN);
    expect([low < 0.3, 0.3 < high, high - low < 0.04]).toEqual([true, true, true]);
    expect(fields.die).toMatchObject({ mean: expect.closeTo(3.5, 1), min: 1, p10: 1, p90: 6, max: 6 });
    expect(metrics.luck).toMatchObject({ median: expect.closeTo(0.5, 1), p90: expect.closeTo(0.9, 1) });
    expect([run.heat.layers[0].visits, run.heat.layers[0].counts.size]).toEqual([3000, 6]);
  });

  it("gives the same results on any number of tables", async () => {
    const [one, three] = [await played(dice(), 200), await played(dice(), 200, {}, 3)];
    expect([three.games, three.heat.layers]).toEqual([one.games, one.heat.layers]);
    expect(one.games.map(({ seed }) => seed).slice(0, 3)).toEqual([1, 2, 3]);
  });

  it("counts errors, runaways, timeouts and cancelled games, and goes on", async () => {
    const source = dice(
      "(case die (1 (car 5)) (2 (when (< luck 0.1) (while t))) (3 (pop-surface)) (4 (push-surface 'limbo)))",
    )
      .replace("(resolve", "(unless (is die 4) (resolve")
      .replace("'die die)", "'die die))");
    const { errors, timeouts, cancelled, fields, games } = summarize(
      await played(`${source} (defsurface limbo mode)`, 60),
    );
    expect([errors, timeouts, cancelled].every((count) => count > 3)).toBe(true);
    expect(fields.die).toMatchObject({ count: games - errors - timeouts - cancelled });
  });

  it("reports a mission by schema, with its goals and pay", async () => {
    const heist = readFileSync(
      new URL("../../../emulator/src/session/fixtures/heist/src/main.lsp", import.meta.url),
      "utf8",
    );
    const source = `${heist} (defbot cracker (surface) 'EVAL)`;
    expect(summarize(await played(source, 3, { bot: "cracker" }))).toMatchObject({
      mission: { counts: { success: 3 } },
      fields: { "vault.open": { counts: { true: 3 } } },
      goals: { crack: { counts: { done: 3 } }, cache: { counts: { latent: 3 } } },
      credits: { mean: 300 },
      ticks: { mean: 21 },
    });
    const alone = summarize(await played(source, 3, { bot: "cracker", setup: { surface: { name: "door" } } }));
    expect(alone).toMatchObject({ fields: { open: { counts: { true: 3 } } }, mission: undefined, ticks: { max: 1 } });
  });

  it("stops when asked, with what it has", async () => {
    const [run] = await playArms([new GameTable(cartOf(dice()))], [arm()], 9999, {
      onProgress: (_, done) => done > 10,
    });
    expect(run.games.length).toBeLessThan(100);
  });

  it("makes a grid of its sweeps, within limits", () => {
    const sweeps = [
      { name: "a", values: steppedValues(0, 0.3, 0.1) },
      { name: "b", values: [1, 2] },
    ];
    const plan = { setup: {}, bots: ["x"], sweeps, games: 1, maxTicks: 1 };
    expect(armsOf(plan).at(-2)?.setup.tunables).toEqual([
      ["a", 0.3],
      ["b", 1],
    ]);
    expect(() => steppedValues(0, 1e9, 1)).toThrow(/1000 values/);
    expect(() => armsOf({ ...plan, games: 1e6 })).toThrow(/2000000 games/);
  });
});

describe("comparing", () => {
  it("pairs games by seed, which is far sharper than two rates", async () => {
    const [before, after] = [
      await played(dice(), 1000),
      await played(dice(), 1000, { setup: { tunables: [["odds", 0.32]] } }),
    ];
    const { low, high } = pairedDifference(before.games, after.games, WIN);
    expect([low > 0, low < 0.02, high > 0.02, high < 0.04]).toEqual([true, true, true, true]);
  });

  it("finds the value that gives a win rate, and says when none does", async () => {
    const table = new GameTable(cartOf(dice()));
    const tunable = { name: "odds", low: 0, high: 1, step: 0.01, value: 0.3 };
    const seeking = {
      arm: arm(),
      tunable,
      measure: WIN,
      target: 0.7,
      play: async (each) => table.play(each, 0, 400).games,
    };
    expect(await seek(seeking)).toMatchObject({ reached: true, best: { value: expect.closeTo(0.7, 1) } });
    expect(await seek({ ...seeking, tunable: { ...tunable, high: 0.4 } })).toMatchObject({
      reached: false,
      best: { value: 0.4 },
    });
  });
});

describe("replays", () => {
  it("reproduce their games, a failing bot's too", async () => {
    const source = `${dice("(when (is die 1) (car 5))")} (defbot shaky (s) (if (< (rand) 0.1) (car 6) (< (rand) 0.3) 'EVAL))`;
    const table = new GameTable(cartOf(source));
    const run = await played(source, 40, { bot: "shaky" });
    const recordings = run.games.map(({ game }) => recording(`${game}`, table.record({ arm: run.arm, game })));
    const [again] = await playRecordings([table], { recordings, rules: {} });
    expect(again.games.map(({ file, board, ...game }) => game)).toEqual(run.games);
    expect(new Set(run.games.map(({ error }) => error?.line)).size).toBe(3);
  });

  it("that no longer play through are listed, and those with no game are set aside", async () => {
    const [run] = await playRecordings([new GameTable(cartOf(dice()))], {
      rules: {},
      recordings: [
        recording("good", "(replay 1) (at 1 (tap EVAL))"),
        recording("short", "(replay 1) (at 1 (tap CAR))"),
        recording("stale", "(replay 1 (set gone 1))"),
        recording("wrong", "(replay 1) (at 1 (tap EVAL) (expect nil))"),
        recording("torn", "(replay 1"),
      ],
    });
    expect(summarize(run)).toMatchObject({ games: 3, errors: 2, timeouts: 1, setAside: ["stale", "torn"] });
    expect(run.problems.map(({ file, problem }) => `${file}: ${problem}`)).toEqual([
      "short: its input ends at tick 1, before the game does",
      expect.stringMatching(/^stale: .*no tunable named gone/),
      "wrong: line 1: at tick 1, expected nil",
      expect.stringMatching(/^torn: line 1: unclosed/),
    ]);
  });
});

it("keeps a cart's text as text in the report, the CSV and file names", async () => {
  const source = `${dice().replace("'die die)", `'die -1 'note (if (< luck 0.5) "=1+1" "</table><script>,\\"x"))`)} (defbot ../<b> (s) 'EVAL)`;
  const runs = [await played(source, 6, { bot: "../<b>" })];
  const files = await reportFiles(new GameTable(cartOf(source)), { title: "<img>", schemas: [], sweeps: [], runs });
  expect(files.get("report.html")).not.toMatch(/<script|<img>|<b>/);
  expect(files.get("report.html")).toContain("&#60;script&#62;");
  expect(files.get("games.csv")).toMatch(/,-1,'=1\+1,/);
  expect(files.get("games.csv")).toContain('"</table><script>,""x"');
  expect([...files.keys()].filter((path) => !/^(replays\/1-[\w.-]+|report.html|games.csv)$/.test(path))).toEqual([]);
});
