import { DeckFault } from "@amberdeck/runtime/fault";
import {
  cellsUnder,
  type Grid,
  gridOf,
  groundLayer,
  MAX_MAP_SIDE,
  ONE_WAY,
  SOLID,
  spriteOfTile,
  spriteTile,
  successorsIn,
  type Tile,
  TileMap,
  type Tileset,
  withFrames,
} from "@amberdeck/runtime/maps";
import { ascii, type ByteString, fromText } from "@amberdeck/runtime/text";
import { Handle, type Machine, Sym, type Value } from "../../language/index.ts";
import { artName } from "../art/named.ts";
import { floored } from "../art/params.ts";
import type { CartContext } from "../context.ts";
import { p, type Verb, verb, wrongArgument } from "../declare/index.ts";
import { CAVE } from "./examples.ts";
import { cellCharacters, LONGEST_CHARACTER } from "./legend.ts";
import { findTileset, linked, payForGrid } from "./linking.ts";
import { BOX_PARAMS, boxOf, cellParam, mapParam } from "./params.ts";

const EDIT_BYTES = 16;
const CELL_STEPS = 8;
const MAKE_STEPS = 200;
const WALL_TAGS = new Map<number, ByteString>([
  [SOLID, ascii("solid")],
  [ONE_WAY, ascii("one-way")],
]);

function measure(name: string, what: string, gives: string, read: (map: TileMap) => number): Verb {
  return verb({
    name,
    params: [mapParam],
    where: "anywhere",
    doc: `Gives ${what}.`,
    example: { given: CAVE, code: `(${name} 'cave)`, gives },
    run: (_, map) => read(map),
  });
}

/** The tile that a cart means by a value. Any sprite can be a tile, even one that the legend lacks. */
function tileFor({ cart, machine }: CartContext, { tiles }: Tileset, value: Value): Tile | null {
  if (value === null) return null;
  machine.charge(tiles.length >> 3);
  if (typeof value === "string") {
    const [character, another] = value.length <= LONGEST_CHARACTER ? cellCharacters(value) : [];
    if (tiles.some(({ id }) => typeof id === "number")) throw wrongArgument("tile", "a Tiled id in this map", value);
    if (character === undefined || another !== undefined) throw wrongArgument("tile", "one character", value);
    return tiles.find((tile) => tile.character === character) ?? null;
  }
  const id = value instanceof Sym ? value.name : typeof value === "number" ? value : undefined;
  if (id === undefined) throw wrongArgument("tile", "a sprite's name, a legend's character, a Tiled id or nil", value);
  const known = tiles.find((tile) => tile.id === id);
  if (known) return known;
  if (typeof id === "number") throw wrongArgument("tile", "the id of one of this map's tiles", value);
  return withFrames(spriteTile(id), (name) => cart.defs.sprite.get(name));
}

function idOf(machine: Machine, tile: Tile | undefined): Value {
  return typeof tile?.id === "string" ? machine.intern(tile.id) : (tile?.id ?? null);
}

/** A cell's tiles, the top one first. */
function tilesIn(machine: Machine, map: TileMap, col: number, row: number): Tile[] {
  machine.charge(CELL_STEPS + map.grid.ground.length);
  return map.tilesAt(col, row).map(({ tile }) => tile);
}

function tagsOf(machine: Machine, { wall, tags }: Tile): readonly ByteString[] {
  machine.charge(tags.length);
  const wallTag = WALL_TAGS.get(wall);
  return wallTag ? [wallTag, ...tags] : tags;
}

/** A surface whose scene has changed is drawn again. */
function redrawScene({ deck }: CartContext, map: TileMap): void {
  if (deck.router.top.view.scene === map) deck.router.top.needsRedraw = true;
}

function filledGrid(cx: CartContext, tileset: Tileset, cols: number, rows: number, fill: Tile | null): Grid {
  payForGrid(cx, cols * rows, tileset.tiles.length + tileset.layers.length);
  const tile = fill && (successorsIn(tileset.tiles)(fill) ?? fill);
  const tiles = tile === null || tileset.tiles.includes(tile) ? tileset.tiles : [...tileset.tiles, tile];
  const ground = groundLayer(cols, rows);
  if (tile) ground.cells.fill(tiles.indexOf(tile) + 1);
  const layers = [...tileset.layers.filter(({ role }) => role === "scenery" || role === "picture"), ground];
  return gridOf({
    ...tileset,
    cols,
    rows,
    tiles,
    layers,
    objects: [],
    properties: [],
    layerProperties: [],
    pictureBytes: 0,
  });
}

export const MAP_TILE_VERBS = [
  verb({
    name: "make-map",
    params: [
      p.symbol("tileset", "tileset"),
      floored("cols", 1, MAX_MAP_SIDE),
      floored("rows", 1, MAX_MAP_SIDE),
      p.optional(p.any("fill"), null),
    ],
    where: "anywhere",
    steps: MAKE_STEPS,
    doc: "Makes a map that is empty, or full of the tile `fill`. Every verb with a `map` parameter takes it in place of a name, and it lives as long as the cart holds it. A map's name will do for `tileset`, and lends its tiles and scenery.",
    example: {
      given: CAVE,
      code: "(let mine (make-map 'stone 40 30 'rock))\n(map-set! mine 2 1 nil)\n(list (map-tile mine 1 1) (map-tile mine 2 1))",
      gives: "(rock nil)",
    },
    run(cx, tilesetName, cols, rows, fill) {
      const lender = cx.cart.defs.map.find(tilesetName);
      if (lender) linked(cx, lender);
      const tileset = findTileset(cx, tilesetName) ?? cx.cart.defs.tileset.get(tilesetName);
      const tile = tileFor(cx, tileset, fill);
      const make = (from: Tileset): Grid => filledGrid(cx, from, cols, rows, tile);
      const map = new TileMap(make(tileset));
      map.recipe = Object.freeze({ tilesetName, tileset, make });
      return new Handle("map", linked(cx, map));
    },
  }),
  measure("map-cols", "a map's width in tiles", "7", (map) => map.grid.cols),
  measure("map-rows", "a map's height in tiles", "5", (map) => map.grid.rows),
  measure("map-width", "a map's width in pixels", "112", (map) => map.width),
  measure("map-height", "a map's height in pixels", "80", (map) => map.height),
  verb({
    name: "map-tile",
    params: [mapParam, cellParam()],
    where: "anywhere",
    doc: "Gives the name of a cell's sprite, or in a Tiled map the id of its topmost tile. It gives nil for an empty cell, and outside the map.",
    example: { given: CAVE, code: "(list (map-tile 'cave 0 1) (map-tile 'cave 1 1))", gives: "(rock nil)" },
    run: ({ machine }, map, { x, y }) => idOf(machine, tilesIn(machine, map, x, y)[0]),
  }),
  verb({
    name: "map-character",
    params: [mapParam, cellParam()],
    where: "anywhere",
    doc: "Gives the character of the legend that a cell's tile has, or nil if it has none, as in a Tiled map. It tells apart tiles that share a sprite or have none, so give this to `map-set!` to move or copy a cell.",
    example: { given: CAVE, code: "(map-character 'cave 2 2)", gives: '"-"' },
    run({ machine }, map, { x, y }) {
      const character = tilesIn(machine, map, x, y)[0]?.character;
      return character ? fromText(character) : null;
    },
  }),
  verb({
    name: "tile-sprite",
    params: [mapParam, p.any("tile")],
    where: "anywhere",
    steps: CELL_STEPS,
    doc: "Gives a sprite that looks like one of a map's tiles, at the art's own size, or nil for no tile. `tile` is as for `map-set!`. This is how a cart draws a tile from Tiled by itself, such as a coin that is a tile object. If the tile is animated, `draw-sprite`'s `'at` plays it.",
    example: {
      given: CAVE,
      code: "(draw-sprite (tile-sprite 'cave \"-\") 16 16 'scale 8 'angle 0.25)",
      picture: true,
    },
    run(cx, map, value) {
      const tile = tileFor(cx, map.grid, value);
      if (tile === null) return null;
      cx.machine.charge(tile.ends.length);
      const sprite = spriteOfTile(tile);
      cx.machine.allocate(sprite.modelBytes);
      return new Handle("sprite", sprite);
    },
  }),
  verb({
    name: "map-tags",
    params: [mapParam, cellParam()],
    where: "anywhere",
    doc: "Gives the tags of all the tiles in a cell. `solid` and `one-way` count as tags.",
    example: { given: CAVE, code: "(list (map-tags 'cave 1 3) (map-tags 'cave 0 0))", gives: "((wet) (solid))" },
    run({ machine }, map, { x, y }) {
      const tags = new Set(tilesIn(machine, map, x, y).flatMap((tile) => tagsOf(machine, tile)));
      return machine.list(Array.from(tags, (tag) => machine.intern(tag)));
    },
  }),
  verb({
    name: "map-touching",
    params: [mapParam, ...BOX_PARAMS, p.optional(artName("tag"), null)],
    where: "anywhere",
    doc: "Gives `(col row tile)` for each cell with a tile that a box overlaps, row by row. With `tag`, which is a name or a string, only tiles that have it count. `tile` is as `map-tile` gives it.",
    example: { given: CAVE, code: "(map-touching 'cave 10 44 16 16 'wet)", gives: "((1 3 water))" },
    run({ machine }, map, at, size, tag) {
      const { x, y, w, h } = cellsUnder(map, boxOf(at, size));
      const counts = (tile: Tile): boolean => tag === null || tagsOf(machine, tile).includes(tag);
      const found: Value[] = [];
      for (let row = y; row < y + h; row++) {
        for (let col = x; col < x + w; col++) {
          const tile = tilesIn(machine, map, col, row).find(counts);
          if (tile) found.push(machine.list([col, row, idOf(machine, tile)]));
        }
      }
      return machine.list(found);
    },
  }),
  verb({
    name: "map-set!",
    params: [mapParam, cellParam(), p.any("tile")],
    where: "play",
    doc: "Puts a tile in a cell, in place of all its layers: a sprite's name, a character of the legend, a Tiled id, or nil. The tile has the walls and tags that the map gives it.",
    example: { given: CAVE, code: "(map-set! 'cave 0 1 nil)\n(map-solid? 'cave 0 16 16 16)", gives: "nil" },
    run(cx, map, { x: col, y: row }, value) {
      const { cols, rows } = map.grid;
      if (!map.has(col, row))
        throw new DeckFault(`column ${col}, row ${row} is outside the map, which is ${cols} x ${rows} tiles`);
      const tile = tileFor(cx, map.grid, value);
      cx.machine.charge(tile?.frames.length ?? 0);
      cx.machine.allocate(EDIT_BYTES);
      cx.machine.history.touch(map);
      map.setTile(col, row, tile);
      redrawScene(cx, map);
    },
  }),
  verb({
    name: "map-reset!",
    params: [mapParam],
    where: "play",
    doc: "Undoes every `map-set!` on a map.",
    example: {
      given: CAVE,
      code: "(map-set! 'cave 0 1 nil)\n(map-reset! 'cave)\n(map-tile 'cave 0 1)",
      gives: "rock",
    },
    run(cx, map) {
      cx.machine.history.touch(map);
      map.reset();
      redrawScene(cx, map);
    },
  }),
];
