import { button } from "./support/deck.ts";
import { expect, test } from "./support/index.ts";

const query = "paused";
const MANIFEST = '[cart]\nname = "sample"\nsources = ["src/rules.lsp", "src/art.lsp", "src/main.lsp"]\n';
const files = {
  "cart.toml": MANIFEST,
  "src/rules.lsp": "(defn lives () 3)\n",
  "src/art.lsp": '(defsprite dot (frame "#."))\n',
  "src/main.lsp": "(print (lives))\n",
};

test("one undo takes back a rename in both files, and an undo in Art shows the code that it changed", async ({
  ide,
  page,
}) => {
  const both = () => ide.onDisk("src/rules.lsp") + ide.onDisk("src/main.lsp");
  await ide.open({ files, query });
  await ide.goTo(1, 10);
  await page.keyboard.press("F2");
  await page.getByRole("textbox", { name: /^Rename input/ }).fill("hearts");
  await page.keyboard.press("Enter");
  await expect.poll(both).toBe("(defn hearts () 3)\n(print (hearts))\n");
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(both).toBe("(defn lives () 3)\n(print (lives))\n");
  await expect(ide.notices).toContainText(/Undid the change to src.* and src/);

  await ide.goTo(2);
  await page.keyboard.type(";; one two");
  await ide.panel("Art");
  await button(page, "Flip left to right").click();
  await expect.poll(() => ide.onDisk("src/art.lsp")).toContain('".#"');
  await button(page, "Undo").first().click();
  await expect.poll(() => ide.onDisk("src/art.lsp")).toContain('"#."');
  await page.keyboard.press("ControlOrMeta+z");
  await expect(ide.source).toHaveText("(print (lives));; one");
  await expect(ide.source).toBeVisible();
  await ide.notices.getByRole("button", { name: "Redo" }).click();
  await expect(ide.source).toContainText(";; one two");
});

test("History has a file that Delete took from the list, for its own place, and lines deleted just after typing", async ({
  ide,
  page,
}) => {
  await ide.open({ files, query });
  await ide.files.getByRole("button", { name: "src/rules.lsp", exact: true }).click();
  await expect(ide.source).toContainText("defn lives");
  await page.keyboard.press("Delete");
  await expect.poll(() => ide.onDisk("src/rules.lsp")).toBeUndefined();

  const kept = ";; This line is most of the file, and it stays where it is.\n";
  await ide.setSource(kept);
  await ide.paste("(defn mine ()\n  1)");
  for (let line = 0; line < 2; line++) await page.keyboard.press("ControlOrMeta+Shift+k");
  await expect(ide.source).not.toContainText("mine");
  await ide.saved();
  await page.reload();

  const history = await ide.panel("History");
  await history
    .getByRole("row", { name: "before lines were removed" })
    .getByRole("button", { name: "Restore" })
    .click();
  await expect(ide.source).toContainText("(defn mine ()");
  await history
    .getByRole("row", { name: "src/rules.lsp when it was deleted" })
    .getByRole("button", { name: "Restore" })
    .click();
  await expect.poll(() => ide.onDisk("cart.toml")).toBe(MANIFEST);
});
