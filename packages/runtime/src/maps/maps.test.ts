import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Display, FLIP_DIAGONAL, FLIP_X, FLIP_Y, pictureOf, rowsPicture } from "../display/index.ts";
import { look, sameBytes } from "../display/testing/look.ts";
import { naiveBlit } from "../display/testing/naive-blit.ts";
import { boxIsSolid, compileGrid, moveBox, raycast, TileMap } from "./index.ts";

const tally = { cells: 0 };
const rock = { id: "rock", picture: pictureOf(16, 16, () => 2), solid: true };

function mapOf(...rows) {
  const layer = Uint32Array.from(rows.join(""), (character) => (character === "#" ? 1 : 0));
  const source = { cols: rows[0].length, rows: rows.length, tileWidth: 16, tileHeight: 16, objects: [] };
  return new TileMap(compileGrid({ ...source, tiles: [rock], layers: [layer] }));
}

describe("drawing a map", () => {
  it("paints what naive blits of every tile paint, with layers and pictures larger than a cell", () => {
    const tiles = [pictureOf(30, 20, (x, y) => (x + 2 * y) % 3), pictureOf(70, 55, (x, y) => (x * y) % 3)].map(
      (picture, id) => ({ id, picture, solid: false }),
    );
    const layers = [3, 29].map((n) => Uint32Array.from({ length: 40 * 34 }, (_, i) => (i % n < 3 ? i % n : 0)));
    const map = new TileMap(
      compileGrid({ cols: 40, rows: 34, tileWidth: 30, tileHeight: 20, tiles, layers, objects: [] }),
    );
    fc.assert(
      fc.property(fc.integer({ min: -300, max: 60 }), fc.integer({ min: -200, max: 60 }), (x, y) => {
        const display = new Display();
        const expected = new Uint16Array(1024 * 600);
        map.draw(display.composer.pen, x, y);
        for (const layer of layers) {
          for (const [i, cell] of layer.entries()) {
            const picture = tiles[cell - 1]?.picture;
            if (picture)
              naiveBlit(expected, picture, x + (i % 40) * 30, y + (Math.floor(i / 40) + 1) * 20 - picture.height);
          }
        }
        return sameBytes(display.frame.pixels, expected);
      }),
      { seed: 1, numRuns: 12 },
    );
  });

  it("flips along the diagonal first, so that Tiled's quarter turns come out right", () => {
    const tiles = [{ id: 0, picture: rowsPicture(["###", "#..", "..."]), solid: false }];
    const layers = [Uint32Array.of(1, 1 | FLIP_DIAGONAL | FLIP_X, 1 | FLIP_X | FLIP_Y)];
    const display = new Display();
    const grid = compileGrid({ cols: 3, rows: 1, tileWidth: 3, tileHeight: 3, tiles, layers, objects: [] });
    new TileMap(grid).draw(display.composer.pen, 0, 0);
    expect(look(display.frame, 0, 0, 9, 3)).toEqual(["###.##...", "#....#..#", ".....####"]);
  });
});

it("keeps edits in snapshots, and forgets them at a reset", () => {
  const map = mapOf("#.");
  map.setTile(0, 0, null);
  const snapshot = map.save();
  map.reset();
  expect([map.tileAt(0, 0)?.id, map.isSolid(0, 0)]).toEqual(["rock", true]);
  snapshot.restore();
  expect([map.tileAt(0, 0), map.isSolid(0, 0)]).toEqual([null, false]);
});

it("refuses a map of more than 1,024 tiles a side", () => {
  expect(() => mapOf(".".repeat(1025))).toThrow("at most 1024 x 1024");
});

describe("collision", () => {
  const map = mapOf("......", "...#..", "......", ".#....");
  const box = (x, y, w = 8, h = 8) => ({ x, y, w, h });

  it("counts the outside as solid, and touching as no overlap", () => {
    const boxes = [box(40, 16), box(40.5, 16), box(-1, 0), box(88, 56), box(0, 0, 1e9), box(48, 16, 0, 0)];
    expect(boxes.map((each) => boxIsSolid(map, each, tally))).toEqual([false, true, true, false, true, true]);
  });

  it("stops a box at a wall however fast it goes, and slides it along", () => {
    expect(moveBox(map, box(0, 18), 1e9, 0, tally)).toEqual({ x: 40, y: 18, normalX: -1, normalY: 0 });
    expect(moveBox(map, box(4, 4), 10, -30, tally)).toEqual({ x: 14, y: 0, normalX: 0, normalY: 1 });
    expect(moveBox(map, box(4, 4), -9, -9, tally)).toEqual({
      x: 0,
      y: 0,
      normalX: Math.SQRT1_2,
      normalY: Math.SQRT1_2,
    });
  });

  it("does not let a box cut a corner that lies on its diagonal", () => {
    expect(moveBox(map, box(36, 4), 32, 32, tally)).toEqual({ x: 68, y: 8, normalX: 0, normalY: -1 });
  });

  it("lets a box that starts in a wall leave it", () => {
    expect(moveBox(map, box(50, 18), -30, 0, tally)).toMatchObject({ x: 20, normalX: 0 });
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
            const { x, y } = moveBox(map, at, dx, dy, tally);
            at = box(Math.fround(x), Math.fround(y), w, h);
            return !boxIsSolid(map, at, tally);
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
      expect([boxIsSolid(map, standing, tally), boxIsSolid(map, leaning, tally)]).toEqual([false, false]);
      expect(moveBox(map, standing, 3, 30, tally)).toEqual({ x: 21, y: standing.y, normalX: 0, normalY: -1 });
      expect(moveBox(map, leaning, 30, 3, tally)).toEqual({ x: leaning.x, y: 21, normalX: -1, normalY: 0 });
      expect(moveBox(map, { ...standing, x: 4 }, 30, 0, tally)).toMatchObject({ x: 34, normalX: 0 });
      expect(moveBox(map, { ...standing, y: 0 }, 0, 99, tally).y).toBe(standing.y);
    }
  });

  it("stops a point outside a wall that is far from the origin", () => {
    const far = new TileMap(
      compileGrid({ cols: 1000, rows: 1, tileWidth: 64, tileHeight: 64, objects: [], tiles: [], layers: [] }),
    );
    const { x } = moveBox(far, box(63_000, 0, 0, 0), 5000, 0, tally);
    expect([x < 64_000, x]).toEqual([true, expect.closeTo(64_000, 1)]);
  });

  it("lets a ray reach the edge that it ends on in float32 arithmetic", () => {
    for (const length of tenths) {
      expect(raycast(map, 20, Math.fround(48 - length), 0, length, tally)).toEqual({ x: 20, y: 48 });
    }
  });

  it("finds a ray's first solid point", () => {
    expect(raycast(map, 0, 12, 96, 24, tally)).toEqual({ x: 48, y: 24 });
    expect(raycast(map, 0, 12, 40, 10, tally)).toBeNull();
    expect(raycast(map, 90, 20, -1e30, 0, tally)).toEqual({ x: 64, y: 20 });
    expect(raycast(map, 4, 4, 0, 1e9, tally)).toEqual({ x: 4, y: 64 });
    expect(raycast(map, 50, 20, 0, 0, tally)).toEqual({ x: 50, y: 20 });
  });
});
