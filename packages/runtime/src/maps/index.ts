export { type Box, boxIsSolid, moveBox, raycast, type Tally } from "./collision.ts";
export { compileGrid, type Grid, gridOf, MAX_MAP_SIDE, type Tile } from "./grid.ts";
export { TileMap } from "./tile-map.ts";
