import { compileBitmap, MAX_PICTURE_SIDE, type MapObject, rowsPicture } from "@amberdeck/runtime/display";
import { type Grid, gridOf, MAX_MAP_SIDE, type Tile, TileMap } from "@amberdeck/runtime/maps";
import { type ByteString, fromText, toText } from "@amberdeck/runtime/text";
import { preview } from "../../language/index.ts";
import { floored, rowsParam } from "../art/params.ts";
import type { CartContext } from "../context.ts";
import { type Clause, clause, defForm, p, param, part } from "../declare/index.ts";

const USUAL_TILE = 16;
/** With its accents, a character is seldom longer. */
const LONGEST_CHARACTER = 8;
const CELL_BYTES = 5;
const OBJECT_BYTES = 64;
const OBJECT_STEPS = 50;
/** A tile's picture until loading ends, when its sprite is looked up. */
const NO_PICTURE = compileBitmap(rowsPicture(["."]));

function charactersOf(bytes: ByteString): string[] {
  return [...toText(bytes).normalize("NFC")];
}

const character = part.value(
  param({ name: "character", type: "string" }, "a string of one character", (value) => {
    const characters = typeof value === "string" && value.length <= LONGEST_CHARACTER ? charactersOf(value) : [];
    return characters.length === 1 ? characters[0] : undefined;
  }),
);

const tileSize = clause({
  name: "tile-size",
  parts: [part.value(floored("w", 1, MAX_PICTURE_SIDE)), part.value(floored("h", 1, MAX_PICTURE_SIDE))],
  doc: "The size of a cell in pixels; 16 by 16 if absent.",
});
const tile = clause({
  name: "tile",
  parts: [
    character,
    part.quoted(p.symbol("sprite", "sprite")),
    part.quoted(p.optional(p.choice("solid", ["solid"]), null)),
  ],
  repeats: true,
  doc: "Draws a character as a sprite's first frame, with its bottom left at the cell's. `solid` makes the whole cell a wall.",
});
const object = clause({
  name: "object",
  parts: [character, part.quoted(p.symbol("name"))],
  repeats: true,
  doc: "Makes a character an empty cell, and a record of `map-objects` with this as its `name` and `type`.",
});
const rows = clause({
  name: "rows",
  parts: [part.value(rowsParam)],
  doc: "The map, a string a row. A character that no clause names is empty, and so is the end of a short row.",
});

function readRows({ machine }: CartContext, form: Clause): string[][] {
  const written = form.one(rows);
  if (!written) throw form.error('it needs its rows, such as (rows "###" "#.#")');
  const [lines] = written.args;
  const tooLarge = (): Error => written.error(`a map is at most ${MAX_MAP_SIDE} x ${MAX_MAP_SIDE} tiles`);
  if (lines.length > MAX_MAP_SIDE) throw tooLarge();
  return lines.map((line) => {
    if (line.length > MAX_MAP_SIDE * LONGEST_CHARACTER) throw tooLarge();
    machine.charge(2 * line.length);
    const characters = charactersOf(line);
    if (characters.length > MAX_MAP_SIDE) throw tooLarge();
    return characters;
  });
}

function checkLegend(form: Clause): void {
  const seen = new Set<string>();
  for (const entry of [...form.all(tile), ...form.all(object)]) {
    const key = `${entry.def.name} ${entry.args[0]}`;
    if (seen.has(key)) throw entry.error(`${preview(fromText(entry.args[0]))} has a ${entry.def.name} clause already`);
    seen.add(key);
  }
}

function gridOfForm(cx: CartContext, form: Clause): Grid {
  checkLegend(form);
  const lines = readRows(cx, form);
  const cols = Math.max(0, ...lines.map((line) => line.length));
  if (cols === 0) throw form.error("its rows are empty");
  const [w, h] = form.one(tileSize)?.args ?? [USUAL_TILE, USUAL_TILE];
  const cellOf = new Map(form.all(tile).map(({ args }, i) => [args[0], i + 1]));
  const objectOf = new Map(form.all(object).map(({ args }) => [args[0], toText(args[1])]));
  const placed = lines.reduce((count, line) => count + line.filter((each) => objectOf.has(each)).length, 0);
  cx.machine.charge(cols * lines.length + placed * OBJECT_STEPS);
  cx.machine.allocate(cols * lines.length * CELL_BYTES + placed * OBJECT_BYTES);
  const layer = new Uint32Array(cols * lines.length);
  const objects: MapObject[] = [];
  for (const [row, line] of lines.entries()) {
    for (const [col, each] of line.entries()) {
      const name = objectOf.get(each);
      layer[row * cols + col] = cellOf.get(each) ?? 0;
      if (name !== undefined) objects.push({ name, type: name, x: col * w, y: row * h, w, h, properties: [] });
    }
  }
  const tiles = form
    .all(tile)
    .map(
      ({ args: [, id, solid] }): Tile =>
        Object.freeze({ id, solid: solid !== null, bitmap: NO_PICTURE, transposed: null }),
    );
  return gridOf({ cols, rows: lines.length, tileWidth: w, tileHeight: h, tiles, layers: [layer], objects });
}

/** A map that is there already is changed in place, so that a scene bound to it follows. */
export function setMap({ cart, machine }: CartContext, name: ByteString, grid: Grid): void {
  const map = cart.defs.map.find(name);
  if (map) machine.history.touch(map);
  if (map) map.redefine(grid);
  else cart.defs.map.set(name, new TileMap(grid));
}

export const CAVE = `(defsprite rock (box 16 16))
(defmap cave (tile-size 16 16)
  (tile "#" rock solid)
  (object "S" sentry)
  (rows "#####"
        "#..S#"
        "#####"))`;

export const defmap = defForm({
  name: "defmap",
  defines: "map",
  parts: [],
  clauses: [tileSize, tile, object, rows],
  doc: "Defines a map of up to 1,024 by 1,024 tiles. Tiled's files become maps through `cart.toml`.",
  example: { code: `${CAVE}\n(map-tile 'cave 0 0)`, gives: "rock" },
  define(cx, form) {
    const tiles = form.all(tile);
    setMap(cx, form.args[0], gridOfForm(cx, form));
    return () => {
      for (const each of tiles) each.blame(() => cx.cart.defs.sprite.get(each.args[1]));
    };
  },
  remove: ({ cart }, name) => cart.defs.map.delete(name),
});
