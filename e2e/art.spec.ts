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

test("the tab shows the art that the game loads, and says which art it does not", async ({ ide }) => {
  const dot = (name, row) => `(defsprite ${name} (frame "${row}"))`;
  const files = {
    "cart.toml": '[cart]\nname = "sample"\nsources = ["src/z.lsp", "src/main.lsp"]\n',
    [MAIN]: dot("ship", "#..."),
    "src/old.lsp": dot("ship", "#.") + dot("wreck", "#"),
    "src/z.lsp": dot("ship", "#.."),
  };
  await ide.open({ files, query: "paused" });
  const panel = await ide.panel("Art");
  await drag(panel.getByRole("application", { name: "Pixels of ship" }), 4, [[3, 0]]);
  await expectRows(ide, "#..#");
  await expect(panel.getByRole("alert")).toHaveCount(0);
  await panel.getByRole("button", { name: "wreck" }).click();
  await expect(panel.getByRole("alert")).toContainText(
    "cannot use wreck, because src/old.lsp is not among the sources",
  );
});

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

  await button(page, "Select").click();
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

test("a tileset is edited once for its maps, which paint with it and gain scenery", async ({ ide, page }) => {
  const sprites = "(defsprite rock (box 16 16))\n(defsprite water (ring 7) (ring 3))\n";
  await ide.open({ files: { [MAIN]: `${sprites}(deftileset stone)\n(defmap cave (rows "...."))\n` }, query: "paused" });
  const expectSource = (text: string) => expect.poll(() => ide.onDisk(MAIN), { intervals: [50] }).toContain(text);
  const type = async (label: string, text: string) => {
    await page.getByLabel(label, { exact: true }).fill(text);
    await page.keyboard.press("Enter");
  };
  await button(page, "Edit tiles").click();
  await button(page, "Add").click();
  await page.getByRole("menuitem", { name: "water" }).click();
  await page.getByLabel("water is one-way").check();
  await type("Tags of water", "wet (");
  await expect(page.getByRole("alert").filter({ hasText: "cannot read that as a name" })).toBeVisible();
  await type("Tags of water", "wet, deep");
  await type("Ticks a frame of water", "6");
  await type("Scale", "4");
  await expectSource('(deftileset stone (scale 4)\n  (tile "#" water one-way (tags wet deep) (animate 6)))');
  await ide.expectAccessible();

  await button(page, "cave").click();
  await page.getByRole("tab", { name: "Scene" }).click();
  await page.getByLabel("Tileset", { exact: true }).selectOption("stone");
  await button(page, "Add scenery").click();
  await page.getByRole("menuitem", { name: "A layer of tiles" }).click();
  await type("Parallax y of Layer 1", "0");
  await page.getByLabel("Layer 1 is in front").check();
  await ide.expectAccessible();
  await page.getByRole("tab", { name: "Tiles" }).click();
  const easel = page.getByRole("application", { name: "Tiles of cave" });
  await drag(easel, 4, [[0, 0]]);
  await page.getByLabel("Paint on").selectOption("Layer 1");
  await drag(easel, 4, [[3, 0]]);
  await expectSource('(rows "#...")\n             (layer (parallax 0.5 0)\n               (rows "...#") front))');
  await page.getByLabel("water is solid").check();
  await expectSource('(tile "#" water (tags wet deep) (animate 6) solid)');

  const before = ide.onDisk(MAIN);
  await button(page, "stone").click();
  await button(page, "Take water out of the tileset").click();
  await expect(page.getByRole("dialog")).toContainText("It is painted in cave.");
  await button(page, "Take it out").click();
  await expectRows(ide, ".... ....", "(deftileset");
  await page.keyboard.press("ControlOrMeta+z");
  await expectSource(before);
  await ide.choose("Add", "New sprite");
  await page.getByRole("dialog").getByLabel("Name").fill("moss");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("application", { name: "Pixels of moss" })).toBeVisible();
  await expectSource('(tile "m" moss)');
  await page.keyboard.press("ControlOrMeta+z");
  await expectSource(before);
  expect(await page.evaluate(() => window.amberdeck.report())).toMatchObject({ error: null });
});

test("a polygon's corners, a named animation and a font are edited in place", async ({ ide, page }) => {
  await ide.open({ files: { [MAIN]: "(defsprite kite (box 8 8) (polygon 0 0 20 0 0 20))\n" }, query: "paused" });
  const expectSource = (text: string) => expect.poll(() => ide.onDisk(MAIN), { intervals: [50] }).toContain(text);
  const name = async (text: string) => {
    await page.getByRole("dialog").getByLabel("Name").fill(text);
    await page.keyboard.press("Enter");
  };
  await button(page, "Edit pixels").click();
  await button(page, "Frame 1").click();
  await button(page, "Corner 2, at 20, 0").click();
  await button(page, "Add a corner").click();
  await expect(button(page, "Corner 3, at 10, 10")).toBeFocused();
  const [origin, right] = await Promise.all([1, 2].map((n) => page.getByLabel(`Corner ${n}, at`).boundingBox()));
  await button(page, "Corner 3, at 10, 10").hover();
  await page.mouse.down();
  await page.mouse.move(right.x + right.width / 2, origin.y + origin.height / 2 + (right.x - origin.x));
  await page.mouse.up();
  await expectSource("(polygon 0 0 20 0 20 20 0 20)");
  await page.keyboard.press("ArrowLeft");
  await expectSource("(polygon 0 0 20 0 19 20 0 20)");

  await button(page, "New animation").click();
  await name("flap");
  await page.getByLabel("Frames of flap").fill("1 0 1");
  await page.getByLabel("Ticks of flap").fill("2 4 6");
  await page.keyboard.press("Enter");
  await expectSource("(animation flap (frames 1 0 1) (ticks 2 4 6))");
  await ide.expectAccessible();
  await button(page, "Delete this frame").click();
  await expectSource("(animation flap (frames 0) (ticks 4))");

  await ide.command("New font");
  await name("tiny");
  await page.getByLabel("Characters").fill("ABCé");
  await page.getByLabel("Fixed width").check();
  await button(page, "Glyph é").click();
  await drag(page.getByRole("application", { name: "Pixels of tiny-glyphs" }), 8, [[7, 7]]);
  await expectSource('".......#"))\n(deffont tiny tiny-glyphs "ABCé" (fixed))');
  await page.getByLabel("Try some text").fill("éé");
  await expect(page.getByRole("img", { name: "The text in this font" }).locator("canvas")).toHaveJSProperty(
    "width",
    18,
  );
  await ide.expectAccessible();

  await page.getByRole("navigation", { name: "Sprites and maps" }).getByText("tiny-glyphs").click();
  await button(page, "Frame 0").click();
  await button(page, "Move this frame later").click();
  await expectSource('"BACé"');
  await page.keyboard.press("ControlOrMeta+z");
  await expectSource('"ABCé"');
});
