import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { decodeSprite } from "../index.ts";
import { damaged, FUZZ, refusal, rowsOf } from "../testing/files.ts";
import { chunk, drawn, png, pngOfData } from "../testing/png.ts";

const ART = ["#.o#oo.##", ".#o..o#o.", "oo#.#.oo#", "#..o#o#..", "o#.#o..#o", "..#oo##.o", "#o.", "o.#", "##o"].map(
  (row) => row.padEnd(9, "#"),
);
const OPAQUE = ART.map((row) => row.replaceAll(".", "o"));

const read = async (bytes, options) => (await decodeSprite("a.png", bytes, options)).map(rowsOf);
const words = (...values) => values.flatMap((value) => [value >> 8, value & 255]);

function* kinds() {
  for (const depth of [1, 2, 4, 8, 16]) {
    const top = 2 ** depth - 1;
    yield [OPAQUE, { "#": [top], o: [0] }, { type: 0, depth }];
    if (depth > 1) yield [ART, { "#": [top], o: [0], ".": [1] }, { type: 0, depth, chunks: [chunk("tRNS", words(1))] }];
    if (depth === 1) {
      yield [OPAQUE, { "#": [0], o: [1] }, { type: 3, depth, chunks: [chunk("PLTE", [255, 255, 255, 0, 0, 0])] }];
    } else if (depth < 16) {
      const chunks = [chunk("PLTE", [9, 9, 9, 255, 255, 255, 200, 0, 0, 255, 255, 255]), chunk("tRNS", [255, 0])];
      yield [ART, { "#": [3], o: [0], ".": [1] }, { type: 3, depth, chunks }];
    }
    if (depth < 8) continue;
    const rgb = { "#": [top, top, top], o: [0, 0, 0], ".": [top, 0, top] };
    yield [OPAQUE, rgb, { type: 2, depth }];
    yield [ART, rgb, { type: 2, depth, chunks: [chunk("tRNS", words(top, 0, top))] }];
    yield [ART, { "#": [top, top], o: [0, top], ".": [top, 0] }, { type: 4, depth }];
    yield [ART, { "#": [top, top, top, top], o: [0, 0, 0, top], ".": [top, 0, 0, 0] }, { type: 6, depth }];
  }
}

describe("a PNG", () => {
  it("gives the same sprite in every colour type and depth, interlaced or not, with any transparency", async () => {
    for (const [rows, colours, options] of kinds()) {
      for (const interlaced of [false, true]) {
        const name = `type ${options.type}, depth ${options.depth}, interlaced ${interlaced}`;
        expect(await read(drawn(rows, colours, { ...options, interlaced })), name).toEqual([rows]);
      }
    }
  });

  it("may be interlaced when it is too small to have every pass", async () => {
    for (const rows of [["#"], ["#o."], ["#", "o", "."]]) {
      expect(await read(drawn(rows, undefined, { interlaced: true }))).toEqual([rows]);
    }
  });

  it("is transparent under half alpha, and lit from half luma", async () => {
    const row = [255, 255, 255, 127, 255, 255, 255, 128, 127, 127, 127, 255, 128, 128, 128, 255];
    const colours = [255, 0, 0, 255, 0, 255, 0, 255, 0xe6, 0xa0, 0x20, 255];
    const data = Buffer.from([0, ...row, ...colours]);
    expect(await read(pngOfData({ width: 7, height: 1, data }))).toEqual([[".#o#o##"]]);
  });

  it("is inverted inside its mask", async () => {
    expect(await read(drawn(["#o."]), { invert: true })).toEqual([["o#."]]);
  });

  it("is dithered to as many lit pixels as it is bright", async () => {
    for (const sixteenths of [0, 1, 4, 8, 15, 16]) {
      const grey = png(Array(4).fill(Array(4).fill([Math.round((sixteenths * 255) / 16)])), { type: 0 });
      const [rows] = await read(grey, { dither: true });
      expect(rows.join("").replaceAll("o", "")).toHaveLength(sixteenths);
    }
  });

  it("is cut into frames row by row", async () => {
    expect(await read(drawn(["##oo", "..#o"]), { frame: [2, 1] })).toEqual([["##"], ["oo"], [".."], ["#o"]]);
  });

  it("may have bytes after its end", async () => {
    expect(await read(Uint8Array.of(...drawn(["#o"]), 1, 2, 3))).toEqual([["#o"]]);
  });

  const none = Buffer.alloc(0);
  it.each([
    ["is too large", pngOfData({ width: 4097, height: 1, data: none }), "the image is 4097 x 1"],
    ["is cut short", drawn(ART).subarray(0, 50), "it is cut short"],
    ["lacks rows", pngOfData({ width: 9, height: 9, data: Buffer.alloc(37) }), "its data is cut short"],
    ["is a JPEG", Uint8Array.of(0xff, 0xd8, 0xff, 0xe0), "some other kind of file"],
    ["is animated", drawn(ART, undefined, { chunks: [chunk("acTL", Buffer.alloc(8))] }), "animated PNGs"],
    ["has a second header", drawn(ART, undefined, { chunks: [chunk("IHDR", Buffer.alloc(13))] }), "out of place"],
    [
      "unpacks to more than its size",
      pngOfData({ width: 1, height: 1, interlaced: true, data: Buffer.alloc(2e7) }),
      "unpacks to more than the 5 bytes",
    ],
  ])("is refused if it %s", async (_, bytes, message) => {
    expect(await refusal(read(bytes))).toContain(message);
  });

  it("is refused if its frames do not fill it, or are too many", async () => {
    expect(await refusal(read(drawn(ART), { frame: [2, 3] }))).toContain("not a whole number of 2 x 3 frames");
    const sheet = pngOfData({ width: 1024, height: 512, type: 0, depth: 1, data: Buffer.alloc(129 * 512) });
    expect(await refusal(read(sheet, { frame: [1, 1] }))).toContain("past its limit of 128 MB decoded");
  });

  it("is read or refused by name however it is damaged", async () => {
    const property = fc.asyncProperty(damaged(drawn(ART, undefined, { interlaced: true })), async (bytes) => {
      expect(await refusal(read(bytes))).toMatch(/^accepted|^a\.png:1:1: /);
    });
    await fc.assert(property, FUZZ);
  });
});
