import { describe, expect, it } from "vitest";
import { Session } from "../../../emulator/src/session/index.ts";
import { cartOf, usingCarts } from "../../../emulator/src/session/testing/play.ts";
import { heatTitle } from "../report/index.ts";
import { checkPlan, figureIn, GameTable, playArms, playRecordings, readFigure, summarize } from "./index.ts";

const safe = (name) =>
  cartOf(
    `(deftunable clicks 2 (range 1 5))
     (defoutcome cracking (field result (enum open left)) (field needed int))
     (defsurface dial mode (offer) (outcome cracking)
       (command CAR "TURN" (metric 'turns clicks) (mark 'turn 9 9) (resolve 'result 'open 'needed clicks))
       (command BACK "LEAVE" (resolve 'result 'left 'needed 0)))
     (defbot steady (surface) 'CAR)`,
    name,
  );
const using = (source, ...names) => ({ ...cartOf(source), uses: new Map(names.map((name) => [name, safe(name)])) });
const JOB = `(defmission job (goal open primary "Open it")
    (phase crack safe/dial (gate (o) (metric 'hits/turn 1) (goal-complete 'open) 'done)))
  (defn cart-init () (start-mission 'job))`;

async function played(cart, setup = {}, games = 2, tables = 1) {
  const all = Array.from({ length: tables }, () => new GameTable(cart));
  return (await playArms(all, [{ bot: "steady", setup, maxTicks: 50 }], games))[0];
}

function started(cart) {
  const session = new Session(cart);
  session.start();
  return session;
}

describe("a used cart's things", () => {
  it("are bare in the results where only one cart has them, and a gate may name them either way", async () => {
    const cart = using(JOB, "safe");
    const run = await played(cart);
    const { fields, metrics } = summarize(run);
    expect(Object.keys(fields)).toEqual(["cracking.result", "cracking.needed"]);
    expect(Object.keys(metrics).sort()).toEqual(["hits/turn", "turns"]);
    expect(run.heat.layers.map(heatTitle)).toEqual(["turn on dial: 2 marks"]);
    const { schemas, carts } = started(cart).catalogue();
    const names = ["cracking.result.open", "safe/cracking.result.open", "mission.success"];
    expect(names.map((name) => figureIn(run.games, readFigure(name, schemas, carts)))).toEqual([1, 1, 1]);
  });

  it.each([
    ["dial", "safe/clicks"],
    ["safe/dial", "clicks"],
  ])("can be played as %s, with %s moved, by bots and in recordings", async (surface, tunable) => {
    const cart = using(JOB, "safe");
    const tunables = [[tunable, 4]];
    const run = await played(cart, { surface: { name: surface }, tunables });
    expect(summarize(run).fields).toMatchObject({ result: { counts: { open: 2 } }, needed: { mean: 4 } });
    const bytes = new TextEncoder().encode("(replay 1) (at 1 (set clicks 1) (set safe/clicks 1)) (at 2 (tap CAR))");
    const [recorded] = await playRecordings([new GameTable(cart)], {
      recordings: [{ file: "a", bytes }],
      rules: { surface, tunables },
    });
    expect(summarize(recorded).fields).toMatchObject({ needed: { mean: 4 } });
  });

  it("keep their prefixes where two carts share a name, whichever game comes first", async () => {
    const cart = using("(defn cart-init () (push-surface (pick '(safe/dial vault/dial))))", "safe", "vault");
    const run = await played(cart, {}, 20);
    const { fields, metrics } = summarize(run);
    expect(Object.keys(metrics).sort()).toEqual(["safe/turns", "vault/turns"]);
    expect(metrics["safe/turns"].count).toBe(fields["safe/cracking.needed"].count);
    expect((await played(cart, {}, 20, 3)).games).toEqual(run.games);
  });

  it("cannot be set under one name and swept under the other", () => {
    const sweeps = [{ name: "safe/clicks", values: [1] }];
    const plan = { setup: { tunables: [["clicks", 3]] }, bots: ["steady"], sweeps, games: 1, maxTicks: 1 };
    expect(() => checkPlan(started(using(JOB, "safe")), plan)).toThrow(/the same tunable/);
  });
});

it("judges a used cart's scenario by that cart's mission", () => {
  const safe = cartOf(
    `(defsurface dial mode (command EVAL "OPEN" (goal-complete 'open) (resolve)))
(defmission job (goal open primary "Open it") (phase inside dial))
(defscenario paid (mission job))`,
    "safe",
  );
  const arm = { bot: "random", setup: { scenario: "paid" }, maxTicks: 100 };
  const [game] = new GameTable(usingCarts("", { a: safe })).play(arm, 0, 1).games;
  expect(game).toMatchObject({ ending: "finished", values: { mission: "success", "goals.open": "done" } });
});
