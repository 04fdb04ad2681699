import { describe, expect, it } from "vitest";
import { cartOf } from "../../../emulator/src/session/testing/play.ts";
import { armsOf, GameTable, playArms, sampleOf, sourceOf } from "../playtest/index.ts";
import { WALL, windOf } from "../playtest/testing/wall.ts";
import { EVERY_SEED, readSeedFilter, seerArms, surveySeeds } from "./index.ts";

const BOTS = ["hasty", "steady"];
const plan = { setup: {}, bots: BOTS, sweeps: [], games: 60, maxTicks: 50, think: 200 };
const table = new GameTable(cartOf(WALL));
const runs = await playArms([table], armsOf(plan), plan.games);

function winds(filter) {
  const { matching } = surveySeeds(runs, { filter: readSeedFilter(filter, BOTS), proofs: [] });
  return [...new Set(matching.map(({ seed }) => windOf(seed)))].sort();
}

describe("seeds", () => {
  it("have narrow wins by the number that is nearest to a loss's", () => {
    expect(surveySeeds(runs, EVERY_SEED).margin).toEqual({ column: "fields.strain", edge: 9, lossesAre: "higher" });
  });

  it("are judged alike when random plays too, though it gives up with no strain at all", async () => {
    const quit = `(command BACK "QUIT" (resolve 'result 'fell 'strain -50)) (on-draw`;
    const own = new GameTable(cartOf(WALL.replace("(on-draw", quit)));
    const all = await playArms([own], armsOf({ ...plan, bots: [...BOTS, "random"] }), plan.games);
    expect(surveySeeds(all, EVERY_SEED).margin).toEqual(surveySeeds(runs, EVERY_SEED).margin);
  });

  it.each([
    ["trivial", [0, 1, 2]],
    ["mixed", [3]],
    ["close", [4, 5]],
    ["unwon", [6, 7, 8, 9]],
    ["hasty:loses,steady:just-wins", [4, 5]],
    ["hasty:wins", [0, 1, 2, 3]],
  ])("that are %s are those of the winds %j", (filter, expected) => {
    expect(winds(filter)).toEqual(expected);
  });

  it.each([
    ["clos", /did you mean close/],
    ["hasty:looses", /did you mean loses/],
    ["idle:wins", /not a bot that plays/],
    ["close,unwon", /no seed is both/],
  ])("are not filtered by %s", (filter, why) => {
    expect(() => readSeedFilter(filter, BOTS)).toThrow(why);
  });

  it("that nobody won are put to seer once, and those that it wins are close", async () => {
    const hasty = runs.slice(0, 1);
    const proofs = await playArms([table], seerArms(surveySeeds(hasty, EVERY_SEED).rows, plan), 0);
    const { rows } = surveySeeds(hasty, { ...EVERY_SEED, proofs });
    const asked = rows.filter(({ attempts }) => attempts.length > 1);
    expect(asked.map(({ seed, verdict }) => [seed, verdict])).toEqual(
      rows.filter(({ seed }) => windOf(seed) > 3).map(({ seed }) => [seed, windOf(seed) > 5 ? "unwon" : "close"]),
    );
    expect(seerArms(rows, plan)).toEqual([]);
  });

  it("have the same picture exactly when they start alike", () => {
    const games = runs[0].games.slice(0, 12);
    const pictures = games.map((game) => table.picture(sourceOf(runs[0], game, undefined)).join());
    const firstAlike = (all) => all.map((each) => all.indexOf(each));
    expect(firstAlike(pictures)).toEqual(firstAlike(games.map(({ seed }) => windOf(seed))));
  });
});

it.each([
  ["differ", WALL, false],
  ["are the same", WALL.replace("(* wind 80)", "0"), true],
])("a heat map of games whose pictures %s is drawn over one only if they share it", async (_, source, isShared) => {
  const drawn = async (cart) => {
    const own = new GameTable(cartOf(cart));
    const [run] = await playArms([own], armsOf(plan).slice(0, 1), 4);
    const [layer] = run.heat.layers;
    return own.heatMap(layer, sampleOf(run, layer, undefined));
  };
  const [map, bare] = [await drawn(source), await drawn(source.replace("THE WALL", ""))];
  expect([map.isShared, Buffer.from(map.png).equals(bare.png)]).toEqual([isShared, !isShared]);
});
