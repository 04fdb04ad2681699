// Paths and sight on maps of growing area. The time for each cell should stay level.
import {
  cellsInSight,
  compileGrid,
  distancesFrom,
  findPath,
  groundLayer,
  SOLID,
  TileMap,
} from "@amberdeck/runtime/maps";

const SIDES = [64, 128, 256, 512, 1024];
/** Each round searches this many cells in all, whatever the map's size. */
const CELLS_A_ROUND = 2 ** 20;
const ROUNDS = 3;
const FREE = { charge(): void {} };
const CORNER = { x: 0, y: 0 };

type Walls = (col: number, row: number, side: number) => boolean;

const open: Walls = () => false;
/** One corridor that winds through the whole map. */
const winding: Walls = (col, row, side) => row % 2 === 1 && col !== (row % 4 === 1 ? side - 1 : 0);
/** The same number of pillars at every size, so that sight reaches the same share of the map. */
const pillared: Walls = (col, row, side) => (col + 3) % (side / 8) === 0 && (row + 3) % (side / 8) === 0;

function mapOf(side: number, isWall: Walls): TileMap {
  const cells = Uint32Array.from({ length: side * side }, (_, i) =>
    Number(isWall(i % side, Math.floor(i / side), side)),
  );
  const tiles = [{ id: 0, picture: { width: 1, height: 1, pixels: Uint8Array.of(2) }, wall: SOLID } as const];
  const layers = [groundLayer(side, side, cells)];
  return new TileMap(
    compileGrid({ cols: side, rows: side, tileWidth: 1, tileHeight: 1, scale: 1, tiles, layers, objects: [] }),
  );
}

type Search = (map: TileMap, side: number) => readonly unknown[];

const path: Search = (map, side) => findPath(map, CORNER, { x: side - 1, y: side - 2 }, false, FREE);
const distances: Search = (map) =>
  distancesFrom(map, CORNER, { diagonal: true, limit: Number.POSITIVE_INFINITY }, FREE);
const sight: Search = (map, side) => cellsInSight(map, { x: side / 2, y: side / 2 }, side, FREE);

const CASES: readonly (readonly [title: string, walls: Walls, search: Search])[] = [
  ["`map-path`, across an open map", open, path],
  ["`map-path`, along a winding corridor", winding, path],
  ["`map-distances`, in eight directions", pillared, distances],
  ["`map-fov`, over an open map", open, sight],
  ["`map-fov`, among pillars", pillared, sight],
];

function nanosecondsACell(map: TileMap, side: number, search: Search): number {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const start = process.cpuUsage();
    for (let cells = 0; cells < CELLS_A_ROUND; cells += side * side) {
      if (search(map, side).length < side) throw new Error("The search ended early.");
    }
    const { user, system } = process.cpuUsage(start);
    return (1000 * (user + system)) / CELLS_A_ROUND;
  });
  return Math.min(...rounds);
}

console.log("Nanoseconds of CPU for each cell of the map. With linear growth, the last column is near 1.\n");
console.log(`| | ${SIDES.map((side) => `${side} x ${side}`).join(" | ")} | Largest to smallest |`);
console.log(`|---|${"---|".repeat(SIDES.length + 1)}`);
for (const [title, walls, search] of CASES) {
  const times = SIDES.map((side) => nanosecondsACell(mapOf(side, walls), side, search));
  console.log(
    `| ${title} | ${times.map((time) => time.toFixed(0)).join(" | ")} | ${(times[times.length - 1] / times[0]).toFixed(2)} |`,
  );
}
