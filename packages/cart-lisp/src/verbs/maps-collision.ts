import type { Vec } from "@amberdeck/runtime/kit";
import { type Box, boxIsSolid, raycast, type Tally } from "@amberdeck/runtime/maps";
import { mapParam } from "./art-params.ts";
import type { CartContext } from "./context.ts";
import { p, verb, wrongArgument } from "./declare/index.ts";
import { numeric } from "./kit-vecs.ts";
import { CAVE } from "./maps-form.ts";

const box = [mapParam, p.point(), p.point("w", "h")] as const;

function boxOf(at: Vec, size: Vec): Box {
  if (size.x < 0 || size.y < 0) throw wrongArgument(size.x < 0 ? "w" : "h", "0 or more", Math.min(size.x, size.y));
  return { x: at.x, y: at.y, w: size.x, h: size.y };
}

/** Runs a search of the map, and charges for the cells that it looked at. */
function searching<T>({ machine }: CartContext, search: (tally: Tally) => T): T {
  const tally = { cells: 0 };
  const found = search(tally);
  machine.charge(tally.cells);
  return found;
}

export const MAP_COLLISION_VERBS = [
  verb({
    name: "map-solid?",
    params: box,
    where: "anywhere",
    doc: "Says whether a box, in pixels, overlaps a solid tile. Outside the map is solid, and to touch is not to overlap.",
    example: {
      code: `${CAVE}\n(list (map-solid? 'cave 16 16 16 16) (map-solid? 'cave 15 16 16 16))`,
      gives: "(nil t)",
    },
    run: (cx, map, at, size) => searching(cx, (tally) => boxIsSolid(map, boxOf(at, size), tally)),
  }),
  verb({
    name: "map-raycast",
    params: [mapParam, p.point(), p.point("dx", "dy")],
    where: "anywhere",
    steps: 5,
    doc: "Gives the first solid point of the segment from (x, y) to (x + dx, y + dy) as a vec, or nil if the way is clear.",
    example: { code: `${CAVE}\n(map-raycast 'cave 24 24 200 0)`, gives: "(64 . 24)" },
    run(cx, map, { x, y }, by) {
      const point = searching(cx, (tally) => raycast(map, x, y, by.x, by.y, tally));
      return point && numeric(cx, point);
    },
  }),
];
