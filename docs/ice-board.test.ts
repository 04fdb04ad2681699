import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { searcher } from "../packages/emulator/src/players/index.ts";
import { iceBoard, icebreaker, playUntil, start, top } from "../packages/emulator/src/session/testing/icebreaker.ts";
import { look, press } from "../packages/emulator/src/session/testing/play.ts";
import { GameTable, isWon } from "../packages/lab/src/playtest/index.ts";

const page = readFileSync(new URL("ice-board.md", import.meta.url), "utf8");
const [TOOL, ICE, SCENARIO] = [...page.matchAll(/^```lisp\n(.*?)^```/gms)].map(([, block]) => block);

/** The board with text added to some of its sources, each just after a text that is there. */
function edited(...edits) {
  const sources = iceBoard.sources.map(({ path, bytes }) => {
    const own = edits.filter(([file]) => path === `src/${file}.lsp`);
    const text = own.reduce(
      (all, [, after, added]) => all.replace(after, `$& ${added}`),
      Buffer.from(bytes).toString(),
    );
    return { path, bytes: Buffer.from(text) };
  });
  return { ...iceBoard, sources };
}

describe("the manual's additions to the ICE board", () => {
  const cart = edited(["tools", "  (table", TOOL], ["ice", "  (table", ICE], ["main", /$/, SCENARIO]);

  it("play with no art, and say which sprites to add", () => {
    const session = start(cart, { painting: true });
    session.evaluate("(set trace 70) (set-ice target 'mirror 2)");
    press(session, "APPLY", "EVAL", "CAR");
    expect(look(session, "(list trace (every? seen? (links-of here)))")).toBe("(35 1)");
    expect(session.report().log).toEqual([expect.stringMatching(/named scrubber$/), expect.stringMatching(/mirror$/)]);
  });

  it("are on the rules pages, with all that was there before", () => {
    const session = start(cart, { painting: true });
    expect(look(session, "(fold-right append nil (map cdr (pages)))")).toMatch(
      /^\(mirror .*hunter .*scrubber .*x-ray\)$/,
    );
    for (const key of ["QUOTE", "CDR", "CDR", "CDR", "CDR"]) expect(press(session, key).error).toBeNull();
  });

  it.each([
    ["planner", true],
    ["careful", false],
  ])("give a board on which only the new tool can save %s", (bot, isSaved) => {
    const session = start(cart, { scenario: "back-office", bot, searcher, think: 100, tunables: [["ghosts", 0]] });
    session.evaluate("(set trace 90)");
    playUntil(session, () => top(session) === "root");
    const { outcomes, metrics } = session.report();
    expect([outcomes[0].value.result === "success", metrics.scrubber > 0]).toEqual([isSaved, isSaved]);
  });
});

describe("the ICE board's balance", () => {
  const table = new GameTable(icebreaker);
  const wins = (bot, scenario, games) => {
    const played = table.play({ bot, setup: { scenario, seed: 870_000 }, maxTicks: 2000 }, 0, games).games;
    return (100 * played.filter(isWon).length) / games;
  };

  it("has careful win 5 to 25 points less on each contract than on the one before", () => {
    const rates = ["pawn-shop", "night-clinic", "tidal-bank", "the-glacier"].map((each) => wins("careful", each, 300));
    const steps = rates.slice(1).map((rate, i) => rates[i] - rate);
    expect(steps.filter((step) => step < 5 || step > 25)).toEqual([]);
  }, 120_000);

  it("rewards care over luck, haste and a fixed line", () => {
    const [careful, ...others] = ["careful", "random", "greedy", "sapper"].map((bot) => wins(bot, "night-clinic", 80));
    expect(Math.max(...others)).toBeLessThan(careful - 15);
  }, 120_000);
});
