import { type MapObject, type MapValue, valueCount } from "@amberdeck/runtime/display";
import { DeckFault } from "@amberdeck/runtime/fault";
import type { Tile, TileMap } from "@amberdeck/runtime/maps";
import { fromText } from "@amberdeck/runtime/text";
import { Sym, type Value } from "../../language/index.ts";
import { floored, mapParam } from "../art/params.ts";
import type { CartContext } from "../context.ts";
import { record } from "../data.ts";
import { p, type Verb, verb, wrongArgument } from "../declare/index.ts";
import { CAVE, defmap } from "./form.ts";

const EDIT_BYTES = 16;
const OBJECT_STEPS = 20;
const FIELD_BYTES = 32;

const cell = [mapParam, floored("col"), floored("row")] as const;

function measure(name: string, what: string, gives: string, read: (map: TileMap) => number): Verb {
  return verb({
    name,
    params: [mapParam],
    where: "anywhere",
    doc: `Gives ${what}.`,
    example: { code: `${CAVE}\n(${name} 'cave)`, gives },
    run: (_, map) => read(map),
  });
}

function tileFor({ cart, machine }: CartContext, map: TileMap, value: Value): Tile | null {
  if (value === null) return null;
  const id = value instanceof Sym ? value.name : typeof value === "number" ? value : undefined;
  if (id === undefined) throw wrongArgument("tile", "a sprite's name, a Tiled id or nil", value);
  machine.charge(map.grid.tiles.length >> 3);
  const known = map.grid.tiles.find((tile) => tile.id === id);
  if (known) return known;
  if (typeof id === "number") throw wrongArgument("tile", "the id of one of this map's tiles", value);
  return Object.freeze({ id, bitmap: cart.defs.sprite.get(id).frames[0], transposed: null, solid: false });
}

/** A surface whose scene has changed is drawn again. */
function redrawScene({ deck }: CartContext, map: TileMap): void {
  if (deck.router.top.view.scene === map) deck.router.top.needsRedraw = true;
}

function objectRecord({ machine }: CartContext, { name, type, x, y, w, h, properties }: MapObject): Value {
  const symbol = (text: string): Value => (text === "" ? null : machine.intern(fromText(text)));
  const property = (value: MapValue): Value => {
    if (typeof value === "object") return machine.list(value.map(property));
    if (typeof value === "string") return fromText(value.replaceAll("\0", ""));
    return typeof value === "number" ? Math.fround(value) : value ? machine.t : null;
  };
  const fields = [...Object.entries({ x, y, w, h }), ...properties];
  const size = fields.reduce(
    (total, [key, value]) => total + key.length + `${value}`.length,
    name.length + type.length,
  );
  machine.charge(OBJECT_STEPS + valueCount(fields) + (size >> 2));
  machine.allocate(size);
  return record(machine, [
    ["name", symbol(name)],
    ["type", symbol(type)],
    ...fields.map(([key, value]) => [key, property(value)] as const),
  ]);
}

export const MAP_VERBS = [
  defmap,
  measure("map-cols", "a map's width in tiles", "5", (map) => map.grid.cols),
  measure("map-rows", "a map's height in tiles", "3", (map) => map.grid.rows),
  measure("map-width", "a map's width in pixels", "80", (map) => map.width),
  measure("map-height", "a map's height in pixels", "48", (map) => map.height),
  verb({
    name: "map-tile",
    params: cell,
    where: "anywhere",
    doc: "Gives the name of a cell's sprite, or in a Tiled map the id of its topmost tile. It gives nil for an empty cell, and outside the map.",
    example: { code: `${CAVE}\n(list (map-tile 'cave 0 1) (map-tile 'cave 1 1))`, gives: "(rock nil)" },
    run({ machine }, map, col, row) {
      const id = map.tileAt(col, row)?.id;
      return typeof id === "string" ? machine.intern(id) : id;
    },
  }),
  verb({
    name: "map-set!",
    params: [...cell, p.any("tile")],
    where: "play",
    doc: "Puts a tile in a cell, in place of all its layers: a sprite's name, a Tiled id, or nil. The cell is solid if the map says that tile is.",
    example: { code: `${CAVE}\n(map-set! 'cave 0 1 nil)\n(map-solid? 'cave 0 16 16 16)`, gives: "nil" },
    run(cx, map, col, row, tile) {
      const { cols, rows } = map.grid;
      if (!map.has(col, row))
        throw new DeckFault(`column ${col}, row ${row} is outside the map, which is ${cols} x ${rows} tiles`);
      cx.machine.allocate(EDIT_BYTES);
      cx.machine.history.touch(map);
      map.setTile(col, row, tileFor(cx, map, tile));
      redrawScene(cx, map);
    },
  }),
  verb({
    name: "map-reset!",
    params: [mapParam],
    where: "play",
    doc: "Undoes every `map-set!` on a map.",
    example: { code: `${CAVE}\n(map-set! 'cave 0 1 nil)\n(map-reset! 'cave)\n(map-tile 'cave 0 1)`, gives: "rock" },
    run(cx, map) {
      cx.machine.history.touch(map);
      map.reset();
      redrawScene(cx, map);
    },
  }),
  verb({
    name: "map-objects",
    params: [mapParam],
    where: "anywhere",
    doc: "Gives a map's objects as records: `name` and `type`, which are symbols or nil; `x` and `y`, the top left in pixels; `w` and `h`. One from Tiled also has its properties and its `id`, and a tile object its `tile`, `flip-x`, `flip-y`, `offset-x` and `offset-y`.",
    example: {
      code: `${CAVE}\n(map-objects 'cave)`,
      gives: "(((name . sentry) (type . sentry) (x . 48) (y . 16) (w . 16) (h . 16)))",
    },
    run(cx, { grid }) {
      // All the records at once: a census cannot see those that are not yet in a list that the cart holds.
      cx.machine.allocate(
        grid.objects.reduce((total, { properties }) => total + (7 + valueCount(properties)) * FIELD_BYTES, 0),
      );
      return cx.machine.list(grid.objects.map((object) => objectRecord(cx, object)));
    },
  }),
];
