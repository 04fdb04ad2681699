import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { pictureOf } from "../display/index.ts";
import {
  boxIsSolid,
  FLIP_DIAGONAL,
  FLIP_X,
  FLIP_Y,
  groundLayer,
  moveBox,
  ONE_WAY,
  raycast,
  SOLID,
  wallsOf,
} from "./index.ts";
import { between, caves, mapFrom, mapOf, UNLIMITED } from "./testing/maps.ts";

const box = (x, y, w = 8, h = 8) => ({ x, y, w, h });

it("keeps edits in snapshots, and forgets them at a reset", () => {
  const map = mapOf("#.");
  map.setTile(0, 0, null);
  const snapshot = map.save();
  map.reset();
  expect([map.tilesAt(0, 0)[0].tile.id, map.blocks(0, 0)]).toEqual([0, true]);
  snapshot.restore();
  expect([map.tilesAt(0, 0), map.blocks(0, 0)]).toEqual([[], false]);
});

it("refuses a map of more than 1,024 tiles a side", () => {
  expect(() => mapOf(".".repeat(1025))).toThrow("at most 1024 x 1024");
});

describe("collision", () => {
  const walls = wallsOf(mapOf("......", "...#..", "......", ".#...."), UNLIMITED);

  it("counts the outside as solid, and touching as no overlap", () => {
    const boxes = [box(40, 16), box(40.5, 16), box(-1, 0), box(88, 56), box(0, 0, 1e9), box(48, 16, 0, 0)];
    expect(boxes.map((each) => boxIsSolid(walls, each))).toEqual([false, true, true, false, true, true]);
  });

  it("stops a box at a wall however fast it goes, and slides it along", () => {
    expect(moveBox(walls, box(0, 18), 1e9, 0, false)).toEqual({ x: 40, y: 18, normalX: -1, normalY: 0 });
    expect(moveBox(walls, box(4, 4), 10, -30, false)).toEqual({ x: 14, y: 0, normalX: 0, normalY: 1 });
    expect(moveBox(walls, box(4, 4), -9, -9, false)).toEqual({
      x: 0,
      y: 0,
      normalX: Math.SQRT1_2,
      normalY: Math.SQRT1_2,
    });
  });

  it("does not let a box cut a corner that lies on its diagonal", () => {
    expect(moveBox(walls, box(36, 4), 32, 32, false)).toEqual({ x: 68, y: 8, normalX: 0, normalY: -1 });
  });

  it("lets a box that starts in a wall leave it", () => {
    expect(moveBox(walls, box(50, 18), -30, 0, false)).toMatchObject({ x: 20, normalX: 0 });
  });

  it("never leaves a box in a wall, with sizes and moves that float32 must round", () => {
    const number = (most) => fc.integer({ min: -most * 10, max: most * 10 }).map((n) => Math.fround(n / 10));
    const size = number(15).map(Math.abs);
    fc.assert(
      fc.property(
        size,
        size,
        fc.array(fc.tuple(number(60), number(60)), { maxLength: 40, size: "max" }),
        (w, h, moves) => {
          let at = box(0, 0, w, h);
          return moves.every(([dx, dy]) => {
            const { x, y } = moveBox(walls, at, dx, dy, false);
            at = box(Math.fround(x), Math.fround(y), w, h);
            return !boxIsSolid(walls, at);
          });
        },
      ),
      { seed: 1, numRuns: 1000 },
    );
  });

  const tenths = Array.from({ length: 150 }, (_, i) => Math.fround((10 + i) / 10));

  it("keeps a box on a floor, or by a wall, that it touches in float32 arithmetic", () => {
    for (const size of tenths) {
      const standing = box(18, Math.fround(48 - size), 8, size);
      const leaning = box(Math.fround(48 - size), 18, size, 8);
      expect([boxIsSolid(walls, standing), boxIsSolid(walls, leaning)]).toEqual([false, false]);
      expect(moveBox(walls, standing, 3, 30, false)).toEqual({ x: 21, y: standing.y, normalX: 0, normalY: -1 });
      expect(moveBox(walls, leaning, 30, 3, false)).toEqual({ x: leaning.x, y: 21, normalX: -1, normalY: 0 });
      expect(moveBox(walls, { ...standing, x: 4 }, 30, 0, false)).toMatchObject({ x: 34, normalX: 0 });
      expect(moveBox(walls, { ...standing, y: 0 }, 0, 99, false).y).toBe(standing.y);
    }
  });

  it("stops a point outside a wall that is far from the origin", () => {
    const far = wallsOf(mapFrom({ cols: 1000, rows: 1, tileWidth: 64, tileHeight: 64 }), UNLIMITED);
    const { x } = moveBox(far, box(63_000, 0, 0, 0), 5000, 0, false);
    expect([x < 64_000, x]).toEqual([true, expect.closeTo(64_000, 1)]);
  });

  it("lets a ray reach the edge that it ends on in float32 arithmetic", () => {
    for (const length of tenths) {
      expect(raycast(walls, 20, Math.fround(48 - length), 0, length)).toMatchObject({ x: 20, y: 48 });
    }
  });

  it("finds a ray's first solid point", () => {
    expect(raycast(walls, 0, 12, 96, 24)).toMatchObject({ x: 48, y: 24 });
    expect(raycast(walls, 0, 12, 40, 10)).toBeNull();
    expect(raycast(walls, 90, 20, -1e30, 0)).toMatchObject({ x: 64, y: 20 });
    expect(raycast(walls, 4, 4, 0, 1e9)).toMatchObject({ x: 4, y: 64 });
    expect(raycast(walls, 50, 20, 0, 0)).toMatchObject({ x: 50, y: 20 });
  });
});

describe("against a naive version that goes a pixel at a time", () => {
  /** `wallAt` gives what stops a box at a screen pixel. A one-way wall is only its top row. */
  function obeys(map, wallAt, { x, y, w, h }, distance, isDown, drops) {
    const walls = wallsOf(map, UNLIMITED);
    const any = (left, top, width, height, kinds) =>
      Array.from({ length: width * height }, (_, i) => wallAt(left + (i % width), top + Math.floor(i / width))).some(
        (wall) => wall & kinds,
      );
    const isStuck = any(x, y, w, h, SOLID);
    expect(boxIsSolid(walls, { x, y, w, h })).toBe(isStuck);
    if (isStuck) return;
    const way = Math.sign(distance);
    const isBlocked = (gone) => {
      if (!isDown) return any(x + gone + (way > 0 ? w : -1), y, 1, h, SOLID);
      return any(x, y + gone + (way > 0 ? h : -1), w, 1, way > 0 && !drops ? SOLID | ONE_WAY : SOLID);
    };
    let gone = 0;
    while (gone !== distance && !isBlocked(gone)) gone += way;
    const stop = moveBox(walls, { x, y, w, h }, isDown ? 0 : distance, isDown ? distance : 0, drops);
    expect([stop.x, stop.y]).toEqual(isDown ? [x, y + gone] : [x + gone, y]);
  }
  const moves = fc.array(
    fc.tuple(
      fc.record({ x: between(0, 70), y: between(0, 70), w: between(1, 12), h: between(1, 12) }),
      between(-60, 90),
      fc.boolean(),
      fc.boolean(),
    ),
    { minLength: 8 },
  );

  it("a box lands on a one-way tile only from above, and not when it drops", () => {
    fc.assert(
      fc.property(caves(5, 5), moves, (rows, all) => {
        const wallAt = (x, y) =>
          ({ "#": SOLID, "-": y % 16 === 0 ? ONE_WAY : 0, ".": 0 })[rows[y >> 4]?.[x >> 4] ?? "#"];
        for (const move of all) obeys(mapOf(...rows), wallAt, ...move);
      }),
      { seed: 2, numRuns: 150 },
    );
  });

  it("a box meets a tile's shape where it is drawn: flipped, scaled, and hanging out of its cell", () => {
    const tile = fc
      .tuple(between(3, 17), between(3, 17), between(-5, 5), between(-5, 5), fc.constantFrom(SOLID, ONE_WAY))
      .map(([w, h, x, y, wall]) => {
        const shape = pictureOf(w, h, (u, v) => (u + 2 * v > h ? 2 : 0));
        return { picture: shape, shape, offset: { x, y }, wall };
      });
    const placed = fc.array(fc.tuple(fc.nat(24), fc.nat(7)), { minLength: 1, maxLength: 5 });
    fc.assert(
      fc.property(tile, placed, moves, ({ shape, offset, wall, ...rest }, places, all) => {
        const cells = new Uint32Array(25);
        for (const [at, flips] of places) cells[at] = 1 | (flips << 29);
        const tiles = [{ ...rest, id: 0, shape, offset, wall }];
        const map = mapFrom({
          cols: 5,
          rows: 5,
          tileWidth: 8,
          tileHeight: 8,
          scale: 2,
          tiles,
          layers: [groundLayer(5, 5, cells)],
        });
        const covers = (at, x, y) => {
          const cell = cells[at];
          const [w, h] = cell & FLIP_DIAGONAL ? [shape.height, shape.width] : [shape.width, shape.height];
          let u = (x >> 1) - (at % 5) * 8 - offset.x;
          let v = (y >> 1) - (Math.floor(at / 5) + 1) * 8 + h - offset.y;
          if (u < 0 || v < 0 || u >= w || v >= h) return false;
          [u, v] = [cell & FLIP_X ? w - 1 - u : u, cell & FLIP_Y ? h - 1 - v : v];
          return shape.pixels[cell & FLIP_DIAGONAL ? u * shape.width + v : v * shape.width + u] > 0;
        };
        const wallAt = (x, y) => {
          if (x < 0 || y < 0 || x >= 80 || y >= 80) return SOLID;
          return places.some(([at]) => covers(at, x, y) && (wall === SOLID || !covers(at, x, y - 1))) ? wall : 0;
        };
        for (const move of all) obeys(map, wallAt, ...move);
      }),
      { seed: 3, numRuns: 150 },
    );
  });

  it("a ray stops at the first wall on its way, and names that cell and its face", () => {
    const odd = (most) => between(-most, most).map((n) => n + 0.37);
    fc.assert(
      fc.property(caves(5, 5), between(0, 79), between(0, 79), odd(90), odd(90), (rows, left, top, dx, dy) => {
        const [x, y] = [left + 0.25, top + 0.625];
        // When the ray enters each wall's square, by the slab method.
        const entries = Array.from({ length: 49 }, (_, i) => [(i % 7) - 1, Math.floor(i / 7) - 1])
          .filter(([col, row]) => (rows[row]?.[col] ?? "#") === "#")
          .map(([col, row]) => {
            const [inX, outX] = [(col * 16 - x) / dx, (col * 16 + 16 - x) / dx].sort((a, b) => a - b);
            const [inY, outY] = [(row * 16 - y) / dy, (row * 16 + 16 - y) / dy].sort((a, b) => a - b);
            const time = Math.max(inX, inY, 0);
            const face = time === 0 ? null : inX > inY ? (dx > 0 ? "left" : "right") : dy > 0 ? "top" : "bottom";
            return { time, face, inside: { x: col * 16 + 8, y: row * 16 + 8 }, ends: Math.min(outX, outY, 1) };
          });
        const [first] = entries.filter(({ time, ends }) => time <= ends).sort((a, b) => a.time - b.time);
        const hit = raycast(wallsOf(mapOf(...rows), UNLIMITED), x, y, dx, dy);
        if (!first) expect(hit).toBeNull();
        else expect(hit).toMatchObject({ time: expect.closeTo(first.time), face: first.face, inside: first.inside });
      }),
      { seed: 4, numRuns: 500 },
    );
  });
});
