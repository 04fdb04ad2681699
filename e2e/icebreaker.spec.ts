// The cart that the IDE opens on, played from its first screen to its last with real keys, on real animation frames.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { report } from "./support/deck.ts";
import { expect, test } from "./support/index.ts";

const PC_KEYS = { CAR: "z", CDR: "x", CONS: "c", APPLY: "a", INFO: "s", EVAL: "Space", "PAD-8": "ArrowDown" };

function runInNode(...words: string[]) {
  const command = ["dist/amberdeck.js", "run", "public/carts/icebreaker", "--json", ...words];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8" }));
}

test("a whole run reaches its debrief, with the same frame and outcomes as in Node", async ({ ide, page }, info) => {
  test.slow();
  const recording = info.outputPath("run.replay");
  const top = async () => (await report(page)).stack.at(-1).name;

  const cracked = runInNode("--bot", "careful", "--ticks", "400").outcomes[0].tick;
  runInNode("--bot", "careful", "--ticks", `${cracked}`, "--record", recording);
  const taps = [...readFileSync(recording, "utf8").matchAll(/\(tap ([\w-]+)\)/g)].map(([, key]) => PC_KEYS[key]);

  await ide.open({ query: "seed=1" });
  await expect(ide.source).toBeVisible();
  expect(await top()).toBe("contract-list");
  await ide.display.click();
  for (const key of taps) await page.keyboard.press(key, { delay: 60 });
  await expect.poll(top).toBe("drone/drone");

  // Boosting from wall to wall of the hangar is the quickest end to a flight.
  await page.keyboard.down("Space");
  for (let lap = 0; (await top()) === "drone/drone"; lap++) {
    await page.keyboard.press(lap % 2 === 0 ? "ArrowLeft" : "ArrowRight", { delay: 1500 });
  }
  await page.keyboard.up("Space");
  await ide.command("Run or pause");

  await ide.command("Save the run as a replay");
  const saved = await ide.downloaded(() => page.getByRole("dialog").getByRole("button", { name: "Download" }).click());
  writeFileSync(recording, saved.content);
  const played = await report(page);
  expect(played.stack.at(-1).name).toBe("debrief");
  expect(played.outcomes).toMatchObject([{ value: { result: "success" } }, { value: { result: "failure", hull: 0 } }]);
  expect(played).toEqual(runInNode("--replay", recording));
});
