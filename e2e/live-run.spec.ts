import { amberdeck, button, goToTick, report, step } from "./support/deck.ts";
import { expect, test } from "./support/index.ts";

const COUNTER = `(deftunable gain 2 (range 1 9))
(let total 0)
(let presses 0)
(defsurface count mode
  (command CAR "ADD"
    (set total (+ total gain)))
  (command CDR "PRESS" (set presses (+ presses 1)) (metric 'presses presses)))
(defn cart-init () (push-surface 'count))`;

const files = { "src/main.lsp": COUNTER, "replays/X.REPLAY": "(replay 1) (at 400)" };

test("a deck key takes over a replay after the timeline is dragged, and taps at a paused deck do not pile up", async ({
  ide,
  page,
}) => {
  await ide.open({ files, query: "paused" });
  await button(page, "Replays").click();
  await page.getByRole("menuitem", { name: "replays/X.REPLAY" }).click();
  const track = page.getByRole("slider", { name: "Timeline" });
  await expect(track).toHaveAttribute("aria-valuemax", "400");
  await track.click({ position: { x: 60, y: 10 } });
  await page.keyboard.press("x");
  await expect.poll(async () => (await report(page)).metrics.presses).toBe(1);
  await expect(button(page, "Play on from here")).toBeHidden();

  await button(page, "Restart").click();
  await expect.poll(async () => (await report(page)).metrics).toEqual({});
  await button(page, "Pause").click();
  await page.keyboard.press("F4");
  for (let i = 0; i < 3; i++) await page.keyboard.press("x");
  await page.keyboard.press("F5");
  await page.keyboard.press("x");
  await expect.poll(async () => (await report(page)).metrics.presses).toBe(1);
});

test("a slider takes whole numbers, goes with a dropped future, and is reset under a replay", async ({ ide, page }) => {
  await ide.open({ files, query: "paused" });
  const tunables = await ide.panel("Tunables");
  const field = tunables.getByLabel("Value of gain");
  await field.fill("2.5");
  await field.press("Enter");
  await expect(tunables.getByRole("alert")).toHaveText("2.5 is not a whole number.");
  await field.press("Escape");

  await step(page, 5);
  await tunables.getByRole("slider").fill("7");
  await step(page, 5);
  await goToTick(page, 2);
  await step(page, 1, "CAR");
  await button(page, "Restart").click();
  await expect.poll(async () => (await report(page)).tick).toBe(0);
  await expect(field).toHaveValue("2");

  await test.step("the dropped future is among the earlier runs", async () => {
    await button(page, "Replays").click();
    await page.getByRole("menuitem", { name: /^Up to tick 10/ }).click();
    await expect(field).toHaveValue("7");
    await button(page, "Restart").click();
    await expect(field).toHaveValue("2");
  });

  await tunables.getByRole("slider").fill("7");
  await ide.drop({ name: "earlier.replay", content: "(replay 1) (at 9)" });
  await expect(tunables).toContainText("7 after a restart");
  await button(page, "Reset gain to 2").click();
  await button(page, "Restart").click();
  await expect(page.getByText("earlier.replay")).toBeHidden();
  await expect(field).toHaveValue("2");
});

test("a replay is not saved with an expect that needs the old code's past, or with two", async ({ ide, page }) => {
  await ide.open({ files: { "src/main.lsp": COUNTER }, query: "paused" });
  await step(page, 2, "CAR");
  await ide.setSource(COUNTER.replace("total gain", "total 50"));
  await ide.choose("Replays", "Save the run as a replay");
  const dialog = page.getByRole("dialog");
  const add = async (code) => {
    await dialog.getByLabel("Expect (optional)").fill(code);
    await button(page, "Add to the cart").click();
  };
  await add("(= total 2) (= gain 2)");
  await expect(dialog).toContainText("An expect is one form, and this is 2.");
  await add("(= total 2)");
  await dialog.getByRole("button", { name: "Restart and replay" }).click();
  await expect(dialog.getByRole("alert")).toBeEmpty();
  await add("(= total 50)");
  await expect(ide.notices).toContainText("Saved as replays/run-1.replay");
  await expect(async () => expect(await amberdeck("test", ide.folder)).toContain("1 passed, 0 failed")).toPass();
});

test("a reload keeps the seed, the breakpoints and the watches", async ({ ide, page }) => {
  await ide.open({ files, query: "paused" });
  await page.getByLabel("Seed", { exact: true }).fill("77");
  await page.keyboard.press("Enter");
  await ide.goTo(6);
  await page.keyboard.press("F9");
  const panel = await ide.panel("Debugger");
  await panel.getByLabel("Add a watch").fill("(* gain 21)");
  await page.keyboard.press("Enter");
  await expect(panel).toContainText("(* gain 21) 42");

  await page.reload();
  await step(page, 1, "CAR");
  await expect(page.getByLabel("Seed", { exact: true })).toHaveValue("77");
  await expect(panel).toContainText("At a breakpoint in tick 1");
  await expect(panel).toContainText("(* gain 21) 42");

  await test.step("a condition with a misspelt name is warned of", async () => {
    await button(page, "Condition of src/main.lsp:6").click();
    await page.getByLabel("Stop when this is true").fill("(= totl 2)");
    await page.keyboard.press("Enter");
    await expect(ide.notices).toContainText(/may never be true: .*totl.*total/);
    await expect(panel).toContainText(/totl.*did you mean total/);
  });

  await test.step("a breakpoint goes along when its file is renamed", async () => {
    await ide.files.getByText("main.lsp").click();
    await page.keyboard.press("F2");
    await page.getByLabel("Path").fill("src/count.lsp");
    await page.keyboard.press("Enter");
    await expect(button(page, "Remove src/count.lsp:6")).toBeVisible();
  });
});

test("the debugger's panel does not cover the line that it stopped on", async ({ ide, page }) => {
  await ide.open({
    files: { "src/main.lsp": `${"\n".repeat(40)}(defn on-key (key)\n  (print 'last))\n` },
    query: "paused",
  });
  await ide.goTo(42);
  await page.keyboard.press("F9");
  await step(page, 1, "CAR");
  await expect(page.getByRole("tabpanel", { name: "Debugger" })).toContainText("At a breakpoint in tick 1");
  await expect(ide.source.getByText("last")).toBeInViewport();
});
