import { mapParam } from "../art/params.ts";
import { p, verb } from "../declare/index.ts";
import { CAVE } from "../maps/form.ts";
import { penOf } from "./options.ts";

export const drawMap = verb({
  name: "draw-map",
  params: [mapParam, p.point()],
  where: "drawing",
  doc: "Draws a map with its top left at (x, y). Only the tiles in sight cost anything.",
  example: { code: `${CAVE}\n(draw-map 'cave 64 64)` },
  run(cx, map, { x, y }) {
    map.draw(penOf(cx), Math.floor(x), Math.floor(y));
  },
});
