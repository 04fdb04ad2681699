import fc from "fast-check";
import { expect, it } from "vitest";
import { Display, pictureOf, rowsPicture } from "../display/index.ts";
import { look, sameBytes } from "../display/testing/look.ts";
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, groundLayer, IN_PLACE, pictureLayer } from "./index.ts";
import { between, mapFrom } from "./testing/maps.ts";

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
const LIT = 0xe504;
const [COLS, ROWS] = [4, 3];

const often = (usual, other) => fc.oneof({ weight: 2, arbitrary: fc.constant(usual) }, { weight: 1, arbitrary: other });
const vec = (part) => fc.record({ x: part, y: part });
const pictures = (w, h) =>
  fc
    .tuple(w, h, fc.array(fc.nat(2), { minLength: 5, maxLength: 23 }))
    .map(([width, height, values]) => pictureOf(width, height, (x, y) => values[(x + y * width) % values.length]));
const frame = fc.record({ tile: fc.nat(2), ms: between(10, 170) });
const tilesOf = (picture, offset) =>
  fc.array(fc.record({ picture, offset, animation: often([], fc.array(frame, { maxLength: 3 })) }), {
    minLength: 3,
    maxLength: 3,
  });
const cell = fc.tuple(fc.nat(3), often(0, fc.nat(7))).map(([tile, flips]) => tile && (tile | (flips << 29)) >>> 0);
const layer = fc.record({
  role: fc.constantFrom("ground", "ground", "scenery", "picture"),
  cells: fc.array(cell, { minLength: COLS * ROWS, maxLength: COLS * ROWS }),
  offset: often({ x: 0, y: 0 }, vec(between(-14, 14))),
  parallax: vec(fc.constantFrom(0, 0.25, 0.5, 1, 1.5, -1)),
  repeatsX: fc.boolean(),
  repeatsY: fc.boolean(),
  fade: often(0, fc.constantFrom(0.25, 0.5, 1)),
  ink: often("lit", fc.constant("xor")),
  front: often(false, fc.constant(true)),
});
const sources = fc
  .record({
    scale: between(1, 3),
    leftward: fc.boolean(),
    upward: fc.boolean(),
    tiles: fc.oneof(
      tilesOf(pictures(fc.constant(6), fc.constant(6)), fc.constant({ x: 0, y: 0 })),
      tilesOf(pictures(between(3, 14), between(3, 14)), vec(between(-7, 7))),
    ),
    backdrop: pictures(between(9, 30), between(9, 30)),
    layers: fc.array(layer, { minLength: 1, maxLength: 3 }),
  })
  .map(({ backdrop, ...source }) => ({
    ...{ ...source, cols: COLS, rows: ROWS, tileWidth: 6, tileHeight: 6 },
    tiles: [...source.tiles.map((tile, id) => ({ ...tile, id })), { id: null, picture: backdrop }],
    layers: source.layers.map((each) => {
      if (each.role === "picture") return pictureLayer(3, each);
      const still = each.role === "ground" && { parallax: IN_PLACE.parallax, repeatsX: false, repeatsY: false };
      return { ...each, ...still, cols: COLS, rows: ROWS, cells: Uint32Array.from(each.cells) };
    }),
  }));

function pictureAt({ tiles }, tile, clock) {
  const frames = tile.animation ?? [];
  let ms = (clock * 50) % frames.reduce((total, each) => total + each.ms, 0);
  for (const each of frames) {
    if (ms < each.ms) return tiles[each.tile].picture;
    ms -= each.ms;
  }
  return tile.picture;
}

/** A map as its definition reads, a pixel at a time. `camera` and `clip` are in the content area's pixels. */
function naiveMap(screen, source, camera, clip, clock) {
  const { scale, layers, tiles } = source;
  const span = (repeats, count, isReversed) => {
    const all = repeats ? Array.from({ length: 72 }, (_, i) => i - 30) : [...Array(count).keys()];
    return isReversed ? all.reverse() : all;
  };
  for (const each of [...layers.filter(({ front }) => !front), ...layers.filter(({ front }) => front)]) {
    const { cols, rows, cells, offset, parallax } = each;
    const size = each.role === "picture" ? tiles[3].picture : { width: 6, height: 6 };
    for (const row of span(each.repeatsY, rows, source.upward)) {
      for (const col of span(each.repeatsX, cols, source.leftward)) {
        const value = cells[((row + 60) % rows) * cols + ((col + 60) % cols)];
        const tile = tiles[(value & 0xff) - 1];
        if (!tile) continue;
        const { width, height, pixels } = pictureAt(source, tile, clock);
        const [w, h] = value & FLIP_DIAGONAL ? [height, width] : [width, height];
        const left = (offset.x + col * size.width + (tile.offset?.x ?? 0)) * scale - Math.floor(camera.x * parallax.x);
        const bottom = offset.y + (row + 1) * size.height + (tile.offset?.y ?? 0);
        const top = (bottom - h) * scale - Math.floor(camera.y * parallax.y);
        for (let y = Math.max(top, clip.top); y < Math.min(top + h * scale, clip.bottom); y++) {
          for (let x = Math.max(left, clip.left); x < Math.min(left + w * scale, clip.right); x++) {
            let [u, v] = [Math.floor((x - left) / scale), Math.floor((y - top) / scale)];
            if (value & FLIP_X) u = w - 1 - u;
            if (value & FLIP_Y) v = h - 1 - v;
            const pixel = pixels[value & FLIP_DIAGONAL ? u * width + v : v * width + u];
            if (pixel === 0 || BAYER[(y & 3) * 4 + (x & 3)] < each.fade * 16) continue;
            const at = (y + 8) * 1024 + x;
            screen[at] = pixel === 1 ? 0 : each.ink === "xor" ? screen[at] ^ LIT : LIT;
          }
        }
      }
    }
  }
}

it("draws any map as a naive painter would: scaled, flipped, animated, scrolled, repeated, faded and clipped", () => {
  const { frame, composer } = new Display();
  const { pen } = composer;
  const expected = new Uint16Array(frame.pixels.length);
  const clips = fc.record({
    left: between(-9, 30),
    top: between(-9, 30),
    right: between(25, 90),
    bottom: between(25, 90),
  });
  const draws = (source, camera, x, clip, clock, onBlack) => {
    for (const pixels of [frame.pixels, expected]) pixels.fill(onBlack ? 0 : LIT);
    const { left, top, right, bottom } = clip;
    pen.clipped({ left, right, top: top + 8, bottom: bottom + 8 }, () =>
      pen.shifted(camera.x + x, camera.y, () => mapFrom(source).draw(pen, x, 0, { depth: null, clock, onBlack })),
    );
    naiveMap(expected, source, camera, { ...clip, left: Math.max(0, left), top: Math.max(0, top) }, clock);
    return sameBytes(frame.pixels, expected);
  };
  fc.assert(fc.property(sources, vec(between(-30, 30)), between(-99, 99), clips, fc.nat(40), fc.boolean(), draws), {
    seed: 1,
    numRuns: 400,
  });
});

it("fills the content area and never the chrome, wherever the camera is", () => {
  const placement = { ...IN_PLACE, parallax: { x: 0.5, y: 3 }, repeatsX: true, repeatsY: true };
  const tiles = [{ id: null, picture: pictureOf(37, 29, () => 2) }];
  const map = mapFrom({ cols: 1, rows: 1, scale: 3, tiles, layers: [pictureLayer(0, placement)] });
  const expected = new Uint16Array(1024 * 600).fill(LIT, 8 * 1024, 592 * 1024);
  for (const at of [0, 13, -7001, 3e38, -3e38]) {
    const { frame, composer } = new Display();
    map.draw(composer.pen, at, at, { depth: null, clock: 0, onBlack: true });
    expect(sameBytes(frame.pixels, expected), `at ${at}`).toBe(true);
  }
});

it("flips along the diagonal first, so that Tiled's quarter turns come out right", () => {
  const tiles = [{ id: 0, picture: rowsPicture(["###", "#..", "..."]) }];
  const layers = [groundLayer(3, 1, Uint32Array.of(1, 1 | FLIP_DIAGONAL | FLIP_X, 1 | FLIP_X | FLIP_Y))];
  const display = new Display();
  mapFrom({ cols: 3, rows: 1, tileWidth: 3, tileHeight: 3, tiles, layers }).draw(display.composer.pen, 0, 0);
  expect(look(display.frame, 0, 0, 9, 3)).toEqual(["###.##...", "#....#..#", ".....####"]);
});

it("lines its layers up when the parallax origin is in the middle of the screen", () => {
  const tiles = [{ id: null, picture: rowsPicture(["#"]) }];
  const layers = [pictureLayer(0, { ...IN_PLACE, offset: { x: 100, y: 0 }, parallax: { x: 0.5, y: 0.5 } })];
  const map = mapFrom({ cols: 1, rows: 1, tiles, layers, parallaxOrigin: { x: 612, y: 292 } });
  const seenFrom = (camera) => {
    const { frame, composer } = new Display();
    map.draw(composer.pen, -camera, 0, { depth: null, clock: 0, onBlack: false });
    return look(frame, 0, 0, 4, 1)[0];
  };
  expect([100, 96].map(seenFrom)).toEqual(["#...", "..#."]);
});
