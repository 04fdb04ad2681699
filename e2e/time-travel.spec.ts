import { readFileSync, writeFileSync } from "node:fs";
import { amberdeck, button, colourAt, goToTick, report, step } from "./support/deck.ts";
import { expect, test } from "./support/index.ts";

const MINER = `; Größe
(deftunable gain 2 (range 1 9) "Ore from one swing")
(defsprite slab (box 100 100))
(defsfx clink (notes A4 A4 A4))
(let ore 0)
(defoutcome haul (field ore int) (commit (o) (add-credits (get 'ore o))))
(defn dig (swings)
  (dotimes (swing swings)
    (set ore (+ ore gain)))
  (metric 'ore ore))
(defsurface mine tactical
  (outcome haul)
  (command CAR "DIG" (sfx 'clink) (dig 3))
  (command EVAL "SELL" (resolve 'ore ore))
  (on-draw ()
    (draw-sprite 'slab 0 0)
    (draw-sprite 'slab 200 0)
    (draw-text ore 400 200 'scale 4)))
(defn cart-init () (push-surface 'mine))
`;

const files = { "src/main.lsp": MINER };
const oreOf = async (page) => (await report(page)).metrics.ore;

test("an edit reaches the running game and keeps its state; broken code leaves the old playing", async ({
  ide,
  page,
}) => {
  await ide.open({ files, query: "paused" });
  await step(page, 5, "CAR");
  await ide.setSource(MINER.replace("(dig 3)", "(dig 3"));
  await expect(page.getByRole("alert").filter({ hasText: "The old code is still playing" })).toContainText(
    "src/main.lsp:11:1",
  );
  await step(page, 5, "CAR");
  expect(await oreOf(page)).toBe(12);
  await ide.setSource(MINER.replace("(dig 3)", "(dig 10)").replace("'slab 200 0", "'slab 200 300"));
  await expect.poll(() => colourAt(page, 250, 350)).toEqual([0xe6, 0xa0, 0x20]);
  await step(page, 5, "CAR");
  expect(await oreOf(page)).toBe(32);

  await test.step("restart-and-replay runs the same input on the new code", async () => {
    await ide.choose("More for the display", "Restart and replay");
    await expect.poll(() => report(page)).toMatchObject({ tick: 15, metrics: { ore: 60 } });
  });

  await test.step("a slider moves a tunable, and is written back to its deftunable", async () => {
    const tunables = await ide.panel("Tunables");
    await tunables.getByRole("slider", { name: "gain" }).fill("7");
    await step(page, 1, "CAR");
    expect(await oreOf(page)).toBe(130);
    await button(page, "Write gain to its deftunable").click();
    await expect.poll(() => ide.onDisk("src/main.lsp")).toContain('; Größe\n(deftunable gain 7 (range 1 9) "Ore');
    await expect(button(page, "Write gain to its deftunable")).toBeDisabled();
    await ide.expectAccessible();
  });

  await test.step("a replay of an edited run is saved only as the present code plays it", async () => {
    await ide.choose("Replays", "Save the run as a replay");
    await page.getByRole("dialog").getByRole("button", { name: "Restart and replay" }).click();
    await expect(page.getByRole("dialog", { name: "Save the run as a replay" })).toBeVisible();
    expect(await oreOf(page)).toBe(280);
  });
});

test("the timeline is scrubbed, played on from, saved as a test and opened again, paying once", async ({
  ide,
  page,
}) => {
  await ide.open({ files, query: "paused" });
  await step(page, 100);
  await step(page, 100, "CAR");
  const middle = await report(page);
  await step(page, 100, "EVAL");
  const end = await report(page);
  const track = page.getByRole("slider", { name: "Timeline" });
  const recording = page.getByRole("region", { name: "Recording" });

  const { x, y, width } = await track.boundingBox();
  await page.mouse.move(x + width * 0.4, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.1, y + 10, { steps: 6 });
  await page.mouse.up();
  await expect(track).toHaveAttribute("aria-valuenow", /^(59|60|61)$/);
  await button(page, "Next mark").click();
  await button(page, "Next mark").click();
  await expect(recording).toContainText("haul: 6 pop mine EVAL");
  await track.press("ArrowLeft");
  await expect.poll(() => report(page)).toEqual(middle);
  await step(page, 100);
  expect(await report(page)).toEqual(end);

  await test.step("a shot and an expect are added at the cursor", async () => {
    await goToTick(page, 150);
    await ide.choose("Replays", "Save the run as a replay");
    await page.getByLabel("Expect (optional)").fill("(= ore 7)");
    await button(page, "Add to the cart").click();
    await expect(page.getByRole("dialog")).toContainText("It is nil at this tick");
    await page.getByLabel("Expect (optional)").fill("(= ore 6)");
    await page.getByLabel("Add a shot of this frame").check();
    await ide.expectAccessible();
    await button(page, "Add to the cart").click();
    await expect(ide.notices).toContainText("Saved as replays/run-1.replay");
    await expect(async () => expect(await amberdeck("test", ide.folder)).toContain("1 passed, 0 failed")).toPass();
    expect(ide.onDisk("replays/run-1.replay")).toContain(
      '(at 150 (expect (= ore 6)) (shot "run-1"))\n(at 201 (tap EVAL))',
    );
  });

  await test.step("playing on from the past pays the new outcome in place of the old", async () => {
    await button(page, "Play on from here").click();
    await expect(button(page, "Play on from here")).toBeHidden();
    await page.keyboard.press("z");
    await page.keyboard.press("Space");
    await expect.poll(async () => (await report(page)).deck.credits).toBe(12);
  });

  await test.step("an opened replay changes nothing that is stored", async () => {
    await ide.drop({
      name: "theirs.replay",
      content: "(replay 1 (deck (credits 900))) (at 2 (tap CAR)) (at 4 (tap EVAL))",
    });
    await expect(recording).toContainText("theirs.replay");
    await expect(track).toHaveText("0:01");
    await button(page, "Run").click();
    await expect.poll(() => report(page)).toMatchObject({ tick: 4, deck: { credits: 906 } });
    await expect(button(page, "Run")).toBeVisible();
    await ide.drop({ name: "bad.replay", content: "(replay 1)\n(at 2 (tap CRA))" });
    await expect(ide.notices).toContainText("bad.replay:2:7: the deck has no key CRA");
    await page.reload();
    expect((await report(page)).deck.credits).toBe(12);
  });
});

test("a range of the timeline is saved as the GIF, WAV and PNG that the command line makes", async ({
  ide,
  page,
}, info) => {
  await ide.open({ files, query: "paused" });
  await step(page, 230, "CAR");
  const made = (name) => info.outputPath(name);
  writeFileSync(made("a.replay"), "(replay 1) (at 1 (tap CAR)) (at 224)");
  await amberdeck(
    "run",
    ide.folder,
    "--replay",
    made("a.replay"),
    "--gif",
    made("a.gif"),
    "--wav",
    made("a.wav"),
    "--png",
    made("a.png"),
  );
  const save = async (format) => {
    await ide.choose("Replays", "Save a range as GIF, WAV or PNGs");
    await page.getByLabel("Format").selectOption(format);
    return ide.downloaded(() => button(page, "Save").click());
  };
  await goToTick(page, 0);
  await ide.command("Select from this tick");
  await goToTick(page, 224);
  await ide.command("Select up to this tick");
  for (const format of ["gif", "wav"]) {
    const { name, content } = await save(format);
    expect([name, content.equals(readFileSync(made(`a.${format}`)))]).toEqual([`sample-0-224.${format}`, true]);
  }
  const png = readFileSync(made("a.png"));
  expect((await ide.downloaded(() => ide.choose("Replays", "Save this frame as a PNG"))).content.equals(png)).toBe(
    true,
  );
  const { content: zip } = await save("png");
  expect([zip.includes("tick-000224.png"), zip.includes(png), zip.includes("tick-000225.png")]).toEqual([
    true,
    true,
    false,
  ]);
});

test("saving a long range shows how far it is, and can be cancelled", async ({ ide, page }) => {
  // Every frame differs, so that all of them would take minutes.
  const counter = "(defsurface s experience (on-draw () (draw-text (ticks) 0 0))) (push-surface 's)";
  await ide.open({ files: { "src/main.lsp": counter }, query: "paused" });
  await step(page, 12_000);
  let downloads = 0;
  page.on("download", () => downloads++);
  await ide.choose("Replays", "Save a range as GIF, WAV or PNGs");
  await page.getByLabel("From tick").fill("1");
  await page.getByLabel("Format").selectOption("png");
  await button(page, "Save").click();
  await expect(page.getByRole("button", { name: /^Saving… [1-9]\d?%/ })).toBeVisible();
  await button(page, "Cancel").click();
  // The worker takes calls in turn, so this one ends after the save has.
  const { name } = await ide.downloaded(() => ide.choose("Replays", "Save this frame as a PNG"));
  expect([name, downloads]).toEqual(["sample-12000.png", 1]);
});

test("the debugger stops, steps both ways and shows values, and changes no later frame", async ({ ide, page }) => {
  await ide.open({ files, query: "paused" });
  const panel = page.getByRole("tabpanel", { name: /^Debugger/ });
  const region = (name) => panel.getByRole("region", { name });
  const stopsAt = (line) => expect(region("Call stack").getByRole("button").first()).toContainText(`main.lsp:${line}`);
  await step(page, 1, "CAR");
  await step(page, 9, "EVAL");
  const undisturbed = await report(page);
  await goToTick(page, 0);

  await ide.goTo(9);
  await page.keyboard.press("Shift+F9");
  await page.getByLabel("Stop when this is true").fill("(= swing 1)");
  await page.keyboard.press("Enter");
  await button(page, "Run").click();
  await stopsAt(9);
  await expect(region("Call stack")).toContainText("mine command CAR");
  await expect(region("Locals")).toContainText("swings 3swing 1");
  await panel.getByLabel("Add a watch").fill("(do (set ore (* ore 100)) ore)");
  await page.keyboard.press("Enter");
  await expect(region("Watches")).toContainText("ore) 200");
  await ide.hover(ide.source.getByText("swings").last());
  await expect(page.getByText("In dig: swings = 3")).toBeVisible();
  await ide.expectAccessible();

  await page.keyboard.press("F10");
  await expect(region("Watches")).toContainText("ore) 400");
  await page.keyboard.press("F7");
  await page.keyboard.press("F7");
  await expect(region("Locals")).toContainText("swing 0");
  await expect(region("Watches")).toContainText("ore) 0");

  await test.step("a breakpoint in on-draw shows the frame as painted so far", async () => {
    await button(page, "Remove src/main.lsp:9").click();
    // Monaco replaces a line's elements when its marks change, so the line is found and measured in one go.
    const top = await ide.source.evaluate(
      (lines) => [...lines.children].find((line) => /slab\s200/.test(line.textContent)).getBoundingClientRect().top,
    );
    await page.mouse.click((await page.locator(".glyph-margin").first().boundingBox()).x + 8, top + 5);
    await expect(region("Breakpoints")).toContainText("src/main.lsp:17");
    await button(page, "Continue").click();
    await stopsAt(17);
    expect([await colourAt(page, 50, 50), await colourAt(page, 250, 50)]).toEqual([
      [0xe6, 0xa0, 0x20],
      [0, 0, 0],
    ]);
  });

  await ide.command("Remove all breakpoints");
  await step(page, 10);
  expect(await report(page)).toEqual(undisturbed);

  await test.step("a click on a pixel goes to the call that drew it", async () => {
    await goToTick(page, 1);
    const { width } = await ide.display.boundingBox();
    await ide.display.click({ position: { x: width * 0.05, y: width * 0.05 } });
    await expect(page.getByText("Line 16, column 5")).toBeVisible();
  });

  await test.step("a breakpoint moves with its line", async () => {
    await page.keyboard.press("F9");
    await expect(region("Breakpoints")).toContainText("src/main.lsp:16");
    await ide.goTo(1);
    await ide.paste("\n\n");
    await expect(region("Breakpoints")).toContainText("src/main.lsp:18");
    await step(page, 1, "CAR");
    await stopsAt(18);
  });
  await page.reload();
  expect((await report(page)).deck.credits).toBe(6);
});

test("the debugger opens at an error with its locals, and a mended cart plays on", async ({ ide, page }) => {
  await ide.open({ files: { "src/main.lsp": MINER.replace("(+ ore gain)", "(+ ore (if (< swing 2) gain 'rock))") } });
  await step(page, 5);
  await step(page, 1, "CAR");
  const panel = page.getByRole("tabpanel", { name: /^Debugger/ });
  await expect(panel.getByRole("region", { name: "Locals" })).toContainText("swing 2");
  const { tick } = await report(page);
  await button(page, "Go to just before").click();
  await expect.poll(() => report(page)).toMatchObject({ tick: tick - 1, error: null });
  await button(page, "Run").click();
  await expect(panel).toContainText(`Error in tick ${tick}`);
  await ide.setSource(MINER);
  await expect.poll(async () => (await report(page)).tick).toBeGreaterThan(tick + 2);
  expect(await oreOf(page)).toBe(6);
});
