// Keeps maps in step with the tilesets and sprites that they name, which may be defined after them, or edited.
import { type Grid, type Recipe, TileMap, type Tileset } from "@amberdeck/runtime/maps";
import type { ByteString } from "@amberdeck/runtime/text";
import type { CartContext } from "../context.ts";

const CELL_BYTES = 5;
const TILE_BYTES = 64;
const TILE_STEPS = 20;

/** Pays for a layer of so many cells, with so many kinds of tile. */
export function payForGrid({ machine }: CartContext, cells: number, tiles: number): void {
  machine.charge(cells + tiles * TILE_STEPS);
  machine.allocate(cells * CELL_BYTES + tiles * TILE_BYTES);
}

/** A map that is there already is changed in place, so that a scene bound to it follows. */
export function setMap(
  { cart, machine }: CartContext,
  name: ByteString,
  grid: Grid,
  recipe: Recipe | null = null,
): void {
  const map = cart.defs.map.find(name) ?? new TileMap(grid);
  machine.history.touch(map);
  map.redefine(grid);
  map.recipe = recipe && Object.freeze(recipe);
  map.revision = -1;
  cart.defs.map.set(name, map);
}

/** A map can stand for a tileset, which is how Tiled's tiles get into a map that is made. */
export function findTileset({ cart: { defs } }: CartContext, name: ByteString): Tileset | undefined {
  return defs.tileset.find(name) ?? defs.map.find(name)?.grid;
}

function link(cx: CartContext, map: TileMap): void {
  const { defs } = cx.cart;
  const { recipe } = map;
  let { grid } = map;
  cx.machine.history.touch(map);
  if (recipe) {
    const tileset = findTileset(cx, recipe.tilesetName) ?? recipe.tileset ?? defs.tileset.get(recipe.tilesetName);
    if (tileset !== recipe.tileset) grid = recipe.make(tileset);
    map.recipe = Object.freeze({ ...recipe, tileset });
  }
  map.renew(grid, (name) => defs.sprite.find(name));
  map.revision = defs.revision;
}

/** For a map that is about to be used. Nothing lists the maps that a cart has made, so this is when they catch up. */
export function linked(cx: CartContext, map: TileMap): TileMap {
  if (map.revision === cx.cart.defs.revision) return map;
  const { cols, rows, tiles } = map.grid;
  cx.machine.charge(((cols * rows) >> 2) + (tiles.length + map.edits.size) * TILE_STEPS);
  link(cx, map);
  return map;
}

/** When loading ends: brings the cart's named maps, and the scenes of its open surfaces, up to its definitions. */
export function linkMaps(cx: CartContext): void {
  const { cart, deck, machine } = cx;
  machine.history.touch(cart.defs);
  cart.defs.revision++;
  const scenes = deck.router.stack.flatMap((open) => (open.cart === cart ? [open.view.scene] : []));
  for (const map of new Set([...cart.defs.map.values(), ...scenes])) if (map instanceof TileMap) link(cx, map);
}
