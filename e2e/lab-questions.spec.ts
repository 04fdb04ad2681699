import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { unpackZip } from "../packages/emulator/src/cart/archive.ts";
import { seedWithWind, WALL, windOf } from "../packages/lab/src/playtest/testing/wall.ts";
import { button, report, step } from "./support/deck.ts";
import { expect, IdePage, test } from "./support/index.ts";
import { LabPage } from "./support/lab.ts";

async function openLab(ide, source) {
  await ide.open({ files: { "src/main.lsp": source }, query: "paused" });
  const lab = new LabPage(ide.page);
  await ide.view("Balance");
  await lab.start("north-face");
  await lab.button("random").click();
  return lab;
}

test("a designer filters the seeds, follows a lost game to its losing move, and keeps the seeds as a scenario", async ({
  ide,
  page,
}) => {
  const lab = await openLab(ide, WALL);
  await lab.ask("seeds");
  await lab.button("How they play").click();
  await expect(lab.panel.getByRole("definition").first()).toHaveText("Always rushes.");
  await lab.button("How they play").click();
  await lab.type({ "Games each": 30 });
  await lab.play();
  await lab.pick("Result of hasty", "hasty loses");
  await lab.pick("Result of steady", "steady just wins");
  const close = Array.from({ length: 30 }, (_, i) => i + 1).filter((seed) => [4, 5].includes(windOf(seed)));
  await expect(lab.results.getByRole("listitem")).toHaveText(close.map((seed) => new RegExp(`Seed ${seed}close`)));
  const row = lab.results.getByRole("listitem", { name: `north-face, seed ${seedWithWind(4)}`, exact: true });
  await expect(row.getByRole("img")).toHaveJSProperty("naturalWidth", 1024);
  await ide.expectAccessible();

  await row.getByRole("button", { name: /^hasty lost/ }).click();
  await lab.button("Turn by turn").click();
  await expect(lab.region("Turn by turn").getByRole("listitem")).toHaveText([
    /RUSH +tick \d+ strain 0 → 4/,
    /RUSH +tick \d+ strain 4 → 8/,
    /RUSH The losing move +tick \d+ strain 8 → 12/,
    /GO ON/,
  ]);
  await expect(lab.region("Turn by turn").getByRole("status")).toContainText("Lost by CAR");
  await lab.button("Back to the results").click();

  await lab.button("Star these").click();
  await lab.button(/^Keep the starred/).click();
  await button(page, "Write it into the cart").click();
  const written = `(defscenario north-face-starred\n  (surface wall)\n  (seeds ${close.join(" ")}))`;
  await expect.poll(() => ide.onDisk("src/main.lsp")).toBe(`${WALL}\n${written}\n`);
  await button(page, "Pick it").click();
  await expect(lab.button(`Simulate ${2 * close.length} games`)).toBeVisible();
  await ide.command("Undo the last change");
  await expect(ide.source).toBeVisible();
  await ide.view("Balance");
  await expect(lab.panel).toContainText("On the whole cart, since it no longer has north-face-starred");
});

test("a scenario goes out as a page, is played with a comment, and comes back as a report", async ({
  ide,
  page,
}, info) => {
  const seeds = `(seeds ${seedWithWind(4)} ${seedWithWind(1)})`;
  const lab = await openLab(ide, WALL.replace("(surface wall))", `(surface wall) ${seeds})`));
  await lab.ask("people");
  await lab.type({ "Value of rope": 30 });
  await lab.button("Export for people").click();
  await page.getByRole("menuitem", { name: /^north-face/ }).click();
  await expect(page.getByRole("dialog")).toContainText("does not have these values: rope = 30");
  const exported = await ide.downloaded(() => button(page, "Export without them").click());
  writeFileSync(info.outputPath(exported.name), exported.content);

  const tester = await page.context().newPage();
  await tester.goto(`${pathToFileURL(info.outputPath(exported.name))}?paused`);
  await tester.getByLabel("Your name").fill("Ada");
  await button(tester, "Start").click();
  await step(tester, 20);
  await step(tester, 20, "CAR");
  await button(tester, "Give up").click();
  await button(tester, "Give up this game").click();
  await step(tester, 10);
  for (const key of ["CDR", "CDR"]) await step(tester, 10, key);
  await button(tester, "Comment").click();
  await tester.getByRole("textbox", { name: "Comment" }).fill("The wind is <b>calm");
  await button(tester, "Pin it").click();
  await step(tester, 10, "CDR");
  const [saved] = await Promise.all([tester.waitForEvent("download"), button(tester, "Save file").click()]);
  await saved.saveAs(info.outputPath(saved.suggestedFilename()));
  await tester.close();

  await ide.view("Make");
  await ide.drop(info.outputPath(saved.suggestedFilename()));
  await expect(lab.results.getByRole("status")).toContainText("1 file · 6 games");
  await expect(lab.run("people")).toContainText(/2 games, 1 given up\s*50.0%/);
  await expect(lab.region("Board by board").getByRole("listitem")).toHaveText([
    /Ada gave up.*hasty lost.*steady (just )?won/,
    /Ada won.*hasty won.*steady won/,
  ]);
  await expect(lab.region("Comments")).toContainText("The wind is <b>calm");
  await lab.button(/^Ada, north-face, seed \d+, tick 30$/).click();
  const notes = page.getByRole("region", { name: "The player's thinking and comments" });
  await expect(notes).toContainText(/The wind is <b>calmThought for [\d.]+ s before the next move/);
  expect((await report(page)).tick).toBe(30);
  await ide.expectAccessible();

  const zip = await ide.downloaded(() => lab.download(/^Report/));
  const html = new TextDecoder().decode((await unpackZip(zip.content, zip.name)).get("report.html"));
  expect(html).toContain("<dd>The wind is &#60;b&#62;calm</dd>");
});

test("stars from two tabs become the seeds of the scenario, and the whole cart plays once that has gone", async ({
  ide,
  page,
}) => {
  const savedOnWindows = (text) => text.replaceAll("\n", "\r\n");
  const lab = await openLab(ide, savedOnWindows(WALL));
  await lab.ask("seeds");
  await lab.type({ "Games each": 3 });
  await lab.play();
  const other = new IdePage(await page.context().newPage());
  await other.page.goto(page.url());
  await other.view("Balance");
  const star = ({ results }, i) => results.getByRole("button", { name: "Star", exact: true }).nth(i).click();
  await star(new LabPage(other.page), 2);
  await star(lab, 0);
  await other.page.close();
  await page.reload();
  await expect(lab.button("2 starred")).toBeVisible();

  await lab.button(/^Keep the starred/).click();
  await page.getByLabel("Its name").fill("north-face");
  await button(page, "Write it into the cart").click();
  await button(page, "Change it").click();
  const written = WALL.replace("(surface wall))", "(surface wall)\n  (seeds 1 3))");
  await expect.poll(() => ide.onDisk("src/main.lsp")).toBe(savedOnWindows(written));

  await ide.view("Make");
  const mission = '(defmission ascent (goal top primary "TOP") (phase up wall))';
  await ide.setSource(WALL.replace("north-face", "south-face") + mission);
  await expect.poll(() => ide.onDisk("src/main.lsp")).toContain("south-face");
  await page.reload();
  await expect(ide.notices).toContainText("The whole cart is played");
  await expect(button(page, "Start: Whole cart")).toBeVisible();

  await lab.start("ascent");
  await ide.setSource(WALL);
  await expect.poll(() => ide.onDisk("src/main.lsp")).not.toContain("ascent");
  await page.reload();
  await expect(ide.notices).toContainText("it no longer has ascent");
  await expect(button(page, "Start: Whole cart")).toBeVisible();
});
