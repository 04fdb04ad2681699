import { decodeRgba } from "@amberdeck/emulator/cart";
import type { Locator } from "@playwright/test";
import { button } from "./support/deck.ts";
import { expect, test } from "./support/index.ts";

const MAIN = "src/main.lsp";

const SHIP = `(defsprite ship
  (frame "...." ; nose
         "...."
         "...."
         "...."))
`;

const CAVE = `(defsprite rock (box 16 16))
(defsprite water (ring 7))
(defmap cave (tile-size 16 16)
  (tile "#" rock solid)
  (rows "####"
        "#..#"
        "####"))
`;

/** Presses at the first cell and lets go at the last, on a picture that is `columns` wide. */
async function drag(easel: Locator, columns: number, cells: number[][], button: "left" | "right" = "left") {
  const { mouse } = easel.page();
  await expect(easel).toBeVisible();
  const { x, y, width } = await easel.boundingBox();
  for (const [i, [col, row]] of cells.entries()) {
    await mouse.move(x + ((col + 0.5) * width) / columns, y + ((row + 0.5) * width) / columns);
    if (i === 0) await mouse.down({ button });
  }
  await mouse.up({ button });
}

/** Waits until the strings after `from` in the saved source are these. */
function expectRows(ide, rows: string, from = "(frame") {
  const saved = () => {
    const text = ide.onDisk(MAIN);
    return Array.from(text.slice(text.indexOf(from)).matchAll(/"(.*?)"/g), (found) => found[1]).join(" ");
  };
  return expect.poll(saved, { intervals: [50] }).toBe(rows);
}

test("the pixel editor paints into the source, and shares the editor's undo", async ({ ide, page }) => {
  await ide.open({ files: { [MAIN]: SHIP }, query: "paused" });
  await button(page, "Edit pixels").click();
  const easel = page.getByRole("application", { name: "Pixels of ship" });

  await drag(easel, 4, [
    [0, 0],
    [3, 0],
  ]);
  await expectRows(ide, "#### .... .... ....");
  await drag(easel, 4, [[3, 0]], "right");
  await button(page, "Line").click();
  await drag(easel, 4, [
    [0, 1],
    [3, 1],
    [2, 3],
  ]);
  await expectRows(ide, "###. #... .#.. ..#.");
  await page.keyboard.press("f");
  await button(page, "Black").click();
  await drag(easel, 4, [[0, 3]]);
  await expectRows(ide, "###. #... o#.. oo#.");
  await button(page, "Flip left to right").click();
  await expectRows(ide, ".### ...# ..#o .#oo");

  await button(page, "Select and move").click();
  await drag(easel, 4, [
    [1, 0],
    [3, 0],
  ]);
  await drag(easel, 4, [
    [2, 0],
    [1, 1],
  ]);
  await expectRows(ide, ".... #### ..#o .#oo");
  await page.keyboard.press("ControlOrMeta+z");
  await expectRows(ide, ".### ...# ..#o .#oo");
  await ide.expectAccessible();

  await ide.panel("Code");
  await ide.focusEditor();
  await page.keyboard.press("ControlOrMeta+z");
  await expectRows(ide, "###. #... o#.. oo#.");
  expect(ide.onDisk(MAIN)).toContain('"###." ; nose');
});

test("a painted pixel and a painted tile show in the running game, which keeps its state", async ({ ide, page }) => {
  const game = `(let presses 0)
(defsurface s tactical (on-enter (args) (set-scene 'cave)) (command EVAL "GO" (set presses (+ presses 1)))
  (on-draw () (draw-sprite 'ship (* 200 presses) 0 'scale 16)))
(defn cart-init () (push-surface 's))`;
  await ide.open({ files: { [MAIN]: SHIP + CAVE + game } });
  await button(page, "Edit pixels").first().click();
  await page.evaluate(() => window.amberdeck.key("EVAL", "tap"));
  const isLit = async (x: number, y: number) => {
    const png = await page.evaluate(async () => [...(await window.amberdeck.png())]);
    const { rgba } = await decodeRgba("frame.png", Uint8Array.from(png));
    return rgba[((y + 8) * 1024 + x) * 4] > 0;
  };
  expect([await isLit(224, 40), await isLit(24, 24)]).toEqual([false, false]);
  await drag(page.getByRole("application", { name: "Pixels of ship" }), 4, [[1, 2]]);
  await expect.poll(() => isLit(224, 40)).toBe(true);
  await button(page, "cave").click();
  await drag(page.getByRole("application", { name: "Tiles of cave" }), 4, [[1, 1]]);
  await expect.poll(() => isLit(24, 24)).toBe(true);
});

test("a new sprite is sized, drawn by keys and animated, over an onion skin", async ({ ide, page }) => {
  await ide.open({ files: { [MAIN]: "; empty\n" }, query: "paused" });
  await expect(await ide.panel("Art")).toContainText("This cart has no art yet");
  await ide.command("New sprite");
  await page.getByRole("dialog").getByLabel("Name").fill("spark");
  await page.keyboard.press("Enter");
  for (const [field, size] of [
    ["Width", "2"],
    ["Height", "1"],
  ]) {
    await page.getByLabel(field, { exact: true }).fill(size);
    await page.keyboard.press("Enter");
  }
  const easel = page.getByRole("application", { name: "Pixels of spark" });
  await easel.press("Space");
  await button(page, "Add an empty frame").click();
  await easel.press("ArrowRight");
  await easel.press("Space");
  await expectRows(ide, "#. .#");

  /** Which of a canvas's two pixels are lit. */
  const lit = (canvas: Locator) =>
    canvas.evaluate((it: HTMLCanvasElement) => {
      const { data } = it.getContext("2d").getImageData(0, 0, 2, 1);
      return [data[0], data[4]].map((red) => (red ? "#" : ".")).join("");
    });
  expect(await lit(easel.locator(".art-onion canvas"))).toBe("#.");
  await button(page, "Onion skin").click();
  await expect(easel.locator("canvas")).toHaveCount(1);
  const preview = page.getByRole("img", { name: "Preview" }).locator("canvas");
  for (const frame of ["#.", ".#"]) await expect.poll(() => lit(preview), { intervals: [40] }).toBe(frame);

  await button(page, "Move this frame earlier").click();
  await expectRows(ide, ".# #.");
  await button(page, "Delete this frame").click();
  await expectRows(ide, "#.");
});

test("the tile painter writes rows, tiles and objects into the source", async ({ ide, page }) => {
  await ide.open({ files: { [MAIN]: CAVE }, query: "paused" });
  await button(page, "Paint tiles").click();
  const easel = page.getByRole("application", { name: "Tiles of cave" });
  await drag(easel, 4, [[3, 1]], "right");
  await button(page, "Add").click();
  await page.getByRole("menuitem", { name: "water" }).click();
  await page.getByLabel("water is solid").check();
  await drag(easel, 4, [[1, 1]]);
  await button(page, "Add").click();
  await page.getByRole("menuitem", { name: "An object" }).click();
  await page.getByRole("dialog").getByLabel("Name").fill("sentry");
  await page.keyboard.press("Enter");
  await expect(button(page, "sentry")).toHaveAttribute("aria-pressed", "true");
  await drag(easel, 4, [[2, 1]]);
  await expectRows(ide, "#### #wS. ####", "(rows");
  expect(ide.onDisk(MAIN)).toContain('  (tile "w" water solid)\n  (object "S" sentry)\n  (rows');
  await button(page, "Undo").click();
  await expectRows(ide, "#### #w.. ####", "(rows");
  await page.getByLabel("Columns").fill("2000");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert").filter({ hasText: "2000 is too high: the most is 1024." })).toBeVisible();
  await expect(page.getByLabel("Columns")).toHaveValue("2000");
  await ide.expectAccessible();
});

test("the editor previews a sprite on hover, and types a glyph from the picker", async ({ ide, page }) => {
  await ide.open({ files: { [MAIN]: `(print "" )\n(sprite-width 'water)\n${CAVE.trimEnd()}` }, query: "paused" });
  // The buttons come last, and move the lines.
  await expect(button(page, "Paint tiles")).toBeVisible();
  await ide.hover(ide.source.getByText(/^'?water$/).first());
  await expect(page.getByRole("img", { name: "Sprite preview" })).toBeVisible();
  await expect(page.getByText("15 × 15", { exact: true })).toBeVisible();

  await ide.goTo(1, 9);
  await ide.command("Insert a glyph");
  await expect(page.getByRole("dialog", { name: "Glyphs" })).toBeVisible();
  await ide.expectAccessible();
  await button(page, "λ 0D").click();
  await expect(ide.source).toContainText("λ");
  await ide.goTo(1, 12);
  await page.keyboard.press("ControlOrMeta+Shift+G");
  await button(page, "♥ 03").focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect.poll(() => ide.onDisk(MAIN).split("\n")[0]).toBe('(print "λ" (char->string 19))');
});

test("a sound plays from the button above it, and music loops until it is stopped", async ({ ide, page }) => {
  // Notes the pitch of each piece that is played, from its zero crossings in a quarter of a second.
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.pitches = [];
    AudioBufferSourceNode.prototype.start = function (when) {
      const wave = this.buffer.getChannelData(0).subarray(4410, 15_435);
      window.pitches.push(4 * wave.filter((sample, i) => sample > 0 && wave[i - 1] <= 0).length);
      start.call(this, when);
    };
  });
  const source = `(let beat (* 2 5))\n(defsfx beep (speed beat) (notes A4))\n(defmusic hum (speed 10) (channel 0 A3 _))\n(defsfx bad (notes H9))\n`;
  await ide.open({ files: { [MAIN]: source }, query: "paused" });
  const lenses = page.locator(".codelens-decoration").getByRole("button");
  const pitches = async () => (await page.evaluate(() => window.pitches)).map((hz) => Math.round(hz / 10) * 10);

  await lenses.nth(0).click();
  await expect.poll(pitches).toEqual([440]);
  await expect(lenses).toHaveText([/Play/, /Play/, /Play/]);
  await lenses.nth(1).click();
  await expect.poll(async () => (await pitches()).slice(0, 4)).toEqual([440, 220, 220, 220]);
  await lenses.filter({ hasText: "Stop" }).click();
  await expect(lenses).toHaveText([/Play/, /Play/, /Play/]);
  await lenses.nth(2).click();
  await expect(ide.notices).toContainText("H9 is not a note");
});
