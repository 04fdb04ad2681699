import fc from "fast-check";
import { pictureOf } from "../../display/index.ts";
import { compileGrid, groundLayer, type MapSource, ONE_WAY, SOLID, TileMap } from "../index.ts";

export const UNLIMITED = { charge() {} };

export const between = (min: number, max: number) => fc.integer({ min, max });

export function mapFrom(source: Partial<MapSource> & Pick<MapSource, "cols" | "rows">): TileMap {
  return new TileMap(
    compileGrid({ tileWidth: 16, tileHeight: 16, scale: 1, tiles: [], layers: [], objects: [], ...source }),
  );
}

/** A map of 16-pixel cells, in which `#` is solid and `-` is one-way. */
export function mapOf(...rows: string[]): TileMap {
  const picture = pictureOf(16, 16, () => 2);
  const cells = Uint32Array.from(rows.join(""), (character) => "#-".indexOf(character) + 1);
  return mapFrom({
    cols: rows[0].length,
    rows: rows.length,
    tiles: [
      { id: 0, picture, wall: SOLID },
      { id: 1, picture, wall: ONE_WAY },
    ],
    layers: [groundLayer(rows[0].length, rows.length, cells)],
  });
}

/** The rows of a cave with few walls or many. */
export function caves(cols: number, rows: number): fc.Arbitrary<string[]> {
  return fc.constantFrom("#.-", "#....-", "#..........").chain((mix) => {
    const row = fc.array(fc.constantFrom(...mix), { minLength: cols, maxLength: cols }).map((all) => all.join(""));
    return fc.array(row, { minLength: rows, maxLength: rows });
  });
}
