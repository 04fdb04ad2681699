import { describe, expect, it } from "vitest";
import { cartOf } from "../../../emulator/src/session/testing/play.ts";
import { playtestJson, reportFiles } from "../report/index.ts";
import { EVERY_SEED } from "../seeds/index.ts";
import { GameTable, playRecordings, recordingsIn, sourceOf, summarize } from "./index.ts";
import { personsGame, playtestText, seedWithWind, WALL } from "./testing/wall.ts";

const WIN = ["CDR", "CDR", "CDR", "EVAL"];
const file = (name, text) => ({ file: name, bytes: new TextEncoder().encode(text) });
const ada = (...games) => file("Ada.playtest.json", playtestText("Ada", games));

async function played(files, { source = WALL, bots = [], rules = {} } = {}) {
  const table = new GameTable(cartOf(source));
  const recorded = { recordings: recordingsIn(files), rules };
  const runs = await playRecordings([table], recorded, { bots, maxTicks: 100 });
  return { table, recorded, runs, title: "Wall", schemas: [], sweeps: [], seeds: EVERY_SEED };
}

const resultsOf = ({ games }) => games.map(({ ending, values }) => values["fields.result"] ?? ending);

describe("a playtest file", () => {
  it("has every game counted, with giving up as a result, and a game that was saved midway set aside", async () => {
    const games = [
      personsGame(4, WIN),
      personsGame(9, ["CAR", "CAR", "EVAL"]),
      personsGame(5, ["CAR"], { gaveUp: true }),
      personsGame(1, ["CAR"]),
    ];
    const [run] = (await played([ada(...games)])).runs;
    expect(resultsOf(run)).toEqual(["top", "fell", "gave-up"]);
    expect(summarize(run)).toMatchObject({
      scenario: "north-face",
      bot: "people",
      games: 3,
      gaveUp: 1,
      timeouts: 0,
      thinking: { min: 2, max: 8 },
      problems: [{ file: "Ada.playtest.json, game 4", problem: expect.stringMatching(/still being played/) }],
    });
  });

  it("that was saved twice counts each game once", async () => {
    const early = file("Ada.playtest (1).json", playtestText("Ada", [personsGame(4, ["CDR"])]));
    const { runs } = await played([early, ada(personsGame(4, WIN), personsGame(2, WIN))]);
    expect([resultsOf(runs[0]), runs[0].problems]).toEqual([["top", "top"], []]);
  });

  it("that was saved before the first move, and again later, has that game and its comment once", async () => {
    const comments = [{ tick: 3, text: "What now?" }];
    const early = file("early.json", playtestText("Ada", [personsGame(4, [], { comments })]));
    const playtest = await played([early, ada(personsGame(4, WIN, { comments, won: true }))]);
    expect(playtestJson(playtest)).toMatchObject({ runs: [{ games: 1, problems: [] }], comments });
  });

  it("is not taken for another's of the same name, who began with the same move at the same moment", async () => {
    const other = personsGame(4, ["CDR", "CAR", "CAR", "EVAL"], { won: true });
    other.thinking[1].ms = 900;
    const namesake = file("Ada.playtest (1).json", playtestText("Ada", [other, personsGame(9, [], { gaveUp: true })]));
    const { runs } = await played([
      namesake,
      ada(personsGame(4, WIN, { won: true }), personsGame(9, WIN, { won: false })),
    ]);
    expect(resultsOf(runs[0])).toEqual(["top", "top", "gave-up", "fell"]);
  });

  it.each([
    ["now loses", "rope 12", "rope 5", "fell", /was won when it was played, but the same keys no longer win/],
    ["now goes on", "(= height 3)", "(= height 9)", "timeout", /its input ends at tick 40, before the game does/],
  ])("whose won game %s, after an edit, says so", async (_, before, after, result, problem) => {
    const { runs } = await played([ada(personsGame(4, WIN, { won: true }))], { source: WALL.replace(before, after) });
    expect(resultsOf(runs[0])).toEqual([result]);
    expect(runs[0].problems).toMatchObject([{ problem: expect.stringMatching(problem), isSetAside: false }]);
  });

  it("has no further game made of the keys that an edit has left over", async () => {
    const source = WALL.replace("(push-surface 'wall))", "(push-surface 'wall nil (fn (o) (cart-init))))").replace(
      "north-face (surface wall)",
      "north-face",
    );
    const { runs } = await played([ada(personsGame(4, [...WIN, "CAR"], { gaveUp: true }))], { source });
    expect(resultsOf(runs[0])).toEqual(["top"]);
  });

  it("that cannot be read is an error of the people's run, though there is no other file", async () => {
    const { runs } = await played([file("Bo.playtest.json", "{")]);
    expect(runs.map(summarize)).toMatchObject([{ bot: "people", games: 0, errors: 1 }]);
  });

  it.each([
    ["is torn", "{", /JSON/],
    ["is of another cart", playtestText("Bo", [personsGame(4, WIN)], "other"), /on the cart named other/],
  ])("that %s is set aside with the reason, and the others are read", async (_, text, reason) => {
    const { runs } = await played([file("Bo.playtest.json", text), ada(personsGame(4, WIN))]);
    expect(runs.map(summarize)).toMatchObject([
      { games: 1, errors: 1, problems: [{ problem: expect.stringMatching(reason) }] },
    ]);
  });

  it("has its comments in the report, the CSV and the JSON, as text", async () => {
    const comments = [{ tick: 12, text: "<script>too\nhard" }];
    const games = [
      personsGame(4, WIN, { comments }),
      personsGame(1, [], { comments: [{ tick: 0, text: "unplayed" }] }),
    ];
    const playtest = await played([file("x.playtest.json", playtestText("=<b>Ada", games))]);
    const files = await reportFiles(playtest.table, playtest);
    expect(files.get("report.html")).toContain("<dd>&#60;script&#62;too\nhard</dd>");
    expect(files.get("report.html")).toContain("<dd>unplayed</dd>");
    expect(files.get("report.html")).not.toContain("<b>Ada");
    expect(files.get("games.csv")).toContain(`,'=<b>Ada,"tick 12: <script>too\nhard",`);
    expect(playtestJson(playtest)).toMatchObject({
      people: [{ player: "=<b>Ada", games: 1, won: 1, thinking: 8 }],
      comments: [comments[0], { text: "unplayed" }],
    });
  });
});

describe("a game that was saved on its closing banner", () => {
  const TIMED = WALL.replace("((= height 3) 'top))))", "((= height 3) 'top))) (when verdict (after 30 finish)))")
    .replace(/\(command EVAL.*/, '(command INFO "LOOK" nil) (command QUOTE "RULES" nil)')
    .concat("(defn finish () (resolve 'result verdict 'strain strain))");

  it.each([
    ["a key", WALL],
    ["a timer", TIMED],
  ])("has its result, if the banner waits for %s, and opens with its end", async (_, source) => {
    const games = [personsGame(9, ["CAR", "CAR"], { gaveUp: true }), personsGame(4, WIN.slice(0, 3))];
    const { runs, table, recorded } = await played([ada(...games)], { source });
    expect([resultsOf(runs[0]), runs[0].problems]).toEqual([["fell", "top"], []]);
    const whole = table.record(sourceOf(runs[0], runs[0].games[1], recorded));
    expect(whole.trim().split("\n")).toHaveLength(5);
  });

  it("is not confused with a game that would be lost if it were left alone", async () => {
    const source = `(defoutcome climb (field result (enum top fell))) (let grip 50) (defscenario north-face (surface wall))
      (defsurface wall experience (outcome climb) (on-tick () (set grip (- grip 1)) (when (= grip 0) (resolve 'result 'fell))))`;
    const { runs } = await played([ada(personsGame(4, ["CAR"], { gaveUp: true }))], { source });
    expect([resultsOf(runs[0]), runs[0].problems]).toEqual([["gave-up"], []]);
  });
});

describe("bots beside people", () => {
  it("play each board once, however many people played it", async () => {
    const bo = file("Bo.playtest.json", playtestText("Bo", [personsGame(4, WIN), personsGame(1, WIN)]));
    const { runs } = await played([ada(personsGame(4, WIN)), bo], { bots: ["hasty", "steady"] });
    expect(runs.map((run) => [run.arm.bot, resultsOf(run)])).toEqual([
      ["people", ["top", "top", "top"]],
      ["hasty", ["fell", "top"]],
      ["steady", ["top", "top"]],
    ]);
  });

  it("take over where a replay's later game begins, and their game can be recorded", async () => {
    const source = WALL.replace("(push-surface 'wall))", "(push-surface 'wall nil (fn (o) (cart-init))))");
    const keys = [...WIN, ...WIN].map((key, i) => `(at ${10 * (i + 1)} (tap ${key}))`);
    const text = `(replay 1 (seed ${seedWithWind(2)}) (set rope 30)) ${keys.join(" ")} (at 99)`;
    const { runs, table } = await played([file("two.replay", text)], { source, bots: ["steady"] });
    const strains = (run) => run.games.map(({ values }) => values["fields.strain"]);
    expect(runs[0].games.map(({ file }) => file)).toEqual(["two.replay", "two.replay, game 2"]);
    expect([strains(runs[1]), new Set(strains(runs[1])).size]).toEqual([strains(runs[0]), 2]);
    const again = await played([file("bot.replay", table.record({ arm: runs[1].arm, game: 1 }))], { source });
    expect(strains(again.runs[0])).toEqual(strains(runs[0]));
  });

  it("have only their own game's metrics, as the replay's games do", async () => {
    const source = WALL.replace("(push-surface 'wall))", "(push-surface 'wall nil (fn (o) (cart-init))))")
      .replace("(set height 0)", "(set height 0) (metric 'entered 1)")
      .replace("(go-up wind)", "(metric 'rushed 1) (go-up wind)");
    const keys = ["CAR", ...WIN.slice(1), ...WIN].map((key, i) => `(at ${10 * (i + 1)} (tap ${key}))`);
    const text = `(replay 1 (set rope 30)) ${keys.join(" ")} (at 99)`;
    const { runs } = await played([file("two.replay", text)], { source, bots: ["steady"] });
    const metrics = runs.map(({ games }) =>
      games.map(({ values }) => `${values["metrics.entered"]} ${values["metrics.rushed"]}`),
    );
    expect(metrics).toEqual([
      ["1 1", "1 undefined"],
      ["1 undefined", "1 undefined"],
    ]);
  });

  it.each([
    ["the surface", "(push-surface 'wall nil (fn (o) (metric 'after 1) (cart-init))))"],
    [
      "a mission",
      `(start-mission 'ascent nil (fn (result) (metric 'after 1) (cart-init))))
       (defmission ascent (goal top primary "TOP") (phase up wall))`,
    ],
  ])("keep a metric that the next game resets, when the last tick starts %s again", async (_, start) => {
    const source = WALL.replace("(push-surface 'wall))", start)
      .replace("(set height 0)", "(set height 0) (metric 'height 0)")
      .replace("(mark 'pitch", "(metric 'height height) (mark 'pitch");
    const keys = WIN.map((key, i) => `(at ${10 * (i + 1)} (tap ${key}))`);
    const { runs } = await played([file("one.replay", `(replay 1 (set rope 30)) ${keys.join(" ")}`)], {
      source,
      bots: ["steady"],
    });
    const own = [{ values: { "metrics.height": 3, "metrics.after": 1 } }];
    expect(runs).toMatchObject([{ games: own }, { games: own }]);
  });
});
