import { expect, test } from "./support/index.ts";

const query = "paused";

test("the editor colours Lisp, closes and matches brackets, and indents on Enter", async ({ ide, page }) => {
  await ide.open({ files: { "src/main.lsp": "" }, query });
  await ide.focusEditor();
  await page.keyboard.type("(defn f");
  await expect(ide.source).toHaveText("(defn f)");
  await page.keyboard.type(' (x)\n(if (is x 1)\n"one" ; why\n2))');
  await expect(page.locator(".bracket-match")).toHaveCount(2);
  expect(await ide.sourceText()).toMatch(/^\(defn f \(x\)\n {2}\(if \(is x 1\)\n {6}"one" ; why\n {6}2\)\)$/);
  const colour = (text: string) =>
    ide.source.getByText(text, { exact: true }).evaluate((token) => getComputedStyle(token).color);
  await expect.poll(async () => new Set(await Promise.all(["defn", '"one"', "1", "is"].map(colour))).size).toBe(4);
});

test("files are created, renamed and deleted, and cart.toml follows", async ({ ide, page }) => {
  await ide.open({ files: { "src/main.lsp": "(print 1)" }, query });
  await page.getByRole("button", { name: "New file" }).click();
  await page.getByLabel("Path").fill("src/MAIN.lsp");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("There is already a file called src/main.lsp");
  await page.getByLabel("Path").fill("src/é λ 😀.lsp");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("textbox", { name: /^Source/ })).toBeFocused();
  await page.keyboard.type(";; rules");
  await ide.saved();
  expect(ide.onDisk("src/é λ 😀.lsp")).toBe(";; rules");

  await ide.files.getByRole("button", { name: "src/é λ 😀.lsp", exact: true }).press("F2");
  await page.getByLabel("Path").fill("lib/rules.lsp");
  await page.keyboard.press("Enter");
  await expect.poll(() => ide.onDisk("cart.toml")).toContain('sources = ["lib/rules.lsp", "src/main.lsp"]');
  await expect(ide.source).toContainText(";; rules");

  await ide.files.getByRole("button", { name: "Actions for lib/rules.lsp" }).click();
  await page.getByRole("menuitem", { name: "Delete" }).click();
  await ide.saved();
  await expect.poll(() => ide.onDisk("cart.toml")).toContain('sources = ["src/main.lsp"]');
  await ide.notices.getByRole("button", { name: "Undo" }).click();
  await expect(ide.source).toContainText(";; rules");
  await expect.poll(() => ide.onDisk("cart.toml")).toContain("lib/rules.lsp");
  await ide.saved();
  expect(ide.onDisk("lib/rules.lsp")).toBe(";; rules");
});

test("a file keeps its byte-order mark and CRLF, and one that is not text is shown and not edited", async ({
  ide,
  page,
}) => {
  const picture = await page.screenshot({ clip: { x: 0, y: 0, width: 12, height: 7 } });
  const files = { "src/main.lsp": "\ufeff;; one\r\n;; two", "dot.png": picture, "old.txt": Uint8Array.of(0xe9) };
  await ide.open({ files, query });
  await ide.goTo(2, 7);
  await page.keyboard.type("\n;; three");
  await expect.poll(() => ide.onDisk("src/main.lsp")).toBe("\ufeff;; one\r\n;; two\r\n;; three");
  await ide.openFile("dot.png");
  await expect(page.getByRole("figure")).toContainText("12 × 7");
  await ide.openFile("old.txt");
  await expect(page.getByText("is not UTF-8 text")).toBeVisible();
});

test("the palette lists the workbench's and the editor's actions with their shortcuts, and runs them by keyboard", async ({
  ide,
  page,
}) => {
  await ide.open({ files: { "src/main.lsp": "(print 1)" }, query });
  await ide.focusEditor();
  await page.keyboard.press("ControlOrMeta+k");
  await expect(page.getByRole("option", { name: "Show or hide the files" })).toContainText("Ctrl+B");
  await page.keyboard.type("toggle line comment");
  await expect(page.getByRole("option").first()).toContainText("Ctrl+/");
  await page.keyboard.press("Enter");
  await expect(ide.source).toHaveText(";; (print 1)");
  await page.keyboard.press("ControlOrMeta+b");
  await expect(ide.files).toBeHidden();
});

test("no key that AltGr types with is a shortcut, though Windows reports AltGr as Ctrl+Alt", async ({ ide, page }) => {
  await page.addInitScript(() => {
    window.keydowns = [];
    addEventListener("keydown", (event) => window.keydowns.push(event), { capture: true });
  });
  await ide.open({ files: { "src/main.lsp": "(print 1)" }, query });
  await ide.focusEditor();
  const keys = [..."abcdefghijklmnopqrstuvwxyz0123456789[]\\;',./-=`"];
  for (const key of keys) await page.keyboard.press(`Control+Alt+${key}`);
  const seen = await page.evaluate(() =>
    window.keydowns.filter(({ key }) => key.length === 1).map(({ key, defaultPrevented }) => [key, defaultPrevented]),
  );
  expect(seen).toEqual(keys.map((key) => [key, false]));
});
