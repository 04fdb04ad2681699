import { PACKED_BYTES, presentFrame } from "@amberdeck/runtime/display";
import { GifReader } from "omggif";
import { describe, expect, it } from "vitest";
import { decodeRgba } from "../cart/index.ts";
import { drawn } from "../cart/testing/png.ts";
import { compareFrames, framePng, GifRecorder, rgbaPng, WavRecorder } from "./index.ts";

function frameWith(...points) {
  const frame = new Uint8Array(PACKED_BYTES);
  for (const [x, y] of points) frame[y * 128 + (x >> 3)] |= 0x80 >> (x & 7);
  return frame;
}

function presented(frame, phosphor = "amber") {
  const rgba = new Uint8Array(PACKED_BYTES * 32);
  presentFrame(frame, rgba, phosphor);
  return rgba;
}

const pixelAt = (rgba, x, y) => [...rgba.subarray((y * 1024 + x) * 4, (y * 1024 + x) * 4 + 4)];
const same = (a, b) => Buffer.compare(a, b) === 0;

describe("a frame's PNG", () => {
  it("is 1024 x 600, in black and exactly amber", async () => {
    const frame = frameWith([1, 0], [1023, 599]);
    const { width, height, rgba } = await decodeRgba("a.png", framePng(frame));
    expect([width, height, pixelAt(rgba, 1, 0)]).toEqual([1024, 600, [0xe6, 0xa0, 0x20, 255]]);
    expect(same(rgba, presented(frame))).toBe(true);
  });
});

describe("comparing frames", () => {
  const frame = frameWith([10, 20], [500, 300]);

  it("looks at pixels, not at how they were encoded", async () => {
    expect(await compareFrames(rgbaPng(presented(frame)), framePng(frame))).toBeNull();
  });

  it("finds one moved pixel, and shows where it left and where it came", async () => {
    const { summary, image } = await compareFrames(framePng(frame), framePng(frameWith([11, 20], [500, 300])));
    expect(summary).toBe("2 pixels differ, between (10, 20) and (11, 20)");
    const { rgba } = await decodeRgba("a.png", image);
    expect([pixelAt(rgba, 10, 20), pixelAt(rgba, 11, 20)]).toEqual([
      [255, 64, 64, 255],
      [64, 255, 96, 255],
    ]);
  });

  it("has no tolerance for colour", async () => {
    const near = presented(frame);
    near[0] = 1;
    expect((await compareFrames(rgbaPng(near), framePng(frame))).summary).toBe("1 pixel differs, at (0, 0)");
  });

  it("says why a golden cannot be compared", async () => {
    expect((await compareFrames(drawn(["#"]), framePng(frame))).summary).toContain("is 1 x 1, not 1024 x 600");
    expect((await compareFrames(Uint8Array.of(1), framePng(frame))).summary).toContain("cannot be read as a PNG");
  });
});

describe("a GIF", () => {
  function record(frames) {
    const recorder = new GifRecorder();
    for (const frame of frames) recorder.add(frame);
    const gif = new GifReader(recorder.finish());
    return { gif, delays: Array.from({ length: gif.numFrames() }, (_, i) => gif.frameInfo(i).delay) };
  }

  it("has a frame a tick at 5 centiseconds, and adds up the delays of unchanged frames", () => {
    const noise = new Uint8Array(PACKED_BYTES).map((_, i) => Math.imul(i * i, 0x9e3779b1) >>> 24);
    const [a, b, c] = [frameWith([3, 3]), frameWith([3, 3], [900, 500]), frameWith()];
    const { gif, delays } = record([a, a, a, b, c, c, noise]);
    expect(delays).toEqual([15, 5, 10, 5]);
    const canvas = new Uint8Array(PACKED_BYTES * 32);
    for (const [i, frame] of [a, b, c, noise].entries()) {
      gif.decodeAndBlitFrameRGBA(i, canvas);
      expect(same(canvas, presented(frame)), `frame ${i}`).toBe(true);
    }
  });

  it("splits a stillness that is longer than one delay can be", () => {
    expect(record(Array(13_110).fill(frameWith())).delays).toEqual([65_535, 15]);
  });
});

describe("a WAV", () => {
  it("holds each tick's samples as 16-bit mono at 44.1 kHz", () => {
    const recorder = new WavRecorder();
    const samples = new Int16Array(2205);
    for (const level of [-32768, 1234]) recorder.add(samples.fill(level));
    const wav = Buffer.from(recorder.finish());
    expect([wav.readUInt16LE(22), wav.readUInt32LE(24), wav.readUInt16LE(34)]).toEqual([1, 44_100, 16]);
    expect([wav.length, wav.readInt16LE(44), wav.readInt16LE(44 + 4410)]).toEqual([44 + 8820, -32768, 1234]);
  });
});
