import {
  type Grid,
  gridOf,
  groundLayer,
  type Layer,
  MAX_MAP_SIDE,
  type MapObject,
  pictureLayer,
  type Tileset,
} from "@amberdeck/runtime/maps";
import { rowsParam } from "../art/params.ts";
import type { CartContext } from "../context.ts";
import { type Clause, clause, defForm, p, part } from "../declare/index.ts";
import { CAVE } from "./examples.ts";
import {
  cellCharacters,
  checkSprites,
  LEGEND_CLAUSES,
  LONGEST_CHARACTER,
  NO_TILESET,
  PLACEMENT_CLAUSES,
  picture,
  pictureTile,
  placementOf,
  withLegend,
} from "./legend.ts";
import { payForGrid, setMap } from "./linking.ts";

const OBJECT_BYTES = 64;
const OBJECT_STEPS = 50;

const tileset = clause({
  name: "tileset",
  parts: [part.quoted(p.symbol("tileset", "tileset"))],
  doc: "Starts from a `deftileset`. The map's own clauses add to that, or take the place of what it says.",
});
const rows = clause({
  name: "rows",
  parts: [part.value(rowsParam)],
  doc: "The cells, a string a row. A character that no clause names is empty, and so is the end of a short row.",
});
const layer = clause({
  name: "layer",
  parts: [],
  clauses: [rows, ...PLACEMENT_CLAUSES],
  repeats: true,
  doc: "Scenery that is made of the map's tiles, in rows of its own.",
});

function readRows({ machine }: CartContext, owner: Clause): string[][] {
  const written = owner.one(rows);
  if (!written) throw owner.error(`${owner.is(layer) ? "a layer" : "it"} needs its rows, such as (rows "###" "#.#")`);
  const [lines] = written.args;
  const tooLarge = (): Error => written.error(`a map is at most ${MAX_MAP_SIDE} x ${MAX_MAP_SIDE} tiles`);
  if (lines.length > MAX_MAP_SIDE) throw tooLarge();
  if (lines.every((line) => line === "")) throw written.error("its rows are empty");
  return lines.map((line) => {
    if (line.length > MAX_MAP_SIDE * LONGEST_CHARACTER) throw tooLarge();
    machine.charge(2 * line.length);
    const characters = cellCharacters(line);
    if (characters.length > MAX_MAP_SIDE) throw tooLarge();
    return characters;
  });
}

function layerOf(cx: CartContext, lines: readonly string[][], { tiles }: Tileset): Layer {
  const cols = Math.max(...lines.map((line) => line.length));
  payForGrid(cx, cols * lines.length, tiles.length);
  const cellOf = new Map(tiles.map(({ character }, i) => [character, i + 1]));
  const made = groundLayer(cols, lines.length);
  for (const [row, line] of lines.entries()) {
    for (const [col, each] of line.entries()) made.cells[row * cols + col] = cellOf.get(each) ?? 0;
  }
  return made;
}

function objectsOf({ machine }: CartContext, lines: readonly string[][], legend: Tileset): MapObject[] {
  const w = legend.tileWidth * legend.scale;
  const h = legend.tileHeight * legend.scale;
  const placed = lines.reduce((count, line) => count + line.filter((each) => legend.objectNames?.has(each)).length, 0);
  machine.charge(placed * OBJECT_STEPS);
  machine.allocate(placed * OBJECT_BYTES);
  const objects: MapObject[] = [];
  for (const [row, line] of lines.entries()) {
    for (const [col, each] of line.entries()) {
      const name = legend.objectNames?.get(each);
      if (name !== undefined) objects.push({ name, type: name, x: col * w, y: row * h, w, h, properties: [] });
    }
  }
  return objects;
}

/** All that a form adds to a tileset: its legend, and then its scenery. */
function tilesetOf(cx: CartContext, form: Clause, base: Tileset): Tileset {
  const legend = withLegend(base, form);
  const tiles = [...legend.tiles];
  const layers = [...legend.layers];
  for (const each of form.clauses) {
    if (each.is(picture)) layers.push(pictureLayer(tiles.push(pictureTile(each)) - 1, placementOf(each)));
    else if (each.is(layer)) {
      layers.push({ ...layerOf(cx, readRows(cx, each), legend), ...placementOf(each), role: "scenery" });
    }
  }
  return Object.freeze({ ...legend, tiles, layers });
}

function gridOfForm(cx: CartContext, form: Clause, base: Tileset): Grid {
  const legend = tilesetOf(cx, form, base);
  const lines = readRows(cx, form);
  const ground = layerOf(cx, lines, legend);
  const objects = objectsOf(cx, lines, legend);
  return gridOf({ ...legend, cols: ground.cols, rows: ground.rows, layers: [...legend.layers, ground], objects });
}

export const deftileset = defForm({
  name: "deftileset",
  defines: "tileset",
  parts: [],
  clauses: LEGEND_CLAUSES,
  doc: "Defines a legend that many maps can share, through `defmap`'s `tileset` clause and `make-map`.",
  example: { given: CAVE, code: "(map-width (make-map 'stone 10 4))", gives: "160" },
  define(cx, form) {
    cx.cart.defs.tileset.set(form.args[0], tilesetOf(cx, form, NO_TILESET));
    cx.cart.defs.revision++;
    return () => checkSprites(cx, form);
  },
  remove: ({ cart }, name) => cart.defs.tileset.delete(name),
});

export const defmap = defForm({
  name: "defmap",
  defines: "map",
  parts: [],
  clauses: [tileset, ...LEGEND_CLAUSES, rows, layer],
  doc: "Defines a map of up to 1,024 by 1,024 tiles. Tiled's files become maps through `cart.toml`.",
  example: { given: CAVE, code: "(map-tile 'cave 0 0)", gives: "rock" },
  define(cx, form) {
    const { defs } = cx.cart;
    const uses = form.one(tileset);
    const make = (base: Tileset): Grid => gridOfForm(cx, form, base);
    const recipe = uses ? { tilesetName: uses.args[0], tileset: defs.tileset.find(uses.args[0]) ?? null, make } : null;
    setMap(cx, form.args[0], make(recipe?.tileset ?? NO_TILESET), recipe);
    return () => {
      uses?.blame(() => defs.tileset.get(uses.args[0]));
      checkSprites(cx, form);
    };
  },
  remove: ({ cart }, name) => cart.defs.map.delete(name),
});
