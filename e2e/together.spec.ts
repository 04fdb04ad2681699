import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect, test } from "amberdeck/playwright";

const CART = "e2e/fixtures/together/burglary";

test("a cart that uses another has the same frames in Chromium as in Node", async ({ deck }, info) => {
  await deck.load(CART);
  // The first replay stops on the used cart's surface, where an included sprite is drawn.
  const turning = info.outputPath("turning.replay");
  writeFileSync(turning, "(replay 1) (at 1 (tap CAR)) (at 2)");
  for (const replay of [turning, `${CART}/replays/open.replay`]) {
    await deck.play(replay);
    const words = ["dist/amberdeck.js", "run", CART, "--replay", replay, "--json"];
    expect(await deck.report()).toEqual(JSON.parse(execFileSync(process.execPath, words, { encoding: "utf8" })));
  }
});
