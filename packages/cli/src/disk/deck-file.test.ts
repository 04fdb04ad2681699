import { readdirSync, utimesSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { Session } from "@amberdeck/emulator/session";
import { readDeck } from "@amberdeck/runtime/state";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { scratch } from "../testing/cli.ts";
import { openCart } from "./cart.ts";
import { DeckFile } from "./deck-file.ts";
import { FileKeeper } from "./file-keeper.ts";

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
    expect(stored(here)).toMatchObject({ credits: 180, carts: [{ saved: [{ key: "total", value: 180 }] }] });
  });

  it("keeps the best score that another run stored meanwhile", async () => {
    const here = scratch({
      "best.lsp": `(deftunable score 0 (range 0 1000))
(defoutcome game (field n int) (commit (o) (add-credits 1) (save-value 'best (max score (or (saved-value 'best) 0)))))
(defsurface table mode (outcome game) (on-enter (args) (resolve 'n score)))
(defn cart-init () (after 1 (fn () (push-surface 'table))))`,
    });
    const { cart } = await openCart(here.path("best.lsp"));
    const file = new DeckFile(here.path("deck.json"));
    const session = new Session(cart, { deck: file.state, tunables: [["score", 100]] });
    const slower = new FileKeeper(session, file);
    slower.start();
    await here.run("run", "best.lsp", "--deck", "deck.json", "--set", "score=900");
    while (session.ticks < 20) {
      slower.tick();
      await slower.settle();
    }
    expect(stored(here)).toMatchObject({ credits: 2, carts: [{ saved: [{ key: "best", value: 900 }] }] });
  });

  it.skipIf(process.platform === "win32")("lets Ctrl+C stop a run that commits nothing", async () => {
    const here = scratch({ "mint.lsp": '(print "started")' });
    const { child, output, ended } = here.start(...RUN, "--ticks", "10000000");
    await vi.waitFor(() => expect(output.stdout).toBe("started\n"), 20_000);
    child.kill("SIGINT");
    await ended;
    expect(child.signalCode).toBe("SIGINT");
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
        // Ages the lock, to spare the wait for it.
        if (here.has(".deck.json.busy")) utimesSync(here.path(".deck.json.busy"), 0, 0);
        expect(stored(here).carts[0].saved).toEqual([{ key: "total", value: stored(here).credits }]);
      }
      await here.run(...RUN, "--ticks", "1");
      expect(readdirSync(here.path("."))).toEqual(["deck.json", "mint.lsp"]);
    },
    KILLS * 10_000,
  );
});
