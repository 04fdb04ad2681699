import type { Fixture } from "../../signature/index.ts";

export const CAVE: Fixture = {
  name: "cave",
  code: `(defsprite rock (outline 8 8))
(defsprite plank (frame "########" "#......#" "." "." "." "." "." "."))
(defsprite water (frame "##..##.." "..##..##") (frame "..##..##" "##..##.."))
(deftileset stone (tile-size 8 8) (scale 2)
  (tile "#" rock solid)
  (tile "-" plank one-way)
  (tile "~" water (animate 6) (tags wet))
  (object "S" sentry))
(defmap cave (tileset stone)
  (rows "#######"
        "#...#S#"
        "#.-.#.#"
        "#~....#"
        "#######"))`,
};
