import type { Vec } from "@amberdeck/runtime/kit";
import type { Box, TileMap } from "@amberdeck/runtime/maps";
import { Handle } from "../../language/index.ts";
import { mapped } from "../art/params.ts";
import { type Param, p, wrongArgument } from "../declare/index.ts";
import { linked } from "./linking.ts";

const named = p.named("map", "map", ({ cart }, name) => cart.defs.map.get(name));

/** A map's name, or what `make-map` gave. */
export const mapParam: Param<TileMap> = {
  signature: named.signature,
  read(args, cx) {
    const value = args.hasMore ? args.values[args.at] : null;
    if (!(value instanceof Handle && value.kind === "map")) return linked(cx, named.read(args, cx));
    args.at++;
    return linked(cx, value.target as TileMap);
  },
};

/** A column and a row, or one vec of them. */
export function cellParam(col = "col", row = "row"): Param<Vec> {
  return mapped(p.point(col, row), ({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) }));
}

export const BOX_PARAMS = [p.point(), p.point("w", "h")] as const;

export function boxOf(at: Vec, size: Vec): Box {
  if (size.x < 0 || size.y < 0) throw wrongArgument(size.x < 0 ? "w" : "h", "0 or more", Math.min(size.x, size.y));
  return { x: at.x, y: at.y, w: size.x, h: size.y };
}
