import { p, verb } from "../declare/index.ts";
import { MAP_COLLISION_VERBS } from "./collision.ts";
import { CAVE } from "./examples.ts";
import { defmap, deftileset } from "./forms.ts";
import { mapObjects, mapProperties } from "./objects.ts";
import { mapParam } from "./params.ts";
import { MAP_TILE_VERBS } from "./tiles.ts";
import { MAP_WAY_VERBS } from "./ways.ts";

const drawMap = verb({
  name: "draw-map",
  params: [mapParam, p.point()],
  options: { layers: p.optional(p.choice("layers", ["behind", "front"]), null) },
  where: "drawing",
  doc: "Draws a map with its top left at (x, y). Its scenery scrolls by how far that is from the top left of the content area. `layers` draws only what goes behind the game, or only what goes in front. Only the tiles in sight cost anything.",
  example: { given: CAVE, code: "(draw-map 'cave 64 64)" },
  run({ deck }, map, { x, y }, { layers }) {
    deck.router.top.view.show(map, deck.screen.display.composer.pen, Math.floor(x), Math.floor(y), layers);
  },
});

export const MAP_VERBS = [
  deftileset,
  defmap,
  drawMap,
  ...MAP_TILE_VERBS,
  mapObjects,
  mapProperties,
  ...MAP_COLLISION_VERBS,
  ...MAP_WAY_VERBS,
];
