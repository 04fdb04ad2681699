import { amberdeck, report, shippedCart } from "./support/deck.ts";
import { expect, test } from "./support/index.ts";
import { LabPage } from "./support/lab.ts";

const NOTICE = "planner may have seen hidden state, since terminal has no defsearch with a guess.";

test("planner gives the lab the command line's figures and its notice, and seer wins at the display", async ({
  ide,
  page,
}) => {
  await ide.open({ cart: "mode", query: "paused" });
  const lab = new LabPage(page);
  await ide.view("Balance");
  for (const bot of ["random", "planner"]) await lab.button(bot).click();
  await lab.pick("Look-ahead", "300 ticks");
  await lab.type({ "Games each": 3 });
  await lab.play();
  await expect(lab.results).toContainText(NOTICE);

  const words = ["playtest", shippedCart("mode"), ..."--bot planner --think 300 --games 3".split(" ")];
  const printed = JSON.parse(await amberdeck(...words, "--jobs", "2", "--json"));
  expect(printed.runs[0]).toMatchObject({ think: 300, mayHaveSeenHiddenState: ["terminal"] });
  expect(JSON.parse(`${(await ide.downloaded(() => lab.download(/\.json/))).content}`)).toEqual(printed);
  expect(await amberdeck(...words, "--jobs", "1")).toContain(NOTICE);

  await page.getByRole("button", { name: "Player: You" }).click();
  await page.getByRole("menuitemcheckbox", { name: "seer" }).click();
  await expect.poll(async () => (await report(page)).outcomes[0]?.value.result, { timeout: 30_000 }).toBe("cracked");
});
