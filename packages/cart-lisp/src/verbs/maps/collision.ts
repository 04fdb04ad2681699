import { boxIsSolid, moveBox, raycast, wallsOf } from "@amberdeck/runtime/maps";
import { fromText } from "@amberdeck/runtime/text";
import { flag } from "../art/params.ts";
import { p, verb } from "../declare/index.ts";
import { numeric } from "../kit/vecs.ts";
import { CAVE } from "./examples.ts";
import { BOX_PARAMS, boxOf, mapParam } from "./params.ts";

const segment = [mapParam, p.point(), p.point("dx", "dy")] as const;

export const MAP_COLLISION_VERBS = [
  verb({
    name: "map-solid?",
    params: [mapParam, ...BOX_PARAMS],
    where: "anywhere",
    doc: "Says whether a box, in pixels, overlaps a solid tile. Outside the map is solid, and to touch is not to overlap.",
    example: {
      given: CAVE,
      code: "(list (map-solid? 'cave 16 16 16 16) (map-solid? 'cave 15 16 16 16))",
      gives: "(nil t)",
    },
    run: ({ machine }, map, at, size) => boxIsSolid(wallsOf(map, machine), boxOf(at, size)),
  }),
  verb({
    name: "map-move",
    params: [mapParam, ...BOX_PARAMS, p.point("dx", "dy")],
    options: { drop: p.optional(flag("drop"), false) },
    where: "anywhere",
    steps: 10,
    doc: "Moves a box by (dx, dy), and gives the vec where its top left stops. It slides along walls and never passes through one, however fast it goes. A box that starts in a wall can move out of it. A `one-way` tile stops a box that comes down on it, unless `drop` is given.",
    example: {
      given: CAVE,
      code: "(list (map-move 'cave 36 16 8 8 0 500) (map-move 'cave 36 16 8 8 0 500 'drop t))",
      gives: "((36 . 24) (36 . 56))",
    },
    run(cx, map, at, size, by, { drop }) {
      const stop = moveBox(wallsOf(map, cx.machine), boxOf(at, size), by.x, by.y, drop);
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
    example: { given: CAVE, code: "(map-move 'cave 16 20 8 8 500 0)\n(map-hit)", gives: "(-1 . 0)" },
    run(cx) {
      const hit = cx.deck.router.top.view.hits.get(cx.cart.names.prefix);
      return hit && numeric(cx, hit);
    },
  }),
  verb({
    name: "map-raycast",
    params: segment,
    where: "anywhere",
    steps: 5,
    doc: "Gives the first solid point of the segment from (x, y) to (x + dx, y + dy) as a vec, or nil if the way is clear.",
    example: { given: CAVE, code: "(map-raycast 'cave 24 24 200 0)", gives: "(64 . 24)" },
    run(cx, map, { x, y }, by) {
      const hit = raycast(wallsOf(map, cx.machine), x, y, by.x, by.y);
      return hit && numeric(cx, hit);
    },
  }),
  verb({
    name: "map-cast",
    params: segment,
    where: "anywhere",
    steps: 10,
    doc: "Follows the segment from (x, y) to (x + dx, y + dy), and gives `(point distance cell face)` for the first wall, or nil if the way is clear. The face is `left`, `right`, `top` or `bottom`, or nil if the segment starts inside the wall.",
    example: { given: CAVE, code: "(map-cast 'cave 24 24 200 0)", gives: "((64 . 24) 40 (4 . 1) left)" },
    run(cx, map, { x, y }, by) {
      const { machine } = cx;
      const hit = raycast(wallsOf(map, machine), x, y, by.x, by.y);
      if (hit === null) return null;
      const { cellWidth, cellHeight } = map.grid;
      return machine.list([
        numeric(cx, hit),
        Math.fround(Math.abs(hit.time) * Math.sqrt(by.x * by.x + by.y * by.y)),
        machine.cons(Math.floor(hit.inside.x / cellWidth), Math.floor(hit.inside.y / cellHeight)),
        hit.face && machine.intern(fromText(hit.face)),
      ]);
    },
  }),
];
