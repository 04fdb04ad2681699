import { headOf, type ListNode, nameOf } from "@amberdeck/cart-lisp/analysis/syntax";
import { MAX_SCALE } from "@amberdeck/runtime/display";
import {
  groundLayer,
  IN_PLACE,
  type Layer,
  type LayerPlacement,
  type MapSource,
  pictureLayer,
  type TileSource,
} from "@amberdeck/runtime/maps";
import { TICK_MS } from "@amberdeck/runtime/pace";
import type { Sprites } from "../catalog.ts";
import type { Constants } from "../source/definitions.ts";
import { type MapText, pointOf, readMap } from "../source/map-source.ts";
import { numbersOf, optionOf, valuesOf } from "../source/options.ts";

/** The axes along which a `picture` or a `layer` repeats: `x`, `y`, `xy` or none. */
export function repeatOf(clause: ListNode): string {
  return optionOf(clause, "repeat") ? (nameOf(valuesOf(clause, "repeat")[0]) ?? "xy") : "";
}

function placementOf(clause: ListNode, constants: Constants): LayerPlacement {
  const known = (name: string): number[] => numbersOf(clause, name, constants).filter(Number.isFinite);
  const [rateX = 1, rateY = rateX] = known("parallax");
  const [x = 0, y = 0] = known("offset");
  return {
    ...IN_PLACE,
    offset: { x, y },
    parallax: { x: rateX, y: rateY },
    repeatsX: repeatOf(clause).includes("x"),
    repeatsY: repeatOf(clause).includes("y"),
    fade: known("fade")[0] ?? 0,
    front: optionOf(clause, "front") !== undefined,
  };
}

/** A `defmap` as the deck would draw it, as far as its text tells. */
export function previewOf(map: MapText, sprites: Sprites, constants: Constants): MapSource {
  const { legend } = map;
  const tiles: TileSource[] = [];
  /** Adds the tile that shows a clause's sprite, and gives its place, or -1 if there is no such sprite. */
  const addTile = (clause: ListNode, name: string, id: number | null): number => {
    const frames = sprites.get(name) ?? [];
    const [ticks] = numbersOf(clause, "animate", constants);
    const first = tiles.length;
    const shown = ticks >= 1 ? frames : frames.slice(0, 1);
    const animation = ticks >= 1 ? shown.map((_, i) => ({ tile: first + i, ms: ticks * TICK_MS })) : [];
    for (const [i, picture] of shown.entries()) tiles.push({ id, picture, animation: i === 0 ? animation : [] });
    return shown.length > 0 ? first : -1;
  };
  const entries = legend.entries.filter(({ kind }) => kind === "tile");
  const cellOf = new Map(
    entries.map(({ character, clause, name }) => [pointOf(character), 1 + addTile(clause, name, 0)]),
  );
  const layerOf = ({ grid }: MapText): Layer =>
    groundLayer(
      grid.width,
      grid.height,
      Uint32Array.from(grid.cells, (point) => cellOf.get(point) ?? 0),
    );
  const scenery = legend.scenery.flatMap(({ clause }): Layer[] => {
    const placement = placementOf(clause, constants);
    if (headOf(clause) === "picture") {
      const tile = addTile(clause, nameOf(clause.items[1]) ?? "", null);
      return tile < 0 ? [] : [pictureLayer(tile, placement)];
    }
    const rows = readMap(clause, legend);
    return rows ? [{ ...layerOf(rows), ...placement, role: "scenery" }] : [];
  });
  const { tileWidth, tileHeight } = legend;
  const scale = Math.min(legend.scale, MAX_SCALE);
  const layers = [...scenery, layerOf(map)];
  return { cols: map.grid.width, rows: map.grid.height, tileWidth, tileHeight, scale, tiles, layers, objects: [] };
}
