import { button, goToTick, report, step } from "./support/deck.ts";
import { expect, test } from "./support/index.ts";

const DOOR = `(defoutcome door (field result (enum open shut)))
(deftunable far 2 (range 1 3) "Steps to the door")
(let n 0) (let key t)
(defsurface hall mode (outcome door)
  (command CAR "STEP" (set n (min 3 (+ n 1))))
  (command CDR "DROP" (set key nil))
  (command EVAL "OPEN" (deck-open)))
(defn deck-open () (resolve 'result (if (and key (>= n far)) 'open 'shut)))
(defn cart-init () (push-surface 'hall))
`;

const LOST = "(replay 1) (at 5 (tap CAR)) (at 10 (tap CDR)) (at 15 (tap CAR)) (at 20 (tap EVAL))";

const FORGE = `(defoutcome shift (field result (enum sold closed)))
(deftunable cheat 0 (range 0 1) "Sells anything")
(let heat 0)
(defn sell ()
  (when (= cheat 1)
    (print 'cheated))
  (when (< heat 0)
    (resolve 'result 'sold)))
(defsurface forge mode (outcome shift)
  (command CAR "STOKE" (set heat (+ heat 1)))
  (command CDR "STRIKE" (when (= heat 3) (car heat)))
  (command APPLY "SELL" (sell))
  (command EVAL "CLOSE" (resolve 'result 'closed)))
(defn cart-init () (push-surface 'forge))
`;

const resultsOn = async (page) => (await report(page)).outcomes.map(({ value }) => value.result);

test("a lost game is opened, its losing move is marked, and the winning line plays", async ({ ide, page }) => {
  await ide.open({ files: { "src/main.lsp": DOOR }, query: "paused" });
  const track = page.getByRole("slider", { name: "Timeline" });
  const answer = page.getByRole("region", { name: "Search for a win" });
  await ide.drop({ name: "lost.replay", content: LOST });
  await expect(track).toHaveAttribute("aria-valuemax", "20");
  await ide.choose("Find a win", "Where was it lost?");
  await expect(answer).toContainText("Lost by CDR at tick 10. A win was still found at tick 9, after CAR.");
  await expect(track).toContainText("Last win found");
  await expect(track).toHaveAttribute("aria-valuenow", "9");
  await expect(answer.locator("[data-losing=true]")).toHaveText("CDR");
  await ide.expectAccessible();

  await button(page, "Play the winning line").click();
  await expect.poll(() => resultsOn(page)).toEqual(["open"]);

  await page.reload();
  await button(page, "Back to the game").click();
  await expect(track).toContainText("Last win found");
  await goToTick(page, 20);
  expect(await resultsOn(page)).toEqual(["shut"]);

  await ide.setSource(DOOR.replace("(set key nil)", "nil").replace("far 2", "far 3"));
  await expect(answer).toContainText("Out of date. The cart has been edited");
  await expect(button(page, "Play the winning line")).toBeHidden();
  await button(page, "Search again").click();
  await expect(answer).toContainText("Lost by EVAL at tick 20.");
});

test("a live game is solved from its cursor, or shown to be past saving", async ({ ide, page }) => {
  await ide.open({ files: { "src/main.lsp": DOOR }, query: "paused" });
  const answer = page.getByRole("region", { name: "Search for a win" });
  await step(page, 5, "CAR");
  await step(page, 5, "CDR");
  await ide.command("Solve from here");
  await expect(answer).toContainText("No win is possible from tick 10: every state was tried.");

  await goToTick(page, 3);
  await ide.choose("Find a win", "Solve from here");
  await expect(page.getByRole("slider", { name: "Timeline" })).toContainText("The win starts here");
  await answer.getByRole("group", { name: "The win" }).getByRole("button", { name: "EVAL" }).click();
  await expect.poll(() => resultsOn(page)).toEqual(["open"]);
  await ide.command("Back to the game");
  await expect(page.getByRole("slider", { name: "Timeline" })).toHaveAttribute("aria-valuemax", "10");

  const tunables = await ide.panel("Tunables");
  await tunables.getByRole("slider").press("End");
  await expect(answer).toContainText("Out of date. A tunable has been moved");
  await button(page, "Search again").click();
  await expect(answer.getByRole("group", { name: "The win" })).toContainText("CARCAREVAL");

  // In a small window, it is the dock that makes room for the answer, and the display still fills its width.
  await page.setViewportSize({ width: 1024, height: 768 });
  await ide.panel("Explore");
  await expect.poll(async () => (await ide.display.boundingBox())?.width).toBeLessThan(384);
  await expect.poll(async () => (await ide.display.boundingBox())?.width).toBeGreaterThan(330);
});

test("Explore finds a crash, keeps it through a Cancel and a reload, and opens it", async ({ ide, page }) => {
  const cheating = "(replay 1 (set cheat 1)) (at 1 (tap APPLY))";
  await ide.open({ files: { "src/main.lsp": FORGE, "replays/cheat.replay": cheating }, query: "paused" });
  const panel = await ide.panel("Explore");
  await panel.getByRole("textbox", { name: /^Things to find/ }).fill("result.slod");
  await button(page, "Explore").click();
  await expect(panel.getByRole("alert")).toContainText("cannot find result.slod");

  await panel.getByRole("textbox", { name: /^Things to find/ }).fill("result.sold");
  await panel.getByRole("textbox", { name: "Budget in ticks" }).fill("1000000000");
  await button(page, "Explore").click();
  await expect(panel.getByRole("region", { name: "Errors" })).toContainText("CAR×3 CDR");
  await button(page, "Cancel").click();
  await expect(panel.getByRole("region", { name: "Missed" })).toContainText("result.soldnot found");
  await expect(panel.getByRole("region", { name: /^Files with lines/ }).getByRole("button")).toHaveText(["8"]);
  await ide.expectAccessible();

  await page.reload();
  await expect(panel.getByRole("status")).toContainText("Cancelled after");
  await expect(panel.getByRole("textbox", { name: "Budget in ticks" })).toHaveValue("1000000000");
  await button(page, "Open Error 1").click();
  await expect.poll(async () => (await report(page)).error?.line).toBe(11);
  await ide.command("Save the open finding as a test");
  await expect.poll(() => ide.onDisk("replays/error-1-main-11.replay")).toContain("(tap CDR)");

  await ide.panel("Code");
  await expect(page.locator(".explore-unreached")).toHaveCount(1);
  await ide.setSource(FORGE.replace("(car heat)", "nil"));
  await expect(page.locator(".explore-unreached")).toHaveCount(0);
  await ide.panel("Explore");
  await expect(button(page, "Open Error 1")).toBeDisabled();
});
