// Writes Aseprite files by the published format.
import { deflateSync } from "node:zlib";

const word = (n) => [n & 255, (n >> 8) & 255];
const dword = (n) => [...word(n), ...word(n >> 16)];
const zeros = (count) => Array(count).fill(0);
const sized = (bytes) => [...dword(bytes.length + 4), ...bytes];
const chunk = (type, ...fields) => sized([...word(type), ...fields.flat()]);

export function layer(name, { flags = 1, kind = 0, depth = 0, blend = 0, opacity = 255 } = {}) {
  const words = [flags, kind, depth, 0, 0, blend].flatMap(word);
  return chunk(0x2004, words, opacity, zeros(3), word(name.length), [...Buffer.from(name)], kind === 2 ? dword(0) : []);
}

function celChunk(index, kind, { x = 0, y = 0, opacity = 255, z = 0 }, ...body) {
  return chunk(0x2005, [index, x, y].flatMap(word), opacity, word(kind), word(z), zeros(5), ...body);
}

/** `rows` holds each pixel's bytes. */
export function cel(index, rows, options = {}) {
  const data = options.data ?? Buffer.from(rows.flat(2));
  const size = (options.size ?? [rows[0].length, rows.length]).flatMap(word);
  return celChunk(index, options.raw ? 0 : 2, options, size, [...(options.raw ? data : deflateSync(data))]);
}

export function linkedCel(index, frame, options = {}) {
  return celChunk(index, 1, options, word(frame));
}

export function palette(colours) {
  const entries = colours.flatMap((colour) => [0, 0, ...colour]);
  return chunk(0x2019, [colours.length, 0, colours.length - 1].flatMap(dword), zeros(8), entries);
}

export function oldPalette(colours) {
  return chunk(0x0004, word(1), 0, colours.length, ...colours.map((colour) => colour.slice(0, 3)));
}

/** `frames` holds each frame's chunks. */
export function aseprite(width, height, frames, { bits = 32, transparent = 0, flags = 1 } = {}) {
  const fields = [[0xa5e0, frames.length, width, height, bits].flatMap(word), dword(flags), zeros(10), transparent];
  const body = frames.flatMap((chunks) =>
    sized([...[0xf1fa, chunks.length, 100, 0].flatMap(word), ...dword(chunks.length), ...chunks.flat()]),
  );
  return Uint8Array.from(sized([...fields.flat(), ...zeros(99), ...body]));
}
