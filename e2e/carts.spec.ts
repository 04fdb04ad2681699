// Every replay of every shipped cart, played in Chromium against the goldens that `amberdeck test` checks in Node.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { expect, test } from "amberdeck/playwright";

for (const name of readdirSync("public/carts")) {
  const cart = `public/carts/${name}`;
  const replays = readdirSync(cart, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".replay"));

  for (const replay of replays) {
    test(`${name}/${replay} has the same frames and outcomes in Chromium as in Node`, async ({ deck }) => {
      await deck.load(cart);
      await deck.play(`${cart}/${replay}`);
      const words = ["dist/amberdeck.js", "run", cart, "--replay", `${cart}/${replay}`, "--json"];
      expect(await deck.report()).toEqual(JSON.parse(execFileSync(process.execPath, words, { encoding: "utf8" })));
    });
  }
}
