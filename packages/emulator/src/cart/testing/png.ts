// Writes every kind of PNG, which no library's encoder does.
import { crc32, deflateSync } from "node:zlib";

export function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
  return Buffer.concat([u32(body.length - 4), body, u32(crc32(body))]);
}

function u32(value) {
  return Buffer.from([value >>> 24, value >>> 16, value >>> 8, value]);
}

const ADAM7 = ["16462646", "77777777", "56565656", "77777777", "36463646", "77777777", "56565656", "77777777"];

function scanline(pixels, depth) {
  const bits = pixels.flatMap((samples) => samples.map((sample) => sample.toString(2).padStart(depth, "0"))).join("");
  return pixels.length === 0
    ? []
    : [0, ...bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, "0"), 2))];
}

export function pngOfData({ width, height, type = 6, depth = 8, interlaced = false, chunks = [], data }) {
  const header = [...u32(width), ...u32(height), depth, type, 0, 0, Number(interlaced)];
  const parts = [chunk("IHDR", header), ...chunks, chunk("IDAT", deflateSync(data)), chunk("IEND", [])];
  return new Uint8Array(Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), ...parts]));
}

/** `rows` holds each pixel's samples. */
export function png(rows, options = {}) {
  const passes = options.interlaced ? [..."1234567"] : [undefined];
  const data = passes.flatMap((pass) =>
    rows.flatMap((row, y) => {
      const pixels = row.filter((_, x) => !pass || ADAM7[y % 8][x % 8] === pass);
      return scanline(pixels, options.depth ?? 8);
    }),
  );
  return pngOfData({ width: rows[0].length, height: rows.length, data: Buffer.from(data), ...options });
}

const RGBA = { "#": [255, 255, 255, 255], o: [0, 0, 0, 255], ".": [0, 0, 0, 0] };

/** A PNG of rows in `defsprite`'s letters. */
export function drawn(rows, colours = RGBA, options = {}) {
  return png(
    rows.map((row) => [...row].map((letter) => colours[letter])),
    options,
  );
}
