import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { packZip } from "@amberdeck/emulator/cart";
import { expect, IdePage, test } from "./support/index.ts";
import { storedKeys } from "./support/storage.ts";

const opening = { cart: "mode", query: "paused" };

test("a project made from a template is kept, listed, renamed, deleted and brought back", async ({ ide, page }) => {
  await ide.open(opening);
  await ide.command("New project");
  await page.getByRole("textbox", { name: "Name" }).fill("<b>vault</b>");
  await page.getByRole("radio", { name: "experience" }).check();
  await page.getByRole("button", { name: "Create" }).click();
  await expect(page.getByRole("button", { name: "Project: <b>vault</b>" })).toBeVisible();
  await ide.setSource(";; my own");
  await ide.saved();

  await page.getByRole("button", { name: /^Project:/ }).click();
  await page.getByRole("menuitemcheckbox", { name: "tactical" }).click();
  await expect(ide.source).not.toContainText("my own");
  await ide.command("All projects");
  await page.getByRole("button", { name: "Rename <b>vault</b>" }).click();
  await page.getByRole("textbox", { name: "Name" }).fill("safe");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Delete safe" }).click();
  await page.getByRole("row", { name: "safe Deleted" }).getByRole("button", { name: "Restore" }).click();
  await page.getByRole("button", { name: "safe", exact: true }).click();
  await expect(ide.source).toHaveText(";; my own");
  await page.reload();
  await expect(ide.source).toHaveText(";; my own");
});

test("a deleted file, and one overwritten by an import, come back from the history", async ({ ide, page }) => {
  await ide.open(opening);
  await ide.setSource(";; before the import");
  await ide.drop({ name: "mode.lsp", content: ";; imported" });
  await page.getByRole("button", { name: "Replace", exact: true }).click();
  await expect(ide.source).toHaveText(";; imported");
  await ide.saved();
  await page.reload();

  const history = await ide.panel("History");
  await expect(history.getByRole("row", { name: "cart.toml before it was replaced" })).toBeVisible();
  await history
    .getByRole("row", { name: "src/main.lsp when it was deleted" })
    .getByRole("button", { name: "src/main.lsp" })
    .click();
  await expect(page.getByRole("dialog")).toContainText("+;; before the import");
  await page.getByRole("dialog").getByRole("button", { name: "Restore" }).click();
  await expect(ide.source).toHaveText(";; before the import");
});

test("a zip and a folder go out and come in, and what is no cart is refused by name", async ({ ide, page }, info) => {
  // Headless Chromium has no folder picker, so the site's private file system stands in for the disk.
  await page.addInitScript(() =>
    Object.assign(window, { showDirectoryPicker: () => navigator.storage.getDirectory() }),
  );
  await ide.open(opening);
  await ide.setSource(";; é λ 😀");
  await ide.drop(await ide.downloaded(() => ide.command("Export as a zip")));
  await page.getByRole("button", { name: "Keep both" }).click();
  await expect(page).toHaveTitle(/^mode-2/);
  await expect(ide.source).toHaveText(";; é λ 😀");

  await ide.command("Export to a folder");
  await expect(ide.notices).toContainText("Exported to /mode-2");
  const written = await page.evaluate(async () => {
    const cart = await (await navigator.storage.getDirectory()).getDirectoryHandle("mode-2");
    return (await (await (await cart.getDirectoryHandle("src")).getFileHandle("main.lsp")).getFile()).text();
  });
  expect(written).toBe(";; é λ 😀");

  mkdirSync(info.outputPath("picked/src"), { recursive: true });
  writeFileSync(info.outputPath("picked/cart.toml"), '[cart]\nname = "picked"\n');
  writeFileSync(info.outputPath("picked/src/main.lsp"), ";; from a folder");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), ide.command("Import a folder")]);
  await chooser.setFiles(info.outputPath("picked"));
  await expect(ide.source).toHaveText(";; from a folder");

  await ide.drop({ name: "broken.zip", content: "not a zip" });
  await expect(ide.notices.getByRole("alert")).toContainText("broken.zip");
  // A project is in the backup even without its cart.toml.
  await ide.files.getByRole("button", { name: "Actions for cart.toml" }).click();
  await page.getByRole("menuitem", { name: "Delete" }).click();
  await expect(ide.files.getByRole("button", { name: "cart.toml", exact: true })).toBeHidden();
  await ide.drop(await ide.downloaded(() => ide.command("Export all projects")));
  await expect(ide.notices).toContainText("Imported 3 projects");
});

test("dropped folders become projects, and a backup brings them to another browser under their names", async ({
  ide,
  page,
  browser,
}, info) => {
  const files = {
    "job/cart.toml": '[cart]\nname = "job"\n[uses]\nsafe = "../safe"\n',
    "job/src/main.lsp": ";; the job",
    "safe/cart.toml": '[cart]\nname = "safe"\n',
    "safe/src/main.lsp": ";; the safe",
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(info.outputPath(path)), { recursive: true });
    writeFileSync(info.outputPath(path), text);
  }
  await page.addInitScript(() => Object.assign(navigator.storage, { persist: async () => false }));
  await ide.open(opening);
  await ide.setSource(";; my mode");
  await ide.drop(info.outputPath("job"), info.outputPath("safe"));
  await expect(ide.source).toHaveText(";; the job");
  await expect(ide.files.getByRole("button", { name: "carts/safe", exact: true })).toHaveText("safeused");
  await ide.command("All projects");
  await page.getByRole("button", { name: "Rename job" }).click();
  await page.getByRole("textbox", { name: "Name" }).fill("Dock v2.");
  await page.keyboard.press("Enter");
  await expect(page).toHaveTitle("Dock v2. · Amberdeck");
  await page.getByRole("button", { name: "Dock v2.", exact: true }).click();
  await expect(page.getByRole("contentinfo")).toContainText("The browser may clear it");
  const backup = await ide.downloaded(() => page.getByRole("button", { name: "Back up" }).click());

  const other = new IdePage(await browser.newPage({ serviceWorkers: "block" }));
  await other.page.goto(`${ide.url}?cart=tactical&paused`);
  await other.drop(backup);
  await expect(other.notices).toContainText("Imported 2 projects: Dock v2., mode.");
  await other.command("Open mode");
  await expect(other.source).toHaveText(";; my mode");
  await other.page.close();
});

test("Replace over a shipped cart that was never opened leaves the imported files and no others", async ({
  ide,
  page,
}) => {
  await ide.open({ cart: "tactical", query: "paused" });
  const texts = {
    "cart.toml": '[cart]\nname = "mode"\n',
    "src/main.lsp": ";; mine",
    "replays/mine.replay": "(replay 1)",
  };
  const content = await packZip(new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)])));
  await ide.drop({ name: "mode.zip", content });
  await page.getByRole("button", { name: "Replace", exact: true }).click();
  await expect(ide.source).toHaveText(";; mine");
  await ide.saved();
  expect((await storedKeys(page, "files")).map((key) => key[1])).toEqual(Object.keys(texts).sort());
});
