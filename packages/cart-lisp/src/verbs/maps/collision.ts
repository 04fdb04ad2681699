import type { Vec } from "@amberdeck/runtime/kit";
import { type Box, boxIsSolid, moveBox, raycast, type Tally } from "@amberdeck/runtime/maps";
import { mapParam } from "../art/params.ts";
import type { CartContext } from "../context.ts";
import { p, verb, wrongArgument } from "../declare/index.ts";
import { numeric } from "../kit/vecs.ts";
import { CAVE } from "./form.ts";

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
    name: "map-move",
    params: [...box, p.point("dx", "dy")],
    where: "anywhere",
    steps: 10,
    doc: "Moves a box by (dx, dy), and gives the vec where its top left stops. It slides along walls and never passes through one, however fast it goes. A box that starts in a wall can move out of it.",
    example: { code: `${CAVE}\n(map-move 'cave 16 20 8 8 500 2)`, gives: "(56 . 22)" },
    run(cx, map, at, size, by) {
      const stop = searching(cx, (tally) => moveBox(map, boxOf(at, size), by.x, by.y, tally));
      const free = stop.normalX === 0 && stop.normalY === 0;
      cx.deck.touch();
      cx.deck.router.top.view.hits.set(cx.cart.names.prefix, free ? null : { x: stop.normalX, y: stop.normalY });
      return numeric(cx, stop);
    },
  }),
  verb({
    name: "map-hit",
    params: [],
    where: "anywhere",
    doc: "Gives the normal of the wall that this surface's last `map-move` hit, as a vec of length 1, or nil. If walls stopped it both ways, the normal is diagonal.",
    example: { code: `${CAVE}\n(map-move 'cave 16 20 8 8 500 0)\n(map-hit)`, gives: "(-1 . 0)" },
    run(cx) {
      const hit = cx.deck.router.top.view.hits.get(cx.cart.names.prefix);
      return hit && numeric(cx, hit);
    },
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
