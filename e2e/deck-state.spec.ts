import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { amberdeck, button, goToTick, report, step } from "./support/deck.ts";
import { expect, test } from "./support/index.ts";

const SCORER = `(deftunable score 100 (range 0 1000))
(defoutcome result (field n int)
  (commit (o) (add-credits 10) (save-value 'best (max (get 'n o) (saved-value 'best 0)))))
(defsurface game mode (outcome result) (command EVAL "END" (resolve 'n score)))
(defn again (o) (push-surface 'game nil again))
(defn cart-init () (again nil))`;

const opening = { files: { "src/main.lsp": SCORER }, query: "paused" };

const exported = async (ide) =>
  JSON.parse(`${(await ide.downloaded(() => button(ide.page, "Export deck state").click())).content}`);

/** Reads the stored record, or writes it. */
function record(page, put?) {
  return page.evaluate(async (value) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const store = (await done(indexedDB.open("amberdeck-deck", 1)))
      .transaction("deck", "readwrite")
      .objectStore("deck");
    return done(value ? store.put(value, "state") : store.get("state"));
  }, put);
}

async function restore(page, cause) {
  await button(page, "History of deck state").click();
  await page.getByRole("listitem").filter({ hasText: cause }).first().getByRole("button", { name: "Restore" }).click();
}

test("two tabs keep the best score, and Export gives the stored deck from any tab and tick", async ({ ide, page }) => {
  await ide.open(opening);
  await step(page, 5);
  const other = await ide.newTab();
  await (await other.panel("Tunables")).getByRole("slider", { name: "score" }).fill("900");
  await step(other.page, 1, "EVAL");
  await step(page, 5, "EVAL");
  await expect(ide.notices).toContainText("Another tab");
  await goToTick(page, 2);
  await ide.panel("Deck state");
  expect(await exported(ide)).toMatchObject({ credits: 20, carts: [{ saved: [{ key: "best", value: 900 }] }] });
});

test("two exported pages of one cart keep the count of both", async ({ context }, info) => {
  const [source, file] = ["counter.lsp", "counter.html"].map((name) => info.outputPath(name));
  const counting = "(save-value 'count (+ 1 (saved-value 'count 0)))";
  writeFileSync(
    source,
    `${SCORER.replace("(add-credits 10)", counting)} (defn cart-init () (metric 'count (saved-value 'count 0)) (again nil))`,
  );
  await amberdeck("export", source, "-o", file);
  const pages = [await context.newPage(), await context.newPage()];
  for (const page of pages) await page.goto(`${pathToFileURL(file)}?paused`).then(() => report(page));
  for (const page of [...pages, ...pages]) await step(page, 1, "EVAL");
  await pages[0].reload();
  expect((await report(pages[0])).metrics.count).toBe(4);
});

test("an edit, playing on from the past and a reset are each undone after a reload", async ({ ide, page }) => {
  await ide.open(opening);
  await step(page, 5);
  await step(page, 5, "EVAL");
  const deck = await ide.panel("Deck state");
  const stored = async () => JSON.parse(await record(page));

  await goToTick(page, 2);
  await deck.getByLabel("Handle").fill("CASE");
  await deck.getByLabel("Handle").press("Enter");
  await expect.poll(stored).toMatchObject({ handle: "CASE", credits: 10 });
  await expect(page.getByRole("slider", { name: "Timeline" })).toHaveAttribute("aria-valuemax", "10");
  await expect(deck.getByLabel("Handle")).toHaveValue("CASE");

  await step(page, 1, "CAR");
  await expect(ide.notices).toContainText("The stored deck went back with the run.");
  expect(await stored()).toMatchObject({ handle: "CASE", credits: 0 });
  await button(page, "Reset deck state").click();
  await button(page, "Reset").click();
  await expect(deck.getByLabel("Handle")).toHaveValue("OPERATOR");

  await page.reload();
  await ide.panel("Deck state");
  for (const [cause, handle, credits] of [
    ["Before a reset", "CASE", 0],
    ["Before the run went back", "CASE", 10],
    ["Before an edit", "OPERATOR", 10],
  ]) {
    await restore(page, cause);
    await expect.poll(async () => (await report(page)).deck).toMatchObject({ handle, credits });
  }

  await test.step("twenty of a kind are kept, and they push out no other kind", async () => {
    await deck.getByLabel("Handle").focus();
    for (let i = 0; i < 21; i++) await page.keyboard.type("X\n");
    await button(page, "History of deck state").click();
    await expect(page.getByText("Before an edit")).toHaveCount(20);
    await expect(page.getByText("Before a reset")).toHaveCount(1);
    await ide.expectAccessible();
  });
});

test("a damaged record is kept aside, and Reset and Import work", async ({ ide, page }) => {
  await ide.open(opening);
  await report(page);
  await record(page, '{"version": 1, "credits": 7');
  await button(page, "Restart").click();
  await button(page, "Reset it").click();
  await button(page, "Reset").click();
  await expect(ide.notices).toContainText("The damaged record is kept in its history.");
  await step(page, 1, "EVAL");
  await ide.panel("Deck state");
  const earned = await exported(ide);
  expect(earned.credits).toBe(10);

  await record(page, { not: "text" });
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Import deck state").click()]);
  const buffer = Buffer.from(JSON.stringify({ ...earned, credits: 55 }));
  await chooser.setFiles({ name: "mine.json", mimeType: "application/json", buffer });
  await expect.poll(async () => (await report(page)).deck.credits).toBe(55);
  await button(page, "History of deck state").click();
  const { content } = await ide.downloaded(() => button(page, "Download").last().click());
  expect(`${content}`).toBe('{"version": 1, "credits": 7');
});
