import { button, report, step } from "./support/deck.ts";
import { expect, test } from "./support/index.ts";

const SAFE = `(deftunable extra 0 (range 0 5))
(let stage 0)
(defoutcome cracking (field turns int) (commit (o) (save-value 'opened (get 'turns o))))
(defsurface dial tactical (offer) (outcome cracking) (transition none)
  (command CAR "TURN"
    (set stage (+ stage 1 extra)))
  (command EVAL "OPEN" (resolve 'turns stage)))`;

const files = {
  "cart.toml": '[cart]\nname = "burglary"\n\n[uses]\nsafe = "carts/safe"\n',
  "src/main.lsp": "(let stage 'outside) (defsurface street mode) (defn cart-init () (push-surface 'street))",
  "carts/safe/cart.toml": '[cart]\nname = "safe"\n',
  "carts/safe/src/main.lsp": SAFE,
};

test("a used cart is started alone, tuned, stopped, inspected and edited live", async ({ ide, page }) => {
  await ide.open({ files, query: "paused" });
  await button(page, "Start: Whole cart").click();
  await page.getByRole("menuitemcheckbox", { name: "safe/dial" }).click();
  await (await ide.panel("Tunables")).getByRole("slider", { name: "safe/extra" }).fill("2");
  await step(page, 1, "CAR");
  await expect(await ide.panel("Globals")).toContainText(/stage outside.*safe\/stage 3/);

  const output = await ide.panel("Console");
  await output.getByLabel("Cart to run it in").selectOption("safe");
  await output.getByRole("textbox", { name: "REPL" }).pressSequentially("(set stage 40) (+ stage 2)\n");
  await expect(output.getByText("42", { exact: true })).toBeVisible();

  await ide.openFile("carts/safe/src/main.lsp");
  await ide.setSource(SAFE.replace("stage 1 extra", "stage 10 extra"));
  await ide.goTo(6);
  await page.keyboard.press("F9");
  await step(page, 1, "CAR");
  const panel = page.getByRole("tabpanel", { name: /^Debugger/ });
  await expect(panel).toContainText("At a breakpoint in tick 2, in the cart safe");
  await expect(panel.getByRole("region", { name: "Call stack" })).toContainText("safe/main.lsp:6");

  await step(page, 2, "EVAL");
  await expect(await ide.panel("Outcomes")).toContainText("safe/dialsafe/cracking turns 52");
  await expect((await ide.panel("Deck state")).getByRole("region", { name: "Cart safe" })).toContainText("opened 52");
  expect((await report(page)).error).toBeNull();
});
