// The fixtures were written by Tiled 1.8.2 (`tiled --export-map`), and rendered.png by its tmxrasterizer.
// The XML tileset is not named .tsx, which TypeScript would take for its own.
import { deflateSync } from "node:zlib";
import { SOLID } from "@amberdeck/runtime/maps";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { decodeMap, decodeSprite } from "../index.ts";
import { damaged, FUZZ, filesIn, filesOf, refusal, rowsOf } from "../testing/files.ts";

const FILES = filesIn(new URL("fixtures", import.meta.url));
const MAPS = [...FILES.keys()].filter((path) => /\.tm[jx]$/.test(path));

function withFiles(changed) {
  return new Map([...FILES, ...filesOf(changed)]);
}

function edited(path, from, to, map = path) {
  const text = new TextDecoder().decode(FILES.get(path));
  expect(text).toMatch(from);
  return decodeMap(map, withFiles({ [path]: text.replace(from, to) }));
}

function paint(map) {
  const [width, height] = [map.cols * map.tileWidth, map.rows * map.tileHeight];
  const pixels = new Uint8Array(width * height);
  for (const layer of map.layers) {
    layer.cells.forEach((cell, i) => {
      if (cell === 0) return;
      const { picture } = map.tiles[(cell & 0xfffffff) - 1];
      picture.pixels.forEach((pixel, at) => {
        let [x, y] = [at % picture.width, Math.floor(at / picture.width)];
        if (cell & (1 << 29)) [x, y] = [y, x];
        if (cell & (1 << 31)) x = picture.width - 1 - x;
        if (cell & (1 << 30)) y = picture.height - 1 - y;
        y += (Math.floor(i / map.cols) + 1) * map.tileHeight - picture.height;
        if (pixel) pixels[y * width + (i % map.cols) * map.tileWidth + x] = pixel;
      });
    });
  }
  return { width, height, pixels };
}

describe("a Tiled map", () => {
  it("has the pixels that Tiled renders: every flip, margins, a transparent colour, groups, tall tiles", async () => {
    const [rendered] = await decodeSprite("rendered.png", FILES.get("rendered.png"));
    // The hidden group is offset, which makes Tiled widen its canvas.
    const expected = rowsOf(rendered).map((row) => row.slice(0, 32));
    expect(rowsOf(paint(await decodeMap("csv.tmx", FILES)))).toEqual(expected.slice(0, 12));
  });

  it.each(MAPS)("is the same saved as %s", async (path) => {
    expect(await decodeMap(path, FILES)).toEqual(await decodeMap("csv.tmx", FILES));
  });

  it("numbers its tiles from 0 through its tilesets, and knows the solid ones", async () => {
    const { tiles } = await decodeMap("csv.tmj", FILES);
    expect(tiles.map(({ id }) => id).sort()).toEqual([0, 1, 2, 3, 7]);
    expect(tiles.filter(({ wall }) => wall === SOLID).map(({ id }) => id)).toEqual([0]);
  });

  it("gives objects by their top left, with their layers' offsets and their tile's type and properties", async () => {
    const properties = Object.entries({ locked: true, note: "two\nlines", speed: 1.5, to: 2, id: 1 });
    const mast = { range: 9, id: 3, tile: 7, "flip-x": false, "flip-y": false, "offset-x": 0, "offset-y": 0 };
    expect((await decodeMap("csv.tmx", FILES)).objects).toEqual([
      { layer: 2, name: "café", type: "door", x: 12, y: 3, w: 3, h: 4.5, properties },
      { layer: 2, name: "start", type: "", x: 16, y: 7, w: 0, h: 0, properties: [["id", 2]] },
      { layer: 2, name: "", type: "mast", x: 19, y: 7, w: 4, h: 6, properties: Object.entries(mast) },
    ]);
  });

  it("takes an object's class as its type, and a tileset's object alignment", async () => {
    expect((await edited("csv.tmx", 'type="door"', 'class="gate"')).objects[0].type).toBe("gate");
    const centred = await edited("csv.tmx", 'name="props"', 'name="props" objectalignment="center"');
    expect(centred.objects[2]).toMatchObject({ x: 17, y: 10 });
  });

  it.each(["csv.tmx", "zlib.tmx", "csv.tmj"])("is the same with a byte-order mark and CRLF in %s", async (path) => {
    const text = `\uFEFF${new TextDecoder().decode(FILES.get(path)).replaceAll("\n", "\r\n")}`;
    expect(await decodeMap(path, withFiles({ [path]: text }))).toEqual(await decodeMap(path, FILES));
  });

  it.each([
    ['"orthogonal"', '"isometric"', "isometric maps are not supported"],
    ['width="8"', 'width="1025"', "the map is 1025 x 3 tiles"],
    ['width="8"', 'width="wide"', 'width cannot be "wide"'],
    ['width="8"', 'width="7"', "it has 24 tiles where there should be 21"],
    ["2,0,4", "99,0,4", "column 0, row 1: tile 99 is in none of the map's tilesets"],
    ["2,0,4", "2,x,4", '"x" is not a tile\'s number'],
    ["tilesets/walls.xml", "../walls.xml", "csv.tmx:3:31: ../walls.xml is outside the cart's folder"],
    ["tilesets/walls.xml", "tilesets/wall.xml", "no file tilesets/wall.xml; did you mean tilesets/walls.xml?"],
    ["</map>", "</mop>", "not valid XML"],
    ["</map>", `${"<group>".repeat(40)}${"</group>".repeat(40)}</map>`, "groups may be nested 32 deep"],
  ])("is refused when %s becomes %s", async (from, to, message) => {
    expect(await refusal(edited("csv.tmx", from, to))).toContain(message);
  });

  it("is refused at the line of a slip in its JSON, or for being empty", async () => {
    expect(await refusal(edited("csv.tmj", /^.*$/s, '{\n "a": 1,\n}'))).toMatch(/^csv.tmj:3:1: not valid JSON/);
    expect(await refusal(edited("csv.tmx", /^.*$/s, ""))).toBe("csv.tmx:1:1: this file is empty");
  });

  it.each([
    ["csv.tmx", "<a/>", 1_400_000, "</map>"],
    ["csv.tmx", "<object/>", 270_000, "</objectgroup>"],
    ["csv.tmj", "{},", 270_000, '"layers"'],
    ["csv.tmj", "[],", 270_000, '"layers"'],
  ])("is refused unread when %s has a great many of %s", async (path, part, count, before) => {
    const dense = edited(path, before, part.repeat(count) + before);
    expect(await refusal(dense)).toBe(`${path}:1:1: this file takes the cart's art past its limit of 128 MB decoded`);
  });

  it("is refused when solid is not a bool", async () => {
    const map = edited("tilesets/walls.xml", 'type="bool" value="true"', 'value="very"', "csv.tmx");
    expect(await refusal(map)).toMatch(/^tilesets\/walls.xml:.*solid must have the type bool/);
  });

  it.each(["zlib.tmx", "gzip.tmx", "zstd.tmx", "base64.tmx"])("is refused when %s has another size", async (path) => {
    for (const width of [7, 9]) {
      expect(await refusal(edited(path, 'width="8"', `width="${width}"`))).toContain('layer "ground"');
    }
  });

  it("is refused before a small file is unpacked into something huge", async () => {
    const layer = { type: "tilelayer", compression: "zlib", data: deflateSync(Buffer.alloc(2e7)).toString("base64") };
    const read = (side, count) => {
      const map = { width: side, height: side, tilewidth: 8, tileheight: 8, layers: Array(count).fill(layer) };
      return refusal(decodeMap("a.tmj", filesOf({ "a.tmj": JSON.stringify(map) })));
    };
    expect(await read(2, 1)).toContain("unpacks to more than the 16 bytes");
    expect(await read(1024, 40)).toContain("past its limit of 128 MB");
  });

  it.each(["zstd.tmx", "embedded.tmx", "gzip.tmj", "embedded.tmj"])(
    "is whole or refused by name however %s is damaged",
    async (path) => {
      const property = fc.asyncProperty(damaged(FILES.get(path)), async (bytes) => {
        const reading = decodeMap(path, withFiles({ [path]: bytes }));
        if ((await refusal(reading)) !== "accepted") return;
        const { cols, rows, layers, tiles } = await reading;
        for (const { cells } of layers) {
          expect(cells).toHaveLength(cols * rows);
          expect(cells.every((cell) => (cell & 0x1fffffff) <= tiles.length)).toBe(true);
        }
      });
      await fc.assert(property, FUZZ);
    },
  );
});
