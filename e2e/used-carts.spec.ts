import { report, step } from "./support/deck.ts";
import { expect, test } from "./support/index.ts";

test("a new project starts with the toolbox and the ready-made surfaces", async ({ ide, page }) => {
  await ide.open({ cart: "mode", query: "paused" });
  await ide.command("New project");
  await page.getByRole("radio", { name: "empty" }).check();
  for (const name of [/^toolbox/, /^ui/]) await page.getByRole("checkbox", { name }).check();
  await page.getByRole("button", { name: "Create" }).click();
  await expect(ide.files.getByRole("button", { name: "Actions for carts/ui", exact: true })).toBeVisible();
  await ide.setSource(`(defn cart-init () (push-surface 'ui/menu (record 'items (list (sign -4)))))`);
  await page.getByRole("button", { name: "Restart", exact: true }).click();
  await expect.poll(async () => (await report(page)).stack.at(-1)?.name).toBe("ui/menu");
  await step(page, 1, "EVAL");
  expect((await report(page)).outcomes.at(-1)?.value).toEqual({ index: 0, item: "-1" });
});

test("a new project uses the break-in, pushes it, gets its outcome, and edits, updates and removes it", async ({
  ide,
  page,
}) => {
  await ide.open({ cart: "mode", query: "paused" });
  await ide.command("New project");
  await page.getByRole("radio", { name: "empty" }).check();
  await page.getByRole("button", { name: "Create" }).click();
  await ide.files.getByRole("button", { name: "Use a cart" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("button", { name: /^break-in/ }).click();
  const call = await dialog.getByRole("region", { name: "break-in/break-in" }).locator("pre").innerText();
  await ide.expectAccessible();
  await dialog.getByRole("button", { name: "Use", exact: true }).click();
  await expect(ide.notices).toContainText("This cart now uses break-in, in carts/break-in.");
  await ide.setSource(
    `(defsurface lobby mode (command EVAL "GO" ${call.replace("(print ", '(print "repelled:" ')}))\n(defn cart-init () (push-surface 'lobby))`,
  );
  await page.getByRole("button", { name: "Restart", exact: true }).click();
  const top = async () => (await report(page)).stack.at(-1)?.name;
  await expect.poll(top).toBe("lobby");
  await step(page, 20, "EVAL");
  expect(await top()).toBe("break-in/break-in");

  // The edit is made while the surface is open: a new key repels the hunt.
  await ide.openFile("carts/break-in/src/main.lsp");
  const source = await ide.sourceText();
  await ide.setSource(source.replace("(on-exit ", `(command CAR "SKIP" (resolve 'repelled t))\n  (on-exit `));
  await step(page, 20, "CAR");
  expect(await top()).toBe("lobby");
  await expect(await ide.panel("Console")).toContainText("repelled: t");

  const act = async (name: string) => {
    await ide.files.getByRole("button", { name: "Actions for carts/break-in", exact: true }).click();
    await page.getByRole("menuitem", { name }).click();
  };
  await act("Update from its original");
  await expect(dialog).toContainText("This changes carts/break-in/src/main.lsp.");
  await dialog.getByRole("button", { name: "Update" }).click();
  await expect.poll(() => ide.sourceText()).toBe(source);
  await act("Remove");
  await expect(ide.files).not.toContainText(/break-in|ice-common/);
  await ide.openFile("cart.toml");
  await expect(ide.source).not.toContainText("uses");
});
