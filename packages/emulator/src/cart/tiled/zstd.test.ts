import { describe, expect, it } from "vitest";
import { unzstdExactly } from "./zstd.ts";

/** A frame that states no size and asks for a window of 1 GB, with a block for each run of one byte. */
function streamed(...runs) {
  const blocks = runs.flatMap(([byte, count], i) => {
    const header = (count << 3) | 2 | Number(i === runs.length - 1);
    return [header & 255, (header >> 8) & 255, header >> 16, byte];
  });
  return Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 20 << 3, ...blocks]);
}

describe("Zstandard data", () => {
  it("is read past its first block, as Tiled saves a map of 200 x 200", () => {
    const saved = "KLUv/aAAcQIAzAAAIAEAAAAFAKH2I0UOFUGF7TIBFUEFOl45IvUAABgAAgMJoFAf0OMZqyJ/USocKynij1c1bMVd8mhXNg==";
    const cells = new Uint32Array(unzstdExactly(Buffer.from(saved, "base64"), 160_000).buffer);
    const border = cells.filter((cell) => cell === 1).length;
    expect([border, cells[190 * 200 + 10], cells[195 * 200 + 50], cells.at(-1)]).toEqual([796, 2, 3, 1]);
  });

  it("must come to the size that is wanted, though it states none", () => {
    const frame = streamed([1, 3], [2, 1]);
    expect([...unzstdExactly(frame, 4)]).toEqual([1, 1, 1, 2]);
    expect(() => unzstdExactly(frame, 5)).toThrow("cut short");
    expect(() => unzstdExactly(frame, 3)).toThrow("more than the 3 bytes");
  });

  it("is refused before endless frames or empty blocks can take long", () => {
    expect(() => unzstdExactly(Buffer.concat([streamed([1, 2]), streamed([1, 2])]), 4)).toThrow("not one");
    expect(() => unzstdExactly(streamed(...Array(99).fill([0, 0]), [1, 4]), 4)).toThrow("too many pieces");
  });
});
