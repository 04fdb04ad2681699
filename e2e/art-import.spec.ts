import { existsSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { aseprite, cel, layer, tags } from "../packages/emulator/src/cart/testing/aseprite.ts";
import { drawn } from "../packages/emulator/src/cart/testing/png.ts";
import { expect, test } from "./support/index.ts";

const TILED = "packages/emulator/src/cart/tiled/fixtures";
const MANIFEST = '# my game\n[cart]\nname = "sample" # keys the saves\n';
const FILES = { "cart.toml": MANIFEST, "src/main.lsp": "nil\n" };
const WHITE = [255, 255, 255, 255];
const COLOURS = { "#": WHITE, o: [0, 0, 0, 255], ".": [0, 0, 0, 0], g: [100, 100, 100, 255] };

function previewed(within: Locator): Promise<string> {
  return within
    .getByRole("img", { name: "1-bit preview" })
    .locator("canvas")
    .evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, 1);
      return Array.from({ length: canvas.width }, (_, i) => (data[4 * i] ? "#" : data[4 * i + 3] ? "o" : ".")).join("");
    });
}

test("a dropped PNG or Aseprite file is previewed in 1 bit, and joins cart.toml with its comments kept", async ({
  ide,
  page,
}) => {
  await ide.open({ files: FILES, query: "paused" });
  await ide.drop({ name: "My Ship.PNG", content: drawn(["#o..gggg"], COLOURS) });
  const dialog = page.getByRole("dialog");
  await expect.poll(() => previewed(dialog)).toBe("#o..oooo");
  await dialog.getByLabel("Dither").check();
  await expect.poll(() => previewed(dialog)).toBe("#o..#o#o");
  await dialog.getByLabel("Invert").check();
  await expect.poll(() => previewed(dialog)).toBe("o#..o#o#");

  const add = dialog.getByRole("button", { name: "Add to the cart" });
  await dialog.getByLabel("Frame width").fill("3");
  await page.keyboard.press("Enter");
  await expect(dialog.getByRole("alert")).toContainText("not a whole number of 3 x 1 frames");
  await expect(add).toBeDisabled();
  await dialog.getByLabel("Frame width").fill("4");
  await page.keyboard.press("Enter");
  await expect(dialog).toContainText("2 frames of 4 × 1");
  await dialog.getByLabel("Frame width").fill("2.5");
  await add.click();
  await expect(dialog.getByRole("alert")).toHaveText("2.5 is not a whole number.");
  await ide.expectAccessible();
  await page.keyboard.press("Escape");
  await add.click();
  const entry = (options: string) =>
    `${MANIFEST}\n[sprites]\nmy-ship = {file = "assets/My Ship.PNG", frame = [4, 1], ${options}}\n`;
  await expect.poll(() => ide.onDisk("cart.toml")).toBe(entry("invert = true, dither = true"));

  await page.getByRole("tabpanel", { name: "Art" }).getByLabel("Dither").uncheck();
  await expect.poll(() => ide.onDisk("cart.toml")).toBe(entry("invert = true"));

  await ide.drop({
    name: "probe.aseprite",
    content: aseprite(2, 1, [[layer("a"), tags(["walk", 0, 1]), cel(0, [[WHITE]])], [cel(0, [[WHITE]], { x: 1 })]]),
  });
  await expect(dialog).toContainText("2 frames of 2 × 1");
  await expect(dialog.getByRole("img", { name: "The animation walk" })).toBeVisible();
  await add.click();
  await expect.poll(() => ide.onDisk("cart.toml")).toBe(`${entry("invert = true")}probe = "assets/probe.aseprite"\n`);

  await ide.drop({ name: "broken.png", content: "not a picture" });
  await expect(dialog.getByRole("alert")).toContainText("PNG");
  await expect(add).toBeDisabled();
});

test("a dropped Tiled map asks for the files it lacks, and puts each where it looks for it", async ({ ide, page }) => {
  await ide.open({ files: FILES, query: "paused" });
  await ide.drop(`${TILED}/csv.tmx`, `${TILED}/tilesets/walls.xml`, `${TILED}/rendered.png`);
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("alert")).toContainText("sheet.png");
  await ide.dropOn(dialog, `${TILED}/tilesets/sheet.png`);
  await expect(dialog.getByRole("alert")).toContainText("mast.png");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    dialog.getByRole("button", { name: "Choose files" }).click(),
  ]);
  await chooser.setFiles(`${TILED}/tilesets/mast.png`);
  await expect(dialog).toContainText("8 × 3 tiles of 4 × 4, 2 layers");
  await expect.poll(() => previewed(dialog)).toMatch(/^[#o]{32}$/);
  await dialog.getByLabel("Name").fill("cave");
  await page.keyboard.press("Enter");

  await expect.poll(() => ide.onDisk("cart.toml")).toBe(`${MANIFEST}\n[maps]\ncave = "assets/csv.tmx"\n`);
  const paths = ["csv.tmx", "tilesets/walls.xml", "tilesets/sheet.png", "tilesets/mast.png", "rendered.png"];
  await expect
    .poll(() => paths.filter((path) => existsSync(`${ide.folder}/assets/${path}`)))
    .toEqual(paths.slice(0, 4));

  // The picture that came with the map, and that the map does not use, is offered as a sprite.
  await expect(dialog).toContainText("Import rendered.png");
  await dialog.getByRole("button", { name: "Add to the cart" }).click();
  await expect.poll(() => ide.onDisk("cart.toml")).toContain('rendered = "assets/rendered.png"');
  await expect(page.getByRole("navigation", { name: "Sprites and maps" })).toContainText("cave");
});

test("a map named .json with its image at ../../ is taken, and so is that image repainted, as one step of undo", async ({
  ide,
  page,
}) => {
  const tileset = { firstgid: 1, name: "t", image: "../../art/tiles.png", tilewidth: 2, tileheight: 1 };
  const layers = [{ type: "tilelayer", name: "a", width: 1, height: 1, data: [1] }];
  const map = {
    orientation: "orthogonal",
    width: 1,
    height: 1,
    tilewidth: 2,
    tileheight: 1,
    layers,
    tilesets: [tileset],
  };
  await ide.open({ files: FILES, query: "paused" });
  await ide.drop(
    { name: "dock.json", content: JSON.stringify(map) },
    { name: "tiles.png", content: drawn(["#o"], COLOURS) },
  );
  await page.getByRole("button", { name: "Add to the cart" }).click();
  const art = page.getByRole("tabpanel", { name: "Art" });
  await expect.poll(() => previewed(art)).toBe("#o");
  await expect.poll(() => ide.onDisk("assets/dock.json")).toContain('"image":"tiles.png"');

  await ide.drop({ name: "tiles.png", content: drawn(["o#"], COLOURS) });
  await expect(page.getByRole("dialog")).toContainText("This replaces assets/tiles.png");
  await page.getByRole("button", { name: "Replace the tiles" }).click();
  await expect.poll(() => previewed(art)).toBe("o#");
  expect(ide.onDisk("cart.toml")).not.toContain("[sprites]");
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(() => previewed(art)).toBe("#o");
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(() => [ide.onDisk("cart.toml"), ide.onDisk("assets/tiles.png")]).toEqual([MANIFEST, undefined]);
});

test("a map's tile objects are drawn once its box is ticked", async ({ ide, page }) => {
  const map = `<map width="1" height="1" tilewidth="2" tileheight="1"><objectgroup><object gid="1" y="1"/></objectgroup>
    <tileset firstgid="1" tilewidth="2" tileheight="1"><image source="tree.png"/></tileset></map>`;
  await ide.open({ files: FILES, query: "paused" });
  await ide.drop({ name: "wood.tmx", content: map }, { name: "tree.png", content: drawn(["#o"], COLOURS) });
  const dialog = page.getByRole("dialog");
  await expect.poll(() => previewed(dialog)).toBe("oo");
  await dialog.getByLabel("Draw its tile objects").check();
  await expect.poll(() => previewed(dialog)).toBe("#o");
  await dialog.getByRole("button", { name: "Add to the cart" }).click();
  await expect.poll(() => ide.onDisk("cart.toml")).toContain('wood = {file = "assets/wood.tmx", draw-objects = true}');
  await page.getByRole("tabpanel", { name: "Art" }).getByLabel("Draw its tile objects").click();
  await expect.poll(() => ide.onDisk("cart.toml")).toContain('wood = "assets/wood.tmx"');
});

test("a map comes with its template and its image layer, at a scale, and its layers are previewed", async ({
  ide,
  page,
}) => {
  const map = `<map width="1" height="1" tilewidth="2" tileheight="1">
    <imagelayer name="sky" parallaxx="0.5"><image source="../../sky.png"/></imagelayer>
    <objectgroup><object template="../../parts/coin.tx"/></objectgroup></map>`;
  await ide.open({ files: FILES, query: "paused" });
  await ide.drop({ name: "dock.tmx", content: map }, { name: "sky.png", content: drawn(["#o"], COLOURS) });
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("alert")).toContainText("coin.tx");
  await ide.dropOn(dialog, { name: "coin.tx", content: '<template><object name="coin"/></template>' });
  await expect.poll(() => previewed(dialog)).toBe("#o");
  await dialog.getByLabel("an image; parallax 0.5, 1").uncheck();
  await expect.poll(() => previewed(dialog)).toBe("oo");
  await dialog.getByLabel("Look through the camera").check();
  await expect(dialog.getByRole("img", { name: "The camera's view" })).toBeVisible();
  await ide.expectAccessible();
  await dialog.getByLabel("Scale").fill("4");
  await page.keyboard.press("Enter");
  await dialog.getByRole("button", { name: "Add to the cart" }).click();
  await expect.poll(() => ide.onDisk("cart.toml")).toContain('dock = {file = "assets/dock.tmx", scale = 4}');
  await expect.poll(() => ide.onDisk("assets/coin.tx")).toContain("<template>");
  await page.getByRole("tabpanel", { name: "Art" }).getByLabel("Scale").fill("1");
  await page.keyboard.press("Enter");
  await expect.poll(() => ide.onDisk("cart.toml")).toContain('dock = "assets/dock.tmx"');
});
