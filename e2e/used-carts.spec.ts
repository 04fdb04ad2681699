import { report, step } from "./support/deck.ts";
import { expect, test } from "./support/index.ts";

const SAFE = `(defoutcome cracking (field result (enum open left)))
(defsurface dial tactical (offer) (outcome cracking) (transition none)
  (command CAR "TURN" (resolve 'result 'open)))
`;

test("a new project uses another cart, pushes it, gets its outcome, and edits, updates and removes it", async ({
  ide,
  page,
}) => {
  await ide.open({ cart: "mode", query: "paused" });
  await ide.drop({ name: "safe.lsp", content: SAFE });
  await expect(page).toHaveTitle(/^safe/);
  await ide.command("New project");
  await page.getByRole("radio", { name: "empty" }).check();
  await page.getByRole("button", { name: "Create" }).click();
  await ide.files.getByRole("button", { name: "Use a cart" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("button", { name: /^safe/ }).click();
  const call = await dialog.getByRole("region", { name: "safe/dial" }).locator("pre").innerText();
  await ide.expectAccessible();
  await dialog.getByRole("button", { name: "Use", exact: true }).click();
  await expect(ide.notices).toContainText("This cart now uses safe, in carts/safe.");
  await ide.setSource(`(defsurface lobby mode (command EVAL "GO" ${call}))\n(defn cart-init () (push-surface 'lobby))`);
  await page.getByRole("button", { name: "Restart", exact: true }).click();
  const top = async () => (await report(page)).stack.at(-1)?.name;
  await expect.poll(top).toBe("lobby");
  await step(page, 20, "EVAL");
  expect(await top()).toBe("safe/dial");

  await ide.openFile("carts/safe/safe.lsp");
  await ide.setSource(SAFE.replace("'open", "'left"));
  await step(page, 20, "CAR");
  await expect(await ide.panel("Console")).toContainText("left");

  const act = async (name: string) => {
    await ide.files.getByRole("button", { name: "Actions for carts/safe", exact: true }).click();
    await page.getByRole("menuitem", { name }).click();
  };
  await act("Update from its original");
  await expect(dialog).toContainText("This changes carts/safe/safe.lsp.");
  await dialog.getByRole("button", { name: "Update" }).click();
  await expect(ide.source).toContainText("'open");
  await act("Remove");
  await expect(ide.files).not.toContainText("safe");
  await ide.openFile("cart.toml");
  await expect(ide.source).not.toContainText("uses");
});
