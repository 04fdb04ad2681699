import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { toPicture } from "../art/image.ts";
import { ArtBudget } from "../limits.ts";
import { bmp } from "../testing/bmp.ts";
import { damaged, FUZZ, refusal, rowsOf } from "../testing/files.ts";
import { gif } from "../testing/gif.ts";
import { decodeBmp } from "./bmp.ts";
import { decodeGif } from "./gif.ts";

async function read(decode, bytes) {
  const image = decode({ path: "a", bytes }, new ArtBudget());
  return rowsOf(toPicture(image, { ...image, x: 0, y: 0 }, {}));
}

const WHITE = [255, 255, 255];
const BLACK = [0, 0, 0];
const colours = [WHITE, BLACK];
const RUNS = bmp(8, [[2, 0, 0, 0, 1, 0, 1, 1, 0, 1]], { width: 2, height: 2, colours, compression: 1 });

describe("a BMP", () => {
  it.each([
    ["1 bit", bmp(1, [[0], [0x40]], { width: 2, colours })],
    ["4 bits", bmp(4, [[0], [1]], { colours })],
    ["runs", RUNS],
    [
      "16 bits",
      bmp(16, [
        [255, 127, 255, 127],
        [255, 127, 0, 0],
      ]),
    ],
    [
      "rows from the top",
      bmp(
        24,
        [
          [...WHITE, ...BLACK],
          [...WHITE, ...WHITE],
        ],
        { height: -2 },
      ),
    ],
    [
      "32 bits, whose fourth byte is no alpha",
      bmp(32, [
        [...WHITE, 0, ...WHITE, 0],
        [...WHITE, 0, ...BLACK, 0],
      ]),
    ],
  ])("may have %s", async (_, bytes) => {
    expect(await read(decodeBmp, bytes)).toEqual(["#o", "##"]);
  });

  it("is refused for its size before it is decoded", async () => {
    expect(await refusal(read(decodeBmp, bmp(24, [WHITE], { width: 5000 })))).toContain("the image is 5000 x 1");
  });
});

describe("a GIF", () => {
  it("gives its first frame, however often its table of codes fills", async () => {
    const noise = fc.sample(fc.nat(3), { seed: 1, numRuns: 200 * 200 });
    const rows = Array.from({ length: 200 }, (_, y) => noise.slice(200 * y, 200 * (y + 1)));
    const expected = rows.map((row) => row.map((index) => "o#.#"[index]).join(""));
    expect(await read(decodeGif, gif(rows, { transparent: 2 }))).toEqual(expected);
  });

  it("is refused if a code is made of itself", async () => {
    // The codes are of 3 bits: 4, which clears the table, and then 6 three times. 6 is the first that it would define.
    const bytes = gif([[0, 1, 2, 3]]);
    bytes.set([0b10_110_100, 0b0000_110_1], bytes.indexOf(0x2c) + 12);
    expect(await refusal(read(decodeGif, bytes))).toContain("its picture is damaged");
  });
});

it.each([
  ["BMP", decodeBmp, RUNS],
  ["GIF", decodeGif, gif(Array(6).fill([0, 1, 1, 2, 3, 3, 3, 0]))],
])("reads a %s or refuses it by name, however it is damaged", async (_, decode, sound) => {
  const property = fc.asyncProperty(damaged(sound), async (bytes) => {
    expect(await refusal(read(decode, bytes))).toMatch(/^accepted|^a:1:1: /);
  });
  await fc.assert(property, FUZZ);
});
