import { describe, expect, it } from "vitest";
import { cartOf } from "../../../emulator/src/session/testing/play.ts";
import { gamesCsv } from "../report/index.ts";
import { columnsOf, estimate, figureIn, GameTable, leadingMeasure, playArms, readFigure, summarize } from "./index.ts";

async function played(source, games = 1, tables = 1) {
  const all = Array.from({ length: tables }, () => new GameTable(cartOf(source)));
  return (await playArms(all, [{ bot: "random", setup: {}, maxTicks: 400 }], games))[0];
}

describe("a game's result", () => {
  const GAME = `(defoutcome game (field result (enum win lose)))
    (defsurface main tactical (outcome game) (command EVAL "GO" (resolve 'result 'win)))`;
  const menu = (type) => `(defoutcome choice (field item ${type}))
    (defsurface menu mode (outcome choice) (command EVAL "USE" (resolve 'item 'tonic)))`;
  const MENU = menu("(enum tonic bomb)");

  it.each([
    [
      "an inventory opened inside it",
      `${MENU} (let n 0) (defoutcome game (field result (enum win lose)))
       (defsurface main tactical (outcome game)
         (command EVAL "GO" (set n (+ n 1)) (if (< n 3) (push-surface 'menu) (resolve 'result 'win))))
       (defn cart-init () (push-surface 'main))`,
    ],
    [
      "an inner game that ends it in the same tick",
      `(defoutcome duel (field result (enum lose win))) (defoutcome game (field result (enum win lose)))
       (defsurface duel tactical (outcome duel) (command EVAL "GO" (resolve 'result 'lose)))
       (defsurface main tactical (outcome game) (command EVAL "GO" (push-surface 'duel nil (fn (o) (resolve 'result 'win)))))
       (defn cart-init () (push-surface 'main nil (fn (o) (cart-init))))`,
    ],
    ["a menu before it", `${MENU} ${GAME} (defn cart-init () (push-surface 'menu nil (fn (o) (push-surface 'main))))`],
    ["a menu after it", `${MENU} ${GAME} (defn cart-init () (push-surface 'main nil (fn (o) (push-surface 'menu))))`],
    [
      "a choice made on a hub that has no outcome",
      `${menu("symbol")} ${GAME} (let n 0)
       (defsurface hub mode (command EVAL "GO" (set n (+ n 1)) (push-surface (if (< n 3) 'menu 'main))))
       (defn cart-init () (push-surface 'hub))`,
    ],
    [
      "a see-through menu over a hub that has no outcome",
      `${MENU.replace("(outcome", "(see-through) (outcome")} ${GAME} (let n 0)
       (defsurface hub mode (command EVAL "GO" (set n (+ n 1)) (push-surface (if (< n 3) 'menu 'main))))
       (defn cart-init () (push-surface 'hub))`,
    ],
    [
      "a checkpoint in the tick that ends it",
      `(defoutcome camp (field result (enum lose))) (defn camp () (commit-outcome 'camp 'result 'lose))
       ${GAME.replace('"GO"', '"GO" (camp)').replace("(outcome", "(on-exit () (camp)) (outcome")}
       (defn cart-init () (push-surface 'main))`,
    ],
  ])("is its own outcome, and not that of %s", async (_, source) => {
    const [game] = (await played(source)).games;
    expect([game.ending, game.schema.name, game.values["fields.result"]]).toEqual(["finished", "game", "win"]);
  });

  it("is a menu's outcome when nothing follows it", async () => {
    const [game] = (await played(`${menu("symbol")} ${GAME} (defn cart-init () (push-surface 'menu))`)).games;
    expect(game).toMatchObject({ ending: "finished", values: { "fields.item": "tonic" } });
  });
});

describe("games that end in two kinds of outcome", () => {
  const two = (lockNames, start = "(pick '(a b))") => `
    (defoutcome race (field result (enum home lost)) (field n int) (field seed int))
    (defoutcome lock (field result (enum ${lockNames.join(" ")})) (field n int))
    (defsurface a mode (outcome race) (command EVAL "GO" (resolve 'result 'home 'n 1000 'seed 7)))
    (defsurface b mode (outcome lock) (command EVAL "GO" (resolve 'result '${lockNames[0]} 'n 0)))
    (defn cart-init () (push-surface ${start}))`;

  it("keep each schema's fields apart, and are each won by their own", async () => {
    const run = await played(two(["open", "jammed"]), 40);
    const { fields } = summarize(run);
    expect(Object.keys(fields).sort()).toEqual(["lock.n", "lock.result", "race.n", "race.result", "seed"]);
    expect(fields).toMatchObject({ "race.n": { mean: 1000 }, "lock.n": { mean: 0 } });
    expect(estimate(run.games, leadingMeasure(columnsOf(run.games), [])).value).toBe(1);
    expect((await played(two(["open", "jammed"]), 40, 3)).games).toEqual(run.games);

    const schemas = [...new Set(run.games.map(({ schema }) => schema))];
    const figure = (name) => figureIn(run.games, readFigure(name, schemas));
    expect(["race.n.mean", "n.mean", "all-outcomes.won", "race.seed.max"].map(figure)).toEqual([1000, undefined, 1, 7]);
    expect(figure("result.home")).toBe(fields["race.n"].count / 40);
  });

  it("keep a bare name for a field that has the same choices in both", async () => {
    const { fields } = summarize(await played(two(["home", "lost"]), 40));
    expect([fields.result.counts, fields.n]).toEqual([{ home: 40 }, undefined]);
  });

  it("keep bare names while only one kind comes up, but for a heading that the CSV has already", async () => {
    const run = await played(two(["open", "jammed"], "'a"));
    expect(gamesCsv({ runs: [run] }).split("\n")[0]).toBe(
      "bot,game,seed,ending,result,n,fields.seed,credits,ticks,error",
    );
  });
});
