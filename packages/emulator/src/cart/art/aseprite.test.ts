import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { decodeSprite } from "../index.ts";
import { aseprite, cel, layer, linkedCel, oldPalette, palette } from "../testing/aseprite.ts";
import { damaged, FUZZ, refusal, rowsOf } from "../testing/files.ts";

const W = [255, 255, 255, 255];
const B = [0, 0, 0, 255];
const T = [0, 0, 0, 0];

const read = async (bytes) => (await decodeSprite("a.aseprite", bytes)).map(rowsOf);

const TWO_FRAMES = aseprite(3, 2, [
  [palette([B, W]), layer("body"), layer("eye"), cel(0, [[W, W, T]], { y: 1 }), cel(1, [[B]], { y: 1, raw: true })],
  [linkedCel(0, 0, { y: 1 }), cel(1, [[W, B]], { x: -1 })],
]);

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
    ['layer "a": the blend mode Multiply', aseprite(1, 1, [[layer("a", { blend: 1 })]])],
    ['layer "a": tilemap layers', aseprite(1, 1, [[layer("a", { kind: 2 })]])],
    ['layer "a": group opacity', aseprite(1, 1, [[layer("a", { kind: 1, opacity: 9 })]], { flags: 3 })],
    ["the image is 5000 x 1", aseprite(5000, 1, [[]])],
    ["the image is 60000 x 60000", aseprite(1, 1, [[layer("a"), cel(0, [[W]], { size: [60000, 60000] })]])],
    ["past its limit of 128 MB", aseprite(4096, 4096, Array(100).fill([]))],
    ["unpacks to more than the 4 bytes", aseprite(1, 1, [[layer("a"), cel(0, [[W]], { data: Buffer.alloc(1e7) })]])],
    ["some other kind of file", new Uint8Array(200)],
  ])("is refused with: %s", async (message, bytes) => {
    expect(await refusal(read(bytes))).toContain(message);
  });

  it("is read or refused by name however it is damaged", async () => {
    const property = fc.asyncProperty(damaged(TWO_FRAMES), async (bytes) => {
      expect(await refusal(decodeSprite("a.ase", bytes))).toMatch(/^accepted|^a\.ase:1:1: /);
    });
    await fc.assert(property, FUZZ);
  });
});
