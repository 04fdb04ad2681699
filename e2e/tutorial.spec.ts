import { TUTORIAL_CART } from "../docs/tutorial-cart.ts";
import { expect, test } from "./support/index.ts";

test("a newcomer finds the tutorial in the IDE, follows it, and its test passes", async ({ ide, page, context }) => {
  await ide.open({ cart: "mode" });
  const [manual] = await Promise.all([
    context.waitForEvent("page"),
    page.getByRole("button", { name: "Manual" }).click(),
  ]);
  await manual.getByRole("searchbox").fill("your first cart");
  await expect(manual.getByRole("list", { name: "Results" }).getByRole("link").first()).toContainText("DOCK");
  await manual.keyboard.press("Enter");
  await expect(manual.getByRole("heading", { name: "Your first cart" })).toBeVisible();
  const firstStep = await manual.locator("code.language-lisp").first().innerText();
  const typed = firstStep.slice(0, firstStep.indexOf("\n(defsurface"));
  const replay = await manual.locator("code.language-replay").innerText();
  await manual.close();

  const type = async (text: string): Promise<void> => {
    for (const line of text.trimEnd().split("\n")) {
      await page.keyboard.type(line.trimStart());
      // Long enough for a list of completions to open, where a line ends with a list still open.
      if (/[^)]$/.test(line)) await page.waitForTimeout(300);
      await page.keyboard.press("Enter");
    }
  };
  await ide.command("New project");
  await page.getByRole("radio", { name: "empty" }).check();
  await page.getByRole("button", { name: "Create" }).click();
  await expect(page.getByRole("textbox", { name: /^Source/ })).toBeFocused();
  await type(typed);
  expect(await ide.sourceText()).toBe(typed);
  await ide.setSource(TUTORIAL_CART);

  const advice = page.getByText("Press Restart to run it");
  await expect(advice).toBeVisible();
  await page.getByRole("button", { name: "Restart", exact: true }).click();
  await page.getByRole("button", { name: "Player: You" }).click();
  await page.getByRole("menuitemcheckbox", { name: "steady" }).click();
  await expect(await ide.panel("Outcomes")).toContainText("docked", { timeout: 20_000 });
  await expect(advice).toBeHidden();

  await page.getByRole("button", { name: "New file" }).click();
  await page.getByLabel("Path").fill("replays/dock.replay");
  await page.keyboard.press("Enter");
  await expect(ide.source).toHaveText("(replay 1)");
  await type(replay.replace("(replay 1)\n", ""));
  await page.keyboard.press("ControlOrMeta+u");
  await expect(page.getByRole("tabpanel", { name: /^Tests/ }).getByRole("status")).toHaveText("1 passed, 0 failed");
});
