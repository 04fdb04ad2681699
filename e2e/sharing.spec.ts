import { randomBytes } from "node:crypto";
import { report } from "./support/deck.ts";
import { expect, IdePage, test } from "./support/index.ts";

const SOURCE = `;; é λ “😀” </script>
(defoutcome visit (commit (o) (save-value 'seen t)))
(defsurface door mode (transition none) (outcome visit) (command EVAL "IN" (resolve)))
(defscenario knock (surface door) (seeds 1 2))
(defn cart-init () (print "seen" (saved-value 'seen)) (push-surface 'door))`;

test("a link opens as a project of its own, plays its run, and never overwrites an edit", async ({
  ide,
  page,
  context,
  devServer,
}) => {
  await ide.open({ files: { "src/main.lsp": SOURCE }, query: "paused" });
  await page.evaluate(() => Promise.all([window.amberdeck.key("EVAL"), window.amberdeck.step(6)]));
  const played = await report(page);
  await page.getByRole("button", { name: "Share" }).click();
  const field = page.getByRole("textbox", { name: "Link" });
  const plain = await field.inputValue();
  await page.getByRole("checkbox", { name: "Include this run" }).check();
  await expect(field).not.toHaveValue(plain);
  const link = devServer.url + new URL(await field.inputValue()).hash;
  await ide.expectAccessible();

  const friend = new IdePage(await context.newPage());
  await friend.page.goto(link);
  await expect(friend.page).toHaveTitle(/^sample ·/);
  await expect.poll(async () => (await report(friend.page)).outcomes).toEqual(played.outcomes);
  expect(await friend.sourceText()).toBe(SOURCE);
  await friend.setSource(";; the friend's edit");
  await friend.saved();

  await friend.page.goto(link);
  await expect(friend.page).toHaveTitle(/^sample-2 ·/);
  await friend.command("Open sample");
  await expect(friend.source).toHaveText(";; the friend's edit");
  await friend.page.goto(link.slice(0, -20));
  await expect(friend.notices).toContainText("This link was cut short");
});

test("a cart too large for a link says so and offers the file, which opens again for its source", async ({
  ide,
  page,
}) => {
  const source = `(print "</script>")\n;; ${randomBytes(60_000).toString("base64")}`;
  await ide.open({ files: { "src/main.lsp": source }, query: "paused" });
  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("too large for a link");
  const file = await ide.downloaded(() => page.getByRole("button", { name: "HTML file" }).click());
  expect(file.name).toBe("sample.html");
  await page.keyboard.press("Escape");
  await ide.drop(file);
  await expect(page).toHaveTitle(/^sample-2 ·/);
  expect(await ide.sourceText()).toBe(source);
});

test("an imported cart whose name is taken sees none of the other's saved values, unless it replaces it", async ({
  ide,
  page,
}) => {
  const importAs = async (choice: string, mark: string) => {
    await ide.drop({ name: "mode.lsp", content: `(print "${mark}")\n${SOURCE}` });
    await page.getByRole("button", { name: choice, exact: true }).click();
  };
  const log = async () => (await report(page)).log;
  await ide.open({ cart: "mode", query: "paused" });
  await importAs("Replace", "first");
  await expect.poll(log).toContain("first");
  await page.reload();
  await expect.poll(log).toEqual(["first", "seen nil"]);
  await page.evaluate(() => Promise.all([window.amberdeck.key("EVAL"), window.amberdeck.step(2)]));
  await importAs("Keep both", "second");
  await expect.poll(log).toEqual(["second", "seen nil"]);
  await importAs("Replace", "third");
  await expect.poll(log).toEqual(["third", "seen t"]);
});

test("Share gives an itch.io zip, a playtest, and a link that a phone plays", async ({
  ide,
  page,
  browser,
  devServer,
}) => {
  await ide.open({ files: { "src/main.lsp": SOURCE }, query: "paused" });
  await page.getByRole("button", { name: "Share" }).click();
  const link = devServer.url + new URL(await page.getByRole("textbox", { name: "Link" }).inputValue()).hash;
  const zip = await ide.downloaded(() => page.getByRole("button", { name: "For itch.io" }).click());
  expect(zip.name).toBe("sample-itch.zip");
  await page.getByRole("button", { name: "Playtest…" }).click();
  await page.getByRole("checkbox", { name: "knock (2 games)" }).check();
  const playtest = await ide.downloaded(() => page.getByRole("button", { name: "Export the playtest" }).click());
  expect(playtest.name).toBe("sample-playtest.html");
  await expect(page.getByRole("dialog", { name: "Share sample" })).toBeVisible();
  await page.keyboard.press("Escape");
  await ide.drop(zip);
  await expect(page).toHaveTitle(/^sample-2 ·/);

  const viewport = { width: 360, height: 560 };
  const phone = await browser.newPage({ viewport, hasTouch: true, isMobile: true, serviceWorkers: "block" });
  await phone.goto(link);
  await phone.getByRole("button", { name: "IN EVAL" }).tap();
  await expect(phone.getByRole("button", { name: "PLAY AGAIN" })).toBeVisible();
  expect((await phone.getByLabel("Deck display").boundingBox()).width).toBeCloseTo(360, 0);
  await phone.evaluate(() => window.amberdeck.step(0));
  await phone.reload();
  await expect(phone.getByRole("button", { name: "IN EVAL" })).toBeVisible();
  expect((await report(phone)).log).toEqual(["seen t"]);
  await expect(phone.evaluate(() => fetch("./icon.svg"))).rejects.toThrow("Failed to fetch");
  await phone.getByRole("link", { name: "Open in IDE" }).tap();
  await expect(phone).toHaveTitle(/^sample · Amberdeck/);
  await phone.close();
});
