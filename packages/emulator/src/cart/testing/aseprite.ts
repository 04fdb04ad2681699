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

/** `tiles` holds the rows of each. Tile 0 is the empty one. */
export function tileset(tiles) {
  const data = [...deflateSync(Buffer.from(tiles.flat(3)))];
  const size = [tiles[0][0].length, tiles[0].length].flatMap(word);
  return chunk(0x2023, [0, 6, tiles.length].flatMap(dword), size, zeros(16), word(0), dword(data.length), data);
}

export const TILE_FLIP = { x: 0x80000000, y: 0x40000000, diagonal: 0x20000000 };

export function tilemapCel(index, rows, options = {}) {
  const masks = [0x1fffffff, TILE_FLIP.x, TILE_FLIP.y, TILE_FLIP.diagonal].flatMap(dword);
  const data = [...deflateSync(Buffer.from(rows.flat().flatMap(dword)))];
  return celChunk(index, 3, options, [rows[0].length, rows.length, 32].flatMap(word), masks, zeros(10), data);
}

/** Each is [name, from, to, direction, repeats]. */
export function tags(...all) {
  const each = ([name, from, to, direction = 0, repeats = 0]) =>
    [word(from), word(to), direction, word(repeats), zeros(10), word(name.length), [...Buffer.from(name)]].flat();
  return chunk(0x2018, word(all.length), zeros(8), all.flatMap(each));
}

/** Each key is [frame, x, y, w, h]. Each has the centre (1 1 1 2) and the pivot (2, -1). */
export function slice(name, ...keys) {
  const written = keys.flatMap((key) => [...key, 1, 1, 1, 2, 2, -1].flatMap(dword));
  return chunk(0x2022, [keys.length, 3, 0].flatMap(dword), word(name.length), [...Buffer.from(name)], written);
}

export function palette(colours) {
  const entries = colours.flatMap((colour) => [0, 0, ...colour]);
  return chunk(0x2019, [colours.length, 0, colours.length - 1].flatMap(dword), zeros(8), entries);
}

export function oldPalette(colours) {
  return chunk(0x0004, word(1), 0, colours.length, ...colours.map((colour) => colour.slice(0, 3)));
}

/** `frames` holds each frame's chunks. */
export function aseprite(width, height, frames, { bits = 32, transparent = 0, flags = 1, durations = [] } = {}) {
  const fields = [[0xa5e0, frames.length, width, height, bits].flatMap(word), dword(flags), zeros(10), transparent];
  const body = frames.flatMap((chunks, i) =>
    sized([
      ...[0xf1fa, chunks.length, durations[i] ?? 100, 0].flatMap(word),
      ...dword(chunks.length),
      ...chunks.flat(),
    ]),
  );
  return Uint8Array.from(sized([...fields.flat(), ...zeros(99), ...body]));
}
