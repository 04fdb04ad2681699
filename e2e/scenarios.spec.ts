import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { amberdeck, report } from "./support/deck.ts";
import { expect, test } from "./support/index.ts";
import { LabPage } from "./support/lab.ts";
import { storedKeys } from "./support/storage.ts";

const DICE = `(deftunable odds 50 (range 0 100 5) "The chance of a win")
(deftunable shine 1 (range 0 9))
(defoutcome cast (field result (enum won lost)) (commit (o) (add-credits 10)))
(defsurface table tactical
  (outcome cast)
  (on-enter (args) (print args odds shine))
  (command EVAL "CAST" (resolve 'result (if (< (* 100 (rand)) odds) 'won 'lost))))
(defn cart-init () (push-surface 'table))
(defbot steady (surface) 'EVAL)
(defscenario easy (surface table 'low) (set odds 100))
(defscenario hard (about "No chance") (surface table 'high) (set odds 0) (seeds 9 4 7))
`;

test("one picker serves the display and the lab, which compares scenarios, plays campaigns and ranks tunables", async ({
  ide,
  page,
}) => {
  await ide.open({ files: { "src/main.lsp": DICE }, query: "paused" });
  const lab = new LabPage(page);
  await ide.view("Balance");
  await lab.start("hard");
  await expect(page.getByRole("button", { name: "Start: hard" })).toHaveCount(1);
  await expect.poll(async () => `${await storedKeys(page, "kept")}`).toContain("entry");
  await page.reload();
  await expect(lab.panel).toContainText("On hard, as picked above the display");
  await lab.button("random").click();
  await expect(page.getByRole("slider", { name: "odds" })).toHaveValue("0");
  await expect(page.getByRole("textbox", { name: "Seed", exact: true })).toHaveValue("9");
  await expect(lab.button("Simulate 3 games")).toBeVisible();

  await lab.ask("scenarios");
  await lab.type({ "Games each": 40 });
  await lab.play();
  await expect(lab.run("steady")).toHaveText([/40 games.*100\.0%/, /3 games.* 0\.0%/]);
  await lab.results
    .getByRole("toolbar", { name: /by scenario$/ })
    .getByRole("button", { name: /hard.*: 0\.0%/ })
    .click();
  await lab.button(/^result: lost/).click();
  await expect(lab.game).toContainText("1 of 3");
  expect((await report(page)).log).toEqual(["high 0 1"]);

  await lab.ask("campaign");
  await lab.start("Whole cart");
  await expect(page.getByRole("slider", { name: "odds" })).toHaveValue("50");
  await lab.type({ Rounds: 3 });
  await lab.play();
  await expect(lab.button("steady, round 3: 30 (30 to 30)")).toBeVisible();
  await lab.type({ "Amount to reach": 15 });
  await expect(lab.results).toContainText("steady: 100.0% of the campaigns reach 15 credits by round 2");

  await lab.ask("rank");
  await lab.play();
  await expect(lab.button(/^odds The chance of a win 40 → 60 \+/)).toBeVisible();
  await expect(lab.results).toContainText("These changed no game: shine.");

  await lab.start("easy");
  await lab.button("Pick Whole cart again").click();
  await expect(page.getByRole("button", { name: "Start: Whole cart" })).toBeVisible();
});

test("an exported page plays its scenarios in order", async ({ page }, info) => {
  const [cart, html] = [info.outputPath("dice.lsp"), info.outputPath("dice.html")];
  writeFileSync(cart, DICE);
  await amberdeck("export", cart, "--scenario", "hard,easy", "-o", html);
  await page.goto(`${pathToFileURL(html)}?paused`);
  await expect(page.getByRole("heading")).toContainText("hard (1 of 2)");
  expect((await report(page)).log).toEqual(["high 0 1"]);
  await page.getByRole("button", { name: "Next: easy" }).click();
  await expect.poll(async () => (await report(page)).log).toEqual(["low 100 1"]);
  await expect(page.getByRole("button", { name: /^Next/ })).toBeHidden();
});
