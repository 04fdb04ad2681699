export { type Box, boxIsSolid, cellsUnder, moveBox } from "./collision.ts";
export { compileGrid, type Grid, gridOf, MAX_MAP_SIDE, type Tileset } from "./grid.ts";
export { distancesFrom, findPath } from "./paths.ts";
export { raycast } from "./ray.ts";
export { cellsInSight } from "./sight.ts";
export {
  FLIP_DIAGONAL,
  FLIP_X,
  FLIP_Y,
  groundLayer,
  IN_PLACE,
  type Layer,
  type LayerPlacement,
  type LayerProperties,
  MAX_LAYER_OFFSET,
  MAX_PARALLAX,
  type MapFields,
  type MapObject,
  type MapSource,
  type MapValue,
  ONE_WAY,
  OPEN,
  objectsLayer,
  pictureLayer,
  SOLID,
  type TileSource,
  valueCount,
  type WallKind,
} from "./source.ts";
export { spriteOfTile, spriteTile, successorsIn, type Tile, withFrames } from "./tile.ts";
export { type Recipe, TileMap } from "./tile-map.ts";
export { wallsOf } from "./walls.ts";
