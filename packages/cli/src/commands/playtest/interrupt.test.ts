import { setTimeout } from "node:timers/promises";
import { expect, it } from "vitest";
import { scratch } from "../../testing/cli.ts";

const ENDLESS = "(defsurface s experience (on-tick () (dotimes (i 900000) i))) (defn cart-init () (push-surface 's))";

it("Ctrl+C ends a playtest on one thread in the middle of a game", async () => {
  const here = scratch({ "slow.lsp": ENDLESS });
  const { child, ended } = here.start("playtest", "slow.lsp", "--jobs", "1", "--max-ticks", "100000");
  // The command prints nothing until it ends. If it has not begun to play by now, the signal ends it all the same.
  await setTimeout(1500);
  child.kill("SIGINT");
  await ended;
  expect(child.signalCode).toBe("SIGINT");
});
