import { expect, test } from "./support/index.ts";

const SOURCE = `(let taps 0)
(defn on-key (key class ms)
  (set taps (+ taps 1))
  (cell-print 2 2 1 0 (str "COUNT " taps)))`;

const files = {
  "src/main.lsp": SOURCE,
  "replays/look.replay": '(replay 1)\n(at 3 (tap EVAL) (shot "one"))',
  "replays/sum.replay": "(replay 1)\n(at 2 (tap EVAL))\n(at 7 (tap CAR) (expect (= taps 2)))",
};

test("an author accepts a first shot, breaks the cart, sees the difference, and opens the failing tick", async ({
  ide,
  page,
}) => {
  await ide.open({ files, query: "paused" });
  const panel = await ide.panel("Tests");
  const summary = panel.getByRole("status");
  await panel.getByRole("button", { name: "Run all" }).click();
  await expect(summary).toHaveText("1 passed, 1 failed");
  await expect(panel).toContainText('shot "one": there is no golden yet');
  await panel.getByRole("button", { name: "View" }).click();
  await page.getByRole("button", { name: "Accept the new shot" }).click();
  await expect(summary).toHaveText("2 passed, 0 failed");
  await expect.poll(() => ide.onDisk("replays/one.png")).toContain("PNG");

  await ide.setSource(SOURCE.replace("taps 1", "taps 2"));
  await expect(panel).toContainText("edited since");
  await panel.getByRole("checkbox", { name: "After each edit" }).check();
  await expect(summary).toHaveText("0 passed, 2 failed");
  await panel.getByRole("button", { name: "Compare" }).click();
  const dialog = page.getByRole("dialog", { name: 'Shot "one"' });
  await expect(dialog).toContainText(/At tick 3, \d+ pixels differ/);
  for (const name of ["Expected", "Actual", "Difference"]) {
    await expect(dialog.getByRole("button", { name }).locator("img")).toHaveJSProperty("naturalWidth", 1024);
  }
  await ide.expectAccessible();
  await page.keyboard.press("Escape");

  await panel.getByRole("button", { name: "sum.replay:3" }).click();
  await expect(page.getByRole("contentinfo")).toContainText("Line 3,");
  await panel.getByRole("button", { name: "Open tick 7" }).click();
  await expect.poll(() => page.evaluate(async () => (await window.amberdeck.report()).tick)).toBe(7);

  await ide.openFile("src/main.lsp");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(summary).toHaveText("2 passed, 0 failed");
});

test("a shot is never accepted from a run that an edit has outdated", async ({ ide, page }) => {
  await ide.open({ files: { "src/main.lsp": SOURCE, "replays/look.replay": files["replays/look.replay"] } });
  const panel = await ide.panel("Tests");
  const summary = panel.getByRole("status");
  const accept = page.getByRole("button", { name: "Accept the new shot" });
  const failWith = async (word) => {
    await ide.setSource(SOURCE.replace("COUNT", word));
    await panel.getByRole("button", { name: "Run all" }).click();
    await expect(summary).toHaveText("0 passed, 1 failed");
  };
  await failWith("COUNT");
  await panel.getByRole("button", { name: "View" }).click();
  await accept.click();
  await expect(summary).toHaveText("1 passed, 0 failed");

  await failWith("BEFORE COMPARING");
  await ide.setSource(SOURCE);
  await panel.getByRole("button", { name: "Compare" }).click();
  await expect(page.getByText('shot "one" no longer fails')).toBeVisible();
  await expect(summary).toHaveText("1 passed, 0 failed");

  await failWith("WHILE COMPARING");
  await expect.poll(() => ide.onDisk("src/main.lsp")).toContain("WHILE");
  await panel.getByRole("button", { name: "Compare" }).click();
  await expect(accept).toBeVisible();
  ide.writeOnDisk("src/main.lsp", SOURCE);
  await expect(page.getByText("edited since")).toBeAttached();
  await accept.click();
  await expect(page.getByText("Not accepted, because the cart has changed")).toBeVisible();
  await expect(summary).toHaveText("1 passed, 0 failed");
});

test("accepting all shots leaves out those of a replay that fails in another way", async ({ ide }) => {
  const replays = {
    "replays/good.replay": '(replay 1)\n(at 1 (shot "a"))\n(at 2 (shot "b"))',
    "replays/bad.replay": '(replay 1)\n(at 1 (shot "c") (expect (= taps 9)))',
  };
  await ide.open({ files: { "src/main.lsp": SOURCE, ...replays }, query: "paused" });
  const panel = await ide.panel("Tests");
  await panel.getByRole("button", { name: "Run all" }).click();
  await expect(panel.getByRole("status")).toHaveText("0 passed, 2 failed");
  await panel.getByRole("button", { name: "Accept 2 shots" }).click();
  await expect(panel.getByRole("status")).toHaveText("1 passed, 1 failed");
  await expect(panel).toContainText('shot "c": there is no golden yet');
});

test("a mistake in a replay is marked as it is typed", async ({ ide, page }) => {
  await ide.open({ files, query: "paused" });
  await ide.openFile("replays/look.replay");
  const problems = await ide.panel("Problems");
  await ide.setSource("(replay 1)\n(at 3 (tap EVL))");
  await expect(problems.getByRole("listitem")).toHaveText([/EVL.*EVAL.*look.replay:2/]);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(problems).toContainText("No problems");
});
