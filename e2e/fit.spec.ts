import { step } from "./support/deck.ts";
import { expect, test } from "./support/index.ts";

const HEAVY = `(let pile nil)
(defn dig (swings)
  (dotimes (swing swings) swing))
(defn dive (n) (if (< n 1) 0 (+ 1 (dive (- n 1)))))
(defsurface mine tactical
  (command CAR "DIG" (dig 50000) (dive 40) (set pile (range 0 9000))))
(defn cart-init () (push-surface 'mine))
`;

test("the meter warns of what would not fit the deck, and one click tells why", async ({ ide, page }) => {
  await ide.open({ files: { "src/main.lsp": HEAVY }, query: "paused" });
  const status = page.getByRole("contentinfo");
  const fit = status.getByRole("button", { name: /^Cells/ });
  await expect(fit).toHaveAccessibleName(/^Cells 5\.\d+K Roots \d+$/);
  await step(page, 3, "CAR");
  await expect(fit).toHaveAccessibleName(/^Cells 23\.\dK ?, too much.* Roots 29\d ?, too much/);

  await fit.click();
  const panel = page.getByRole("tabpanel", { name: "Fit" });
  await expect(panel).toContainText("Does not fit.");
  const largest = panel.getByRole("region", { name: "Cells" }).getByRole("row").first();
  await expect(largest).toHaveText(/^18,00\dpile/);
  const recursion = panel.getByRole("row", { name: /dive, 40 times/ });
  await ide.expectAccessible();
  await recursion.getByRole("button", { name: /src\/main\.lsp:4$/ }).click();
  await expect(page.locator(".active-line-number")).toHaveText("4");

  const steps = status.getByRole("button", { name: /^Steps/ });
  await expect(steps).toHaveAccessibleName(/^Steps \d+K ?, too much/);
  await steps.click();
  const profiler = page.getByRole("tabpanel", { name: "Profiler" });
  await expect(profiler.getByRole("img", { name: "Steps per tick" })).toBeVisible();
  await expect(profiler.getByRole("row").nth(1)).toContainText(/^dig[\d,]+1$/);
  await expect(page.locator(".profiler-heat-3")).toHaveCount(2);
  await ide.expectAccessible();

  await ide.setSource(HEAVY.replace("(dive 40)", "(dive 4)").replace("9000", "90"));
  await expect(fit).toHaveAccessibleName(/^Cells 5\.\d+K Roots \d+$/);
  await expect(await ide.panel("Fit")).toContainText("Fits so far.");
});
