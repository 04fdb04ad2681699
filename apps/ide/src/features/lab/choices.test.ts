import { describe, expect, it } from "vitest";
import { entryOf, subjectOf, WHOLE_CART } from "../../machine/entry.ts";
import { gamesIn, planOf, settle, usualRange } from "./choices.ts";

const tunable = (name, low, high, step) => ({ name, low, high, step, initial: low, value: low, doc: "", span: null });
const surface = (name, schema) => ({ name, kind: "tactical", title: name, schema });
const outline = {
  surfaces: [surface("menu", null), surface("board", "breach"), surface("drone", "sortie")],
  schemas: [],
  missions: ["heist"],
  scenarios: [
    { name: "few", seeds: [5, 6] },
    { name: "any", seeds: [] },
  ],
  bots: ["careful", "random"],
  tunables: [tunable("odds", 0, 1, 0.05), tunable("size", 1, 4, 1)],
};
const cart = { outline, subject: WHOLE_CART, moved: [] };

describe("the lab's choices", () => {
  it("let go of what an edit has taken out of the cart", () => {
    const chosen = {
      scenarios: ["gone"],
      bots: ["gone"],
      ranges: [{ name: "gone", from: 0, to: 1, step: 1 }],
      target: { tunable: "gone", bot: "gone", value: 60 },
    };
    expect(settle(chosen, cart)).toEqual(settle({}, cart));
  });

  it("sweep a tunable on its slider's own steps", () => {
    const ranges = outline.tunables.map(usualRange);
    const plan = planOf("sweep", settle({ ranges }, cart), cart);
    expect(plan.sweeps.map(({ values }) => values)).toEqual([
      [0, 0.2, 0.4, 0.6, 0.8, 1],
      [1, 2, 3, 4],
    ]);
    expect(gamesIn(plan)).toBe(2 * 6 * 4 * 200);
  });

  it("start a mission with its arguments", () => {
    const subject = { kind: "mission", name: "heist", args: "(car jobs)" };
    expect(planOf("play", settle({}, { ...cart, subject }), cart).setup.init).toBe("(start-mission 'heist (car jobs))");
    for (const args of ["(car jobs)", "1 ; one"])
      expect(subjectOf(entryOf({ ...subject, args }))).toEqual({ ...subject, args });
  });

  it("play a scenario's own seeds, but not in a search, which needs fresh ones", () => {
    const deck = { ...cart, subject: { kind: "scenario", name: "few" } };
    const games = (question) => gamesIn(planOf(question, settle({ bots: ["careful"] }, deck), deck));
    expect(["play", "scenarios", "campaign", "target"].map(games)).toEqual([2, 202, 10, 200]);
  });

  it.each([
    ["play", { bots: [] }, /at least one bot/],
    ["sweep", { ranges: [{ name: "size", from: 3, to: 1, step: 1 }] }, /size must run from low to high/],
    ["sweep", { games: 10_000, ranges: [{ name: "odds", from: 0, to: 1, step: 0.1 }] }, /200,000 games/],
    ["sweep", { games: 1, ranges: [{ name: "odds", from: 0, to: 1, step: 0.002 }] }, /1000 runs/],
    ["target", { target: { tunable: "odds", bot: "careful", value: 120 } }, /from 0 to 100%/],
    ["recordings", {}, /Add some/],
  ])("refuse a %s that cannot be played, and say why", (question, chosen, why) => {
    expect(() => planOf(question, settle(chosen, cart), cart)).toThrow(why);
  });
});
