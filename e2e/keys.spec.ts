import { expect, test } from "./support/index.ts";

const cap = (page, key) => page.locator(`[data-key="${key}"]`);

async function remap(page, key, pressed) {
  await page.bringToFront();
  await page.getByRole("button", { name: "Remap" }).click();
  await cap(page, key).click();
  await page.keyboard.press(pressed);
  await page.getByRole("button", { name: "Done", exact: true }).click();
}

test("keys remapped in two tabs are all kept, Esc cancels a remap, and a reset can be undone", async ({
  ide,
  page,
}) => {
  await ide.open({ files: { "src/main.lsp": "" }, query: "paused" });
  await ide.panel("Keys");
  const { page: other } = await ide.newTab();
  await remap(other, "CAR", "n");
  await remap(page, "EVAL", "m");
  await remap(page, "CDR", "Escape");
  const expectKept = async (tab) => {
    for (const [key, shown] of Object.entries({ CAR: "N", EVAL: "M", CDR: "X", SYS: "Esc" }))
      await expect(cap(tab, key).locator("kbd")).toHaveText(shown);
  };
  await expectKept(other);

  await page.getByRole("button", { name: "Remap" }).click();
  await page.getByRole("button", { name: "Reset", exact: true }).click();
  await expect(cap(other, "CAR").locator("kbd")).toHaveText("Z");
  await page.getByRole("button", { name: "Undo", exact: true }).click();
  await page.reload();
  await expectKept(page);
});

test("the game runs where its host forbids gamepads", async ({ ide, page }) => {
  await page.route("**/*", async (route) => {
    if (!route.request().isNavigationRequest()) return route.continue();
    const response = await route.fetch();
    return route.fulfill({ response, headers: { ...response.headers(), "permissions-policy": "gamepad=()" } });
  });
  await ide.open({ cart: "tiers" });
  await expect(page.evaluate(() => navigator.getGamepads())).rejects.toThrow("SecurityError");
  await expect.poll(() => page.evaluate(async () => (await window.amberdeck.report()).tick)).toBeGreaterThan(2);
});
