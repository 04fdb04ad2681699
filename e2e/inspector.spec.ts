import { readFileSync } from "node:fs";
import { button, report, sampleCart, step } from "./support/deck.ts";
import { expect, test } from "./support/index.ts";

const HEIST = readFileSync(`${sampleCart("heist")}/src/main.lsp`, "utf8");

test("the inspector follows a mission, and the REPL reaches into it", async ({ ide, page }) => {
  const more = `(let crew (list (list (cons 'name "Molly")))) (cell-print 0 0 1 0 "X") (defbot thief (surface) 'EVAL)`;
  await ide.open({ files: { "src/main.lsp": HEIST + more }, query: "paused" });
  await step(page, 12, "EVAL");
  const inspector = await ide.panel("Inspector");
  const card = (name) => inspector.getByRole("region", { name, exact: true });
  await expect(card("Surface stack")).toContainText("getaway experienceroot mode");
  await expect(card("Mission")).toContainText("1. breach door · resolved2. escape getaway · nowescrow 300 credits");
  await expect(card("Goals")).toContainText("crack primary · done");
  await expect(card("Tasks and timers")).toContainText("hunt every 10 · in 8");
  await expect(card("Schema vault")).toContainText("open bool");
  await expect(card("Dropped chrome writes")).toContainText("1 aimed outside");
  await ide.expectAccessible();

  const output = await ide.panel("Console");
  const repl = output.getByRole("textbox", { name: "REPL" });
  await repl.fill("(emit 'ping (+ heat");
  await repl.press("Enter");
  await repl.pressSequentially("41)) (set heat 3) heat\n");
  await expect(output.getByText("3", { exact: true })).toBeVisible();
  await repl.press("ArrowUp");
  await expect(repl).toHaveValue(/^\(emit 'ping/);
  await step(page, 1);
  await expect((await ide.panel("Events")).getByRole("row", { name: /event ping 42/ })).toBeVisible();

  const globals = await ide.panel("Globals");
  await expect(globals).toContainText("heat 3");
  await globals.getByRole("button", { name: /^crew/ }).click();
  await globals.getByRole("button", { name: /^0/ }).click();
  await expect(globals).toContainText('name "Molly"');

  await test.step("any surface starts alone, and a bot can play it", async () => {
    await button(page, "Start: Whole cart").click();
    await page.getByRole("menuitemcheckbox", { name: "door" }).click();
    await expect.poll(() => report(page)).toMatchObject({ tick: 0, goals: {}, stack: [{}, { name: "door" }] });
    await button(page, "Player: You").click();
    await page.getByRole("menuitemcheckbox", { name: "thief" }).click();
    await expect((await ide.panel("Outcomes")).getByRole("row", { name: /door vault open t/ }).first()).toBeVisible();
  });
});

test("deck state is edited, exported, reset and imported, and two tabs' earnings are both kept", async ({
  ide,
  page,
}) => {
  await ide.open({ folder: sampleCart("heist"), query: "paused" });
  const deck = await ide.panel("Deck state");
  const credits = deck.getByLabel("Credits");
  await credits.fill("1.5");
  await credits.press("Enter");
  await expect(credits).toHaveAttribute("aria-invalid", "true");
  await credits.fill("50");
  await credits.press("Enter");
  await expect.poll(async () => (await report(page)).deck.credits).toBe(50);

  const other = await ide.newTab();
  await step(other.page, 30, "EVAL");
  await step(page, 30, "EVAL");
  await expect(ide.notices).toContainText("Another tab");
  await expect(await ide.panel("Outcomes")).toContainText("success: the escrow is paidcredits 50 → 350");
  await ide.panel("Deck state");
  await other.page.close();
  await button(page, "Restart").click();
  await expect(credits).toHaveValue("650");
  await expect(deck).toContainText("vault 2 stored");

  const { content } = await ide.downloaded(() => button(page, "Export deck state").click());
  expect(JSON.parse(`${content}`)).toMatchObject({ version: 1, credits: 650 });
  await button(page, "Reset deck state").click();
  await button(page, "Reset").click();
  await expect(credits).toHaveValue("0");

  const importDeck = async (buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Import deck state").click()]);
    await chooser.setFiles({ name: "mine.json", mimeType: "application/json", buffer });
  };
  await importDeck(Buffer.from('{"version": 2}'));
  await expect(ide.notices).toContainText("mine.json: this deck state has version 2");
  await importDeck(content);
  await expect(credits).toHaveValue("650");
  await page.reload();
  expect((await report(page)).deck.credits).toBe(650);
});

test("a stored deck from a newer version is left as it is", async ({ ide, page }) => {
  const stored = (text?) =>
    page.evaluate(async (put) => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const store = (await done(indexedDB.open("amberdeck-deck"))).transaction("deck", "readwrite").objectStore("deck");
      return done(put ? store.put(put, "state") : store.get("state"));
    }, text);
  await ide.open({ folder: sampleCart("heist"), query: "paused" });
  await report(page);
  await stored('{"version":99}');
  await button(page, "Restart").click();
  await step(page, 30, "EVAL");
  await expect(ide.notices).toContainText("from a newer Amberdeck");
  expect([(await report(page)).deck.credits, await stored()]).toEqual([300, '{"version":99}']);
});
