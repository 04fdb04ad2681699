import { readdirSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { readDeck } from "@amberdeck/runtime/state";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { scratch } from "../testing/cli.ts";

/** Each tick commits one credit, and saves the total beside it. */
const MINT = `(defoutcome coin (field n int) (commit (o) (add-credits 1) (save-value 'total (deck-credits))))
(defsurface mint experience (outcome coin) (transition none) (on-tick () (resolve 'n 1)))
(defn cart-init () (push-surface 'mint nil (fn (o) (cart-init))))`;

const RUN = ["run", "mint.lsp", "--deck", "deck.json"];
const KILLS = Number(process.env.KILLS ?? 6);

const stored = (here) => readDeck(here.text("deck.json")).state;

describe("a deck file", () => {
  it("carries deck state from run to run, and a replay only reads it", async () => {
    const here = scratch({ "mint.lsp": MINT, "a.replay": "(replay 1) (at 5)" });
    await here.run(...RUN, "--ticks", "3");
    await here.run(...RUN, "--ticks", "4");
    const before = here.text("deck.json");
    expect(JSON.parse((await here.run(...RUN, "--replay", "a.replay", "--json")).stdout).deck.credits).toBe(12);
    expect([stored(here).credits, here.text("deck.json")]).toEqual([7, before]);
  });

  it.each([
    ["{\n  credits: 1 }", "deck.json:2:3: not valid JSON"],
    ["[]", "this is not deck state"],
    ['{"version":2}', "a newer Amberdeck"],
  ])("is left as it is if it holds %s", async (text, message) => {
    const here = scratch({ "mint.lsp": MINT, "deck.json": text });
    expect(await here.run(...RUN)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
    expect(here.text("deck.json")).toBe(text);
  });

  it("keeps all that runs at the same time earn", async () => {
    const here = scratch({ "mint.lsp": MINT });
    await Promise.all([1, 2, 3].map(() => here.run(...RUN, "--ticks", "60")));
    expect(stored(here).credits).toBe(180);
  });

  it(
    "is a whole state whenever the run is killed, and the next run clears what was left",
    async () => {
      const here = scratch({ "mint.lsp": MINT });
      await here.run(...RUN, "--ticks", "1");
      for (const delay of fc.sample(fc.noBias(fc.nat(30)), { seed: 1, numRuns: KILLS })) {
        const { credits } = stored(here);
        const { child, ended } = here.start(...RUN, "--ticks", "1000000");
        while (stored(here).credits === credits && child.exitCode === null) await setTimeout(2);
        await setTimeout(delay);
        child.kill("SIGKILL");
        expect((await ended).status).toBeNull();
        expect(stored(here).carts[0].saved).toEqual([{ key: "total", value: stored(here).credits }]);
      }
      await here.run(...RUN, "--ticks", "1");
      expect(readdirSync(here.path("."))).toEqual(["deck.json", "mint.lsp"]);
    },
    KILLS * 10_000,
  );
});
