import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Session } from "../../session/index.ts";
import { look } from "../../session/testing/play.ts";
import { decodeSprite, readCart } from "../index.ts";
import { ArtBudget } from "../limits.ts";
import {
  aseprite,
  cel,
  layer,
  linkedCel,
  oldPalette,
  palette,
  slice,
  TILE_FLIP,
  tags,
  tilemapCel,
  tileset,
} from "../testing/aseprite.ts";
import { damaged, FUZZ, refusal, rowsOf } from "../testing/files.ts";
import { decodeAseprite } from "./aseprite.ts";

const W = [255, 255, 255, 255];
const B = [0, 0, 0, 255];
const T = [0, 0, 0, 0];

const read = async (bytes) => (await decodeSprite("a.aseprite", bytes)).map(rowsOf);

const TWO_FRAMES = aseprite(3, 2, [
  [palette([B, W]), layer("body"), layer("eye"), cel(0, [[W, W, T]], { y: 1 }), cel(1, [[B]], { y: 1, raw: true })],
  [linkedCel(0, 0, { y: 1 }), cel(1, [[W, B]], { x: -1 })],
]);

const NESTED = Array.from({ length: 70 }, (_, depth) => layer("group", { kind: 1, opacity: 254, depth }));

const WITH_EVERYTHING = aseprite(
  2,
  1,
  [
    [
      tileset([[[T]], [[W]]]),
      layer("group", { kind: 1, opacity: 200 }),
      layer("tiles", { kind: 2, depth: 1, blend: 3 }),
      tags(["go", 0, 1, 2, 3]),
      slice("hit", [0, 0, 0, 1, 1]),
      tilemapCel(1, [[1, 0]]),
    ],
    [linkedCel(1, 0)],
  ],
  { flags: 3 },
);

/** The colours of the first frame, before they become one bit. */
function coloursOf(bytes) {
  const [image] = decodeAseprite({ path: "a.ase", bytes }, new ArtBudget()).images;
  return [...image.rgba];
}

describe("an Aseprite file", () => {
  it("gives each frame, with raw, compressed and linked cels stacked and clipped", async () => {
    expect(await read(TWO_FRAMES)).toEqual([
      ["...", "o#."],
      ["o..", "##."],
    ]);
  });

  it("leaves out hidden layers, layers in hidden groups, and reference layers", async () => {
    const layers = [
      layer("hidden", { flags: 0, blend: 3 }),
      layer("closed", { flags: 0, kind: 1 }),
      layer("within", { depth: 1 }),
      layer("reference", { flags: 65 }),
      layer("open", { kind: 1, opacity: 0 }),
      layer("seen", { depth: 1 }),
    ];
    const cels = [0, 2, 3, 5].map((index, x) => cel(index, [[W]], { x }));
    expect(await read(aseprite(4, 1, [[...layers, ...cels]]))).toEqual([["...#"]]);
  });

  it("blends by the opacity of layers and cels before it decides a pixel", async () => {
    const chunks = [layer("under"), layer("faint", { opacity: 100 }), layer("over"), cel(0, [[B, T, B, T]])];
    chunks.push(cel(1, [[W, W]]), cel(2, [[W, W]], { x: 2, opacity: 200 }));
    expect(await read(aseprite(4, 1, [chunks]))).toEqual([["o.##"]]);
  });

  it("honours a cel's z-index", async () => {
    const chunks = [layer("under"), layer("over"), cel(0, [[W]], { z: 1 }), cel(1, [[B]])];
    expect(await read(aseprite(1, 1, [chunks]))).toEqual([["#"]]);
  });

  it("may be grey or indexed, with a transparent index everywhere but on the background", async () => {
    const grey = [layer("a"), cel(0, [[W.slice(2), B.slice(2), T.slice(2)]])];
    expect(await read(aseprite(3, 1, [grey], { bits: 16 }))).toEqual([["#o."]]);
    const indexed = (colours, flags) =>
      aseprite(3, 1, [[colours([W, B, W]), layer("a", { flags }), cel(0, [[0, 1, 2]])]], { bits: 8, transparent: 2 });
    expect(await read(indexed(palette, 1))).toEqual([["#o."]]);
    expect(await read(indexed(oldPalette, 1))).toEqual([["#o."]]);
    expect(await read(indexed(palette, 9))).toEqual([["#o#"]]);
  });

  it.each([
    ["Multiply", 1, [78, 78, 8]],
    ["Screen", 2, [222, 222, 82]],
    ["Overlay", 3, [188, 157, 16]],
    ["Darken", 4, [100, 100, 40]],
    ["Lighten", 5, [200, 200, 50]],
    ["Color Dodge", 6, [255, 255, 59]],
    ["Color Burn", 7, [115, 57, 0]],
    ["Hard Light", 8, [157, 188, 16]],
    ["Soft Light", 9, [191, 134, 22]],
    ["Difference", 10, [100, 100, 10]],
    ["Exclusion", 11, [143, 143, 74]],
    ["Hue", 12, [75, 169, 19]],
    ["Saturation", 13, [205, 98, 45]],
    ["Color", 14, [72, 172, 12]],
    ["Luminosity", 15, [228, 128, 78]],
    ["Addition", 16, [255, 255, 90]],
    ["Subtract", 17, [100, 0, 10]],
    ["Divide", 18, [255, 128, 255]],
  ])("blends by %s where there is something beneath", (_, blend, mixed) => {
    const over = [100, 200, 40, 255];
    const chunks = [layer("a"), layer("b", { blend }), cel(0, [[[200, 100, 50, 255]]]), cel(1, [[over, over]])];
    expect(coloursOf(aseprite(2, 1, [chunks]))).toEqual([...mixed, 255, ...over]);
  });

  it("flattens a group before it gives it its opacity, and blends its layers only with each other", () => {
    const file = (group, inner, flags) => {
      const layers = [layer("under"), layer("group", { kind: 1, ...group }), layer("a", { depth: 1 })];
      const cels = [cel(0, [[W, W]]), cel(2, [[B]]), cel(3, [[W, W]])];
      return coloursOf(aseprite(2, 1, [[...layers, layer("b", { depth: 1, ...inner }), ...cels]], { flags }));
    };
    expect(file({ opacity: 128 }, {}, 3)).toEqual([...W, ...W]);
    expect(file({ opacity: 51 }, { blend: 1 }, 3)).toEqual([204, 204, 204, 255, ...W]);
    expect(file({ blend: 10 }, {}, 3)).toEqual([...B, ...B]);
    expect(file({}, { blend: 10 }, 3)).toEqual([...W, ...W]);
    expect(file({ opacity: 0 }, { blend: 10 }, 1)).toEqual([...W, ...B]);
  });

  it("lays out a tilemap layer, with its flips, and follows a link to it", async () => {
    const tiles = tileset([
      [
        [T, T],
        [T, T],
      ],
      [
        [W, B],
        [T, T],
      ],
    ]);
    const { x, y, diagonal } = TILE_FLIP;
    const cells = tilemapCel(0, [[1, 1 | x, 1 | y, 1 | diagonal, 1 | diagonal | x, 0, 9]], { x: 1 });
    const frames = [[tiles, layer("tiles", { kind: 2 }), cells], [linkedCel(0, 0, { x: -1 })]];
    expect(await read(aseprite(15, 2, frames))).toEqual([
      [".#oo#..#..#....", ".....#oo..o...."],
      ["oo#..#..#......", "...#oo..o......"],
    ]);
  });

  it("gives a cart its tags, by their directions, repeats and durations, and its slices", async () => {
    const named = tags(
      ["on", 1, 3],
      ["back", 1, 3, 1],
      ["to and fro", 1, 3, 2],
      ["fro", 1, 3, 3, 2],
      ["once", 2, 9, 0, 1],
      ["on", 0, 0],
    );
    const first = [layer("a"), named, slice("hit", [1, -1, 2, 3, 4], [3, 0, 0, 0, 0])];
    const bytes = aseprite(1, 1, [first, [], [], []], { durations: [75, 50, 100, 50] });
    const text = (source) => new TextEncoder().encode(source);
    const manifest = text('[cart]\nname = "a"\n[sprites]\na = "a.ase"');
    const session = new Session(
      await readCart(new Map(Object.entries({ "cart.toml": manifest, "src/main.lsp": text(""), "a.ase": bytes }))),
    );
    session.start();
    const shown = (name) => look(session, `(apply str (map (fn (at) (animation-frame 'a "${name}" at)) (range 0 10)))`);
    expect(["on", "back", "to and fro", "fro", "once"].map(shown)).toEqual([
      '"1223122312"',
      '"3221322132"',
      '"1223221223"',
      '"3221223333"',
      '"2233333333"',
    ]);
    expect(look(session, "(map (fn (name) (animation-length 'a name)) '(on fro once))")).toBe("(4 7 3)");
    expect(look(session, "(map (fn (i) (sprite-slice 'a 'hit i)) '(0 2 3))")).toBe("(nil (-1 2 3 4) nil)");
    expect(look(session, "(list (sprite-slice-pivot 'a 'hit 1) (sprite-slice-center 'a 'hit 1))")).toBe(
      "((1 . 1) (0 3 1 2))",
    );
  });

  it.each([
    ["an unknown blend mode", aseprite(1, 1, [[layer("a", { blend: 19 }), cel(0, [[W]])]])],
    ['layer "a": its tileset is not in this file', aseprite(1, 1, [[layer("a", { kind: 2 }), tilemapCel(0, [[1]])]])],
    ["may nest 64 deep", aseprite(1, 1, [[...NESTED, layer("a", { depth: 70 }), cel(70, [[W]])]], { flags: 3 })],
    ["the image is 5000 x 1", aseprite(5000, 1, [[]])],
    ["the image is 60000 x 60000", aseprite(1, 1, [[layer("a"), cel(0, [[W]], { size: [60000, 60000] })]])],
    ["past its limit of 128 MB", aseprite(4096, 4096, Array(100).fill([]))],
    ["unpacks to more than the 4 bytes", aseprite(1, 1, [[layer("a"), cel(0, [[W]], { data: Buffer.alloc(1e7) })]])],
    ["some other kind of file", new Uint8Array(200)],
  ])("is refused with: %s", async (message, bytes) => {
    expect(await refusal(read(bytes))).toContain(message);
  });

  it("is read or refused by name however it is damaged", async () => {
    const property = fc.asyncProperty(fc.oneof(damaged(TWO_FRAMES), damaged(WITH_EVERYTHING)), async (bytes) => {
      expect(await refusal(decodeSprite("a.ase", bytes))).toMatch(/^accepted|^a\.ase:1:1: /);
    });
    await fc.assert(property, FUZZ);
  });
});
