import type { MapObject } from "@amberdeck/runtime/display";
import type { TiledObject, TiledProperties } from "./schema.ts";
import { GID_BITS, type Tile } from "./tilesets.ts";

function unsupportedIn(object: TiledObject): string | undefined {
  if (object.template) return "object templates are not supported; detach it in Tiled";
  if (object.polygon) return "polygons are not supported; use rectangles or points";
  if (object.polyline) return "polylines are not supported; use points";
  if (object.text) return "text objects are not supported; use a point with a string property";
  if (object.rotation !== 0) return "rotation is not supported";
  return undefined;
}

/** Sorted by name, as Tiled writes them. A later property replaces an earlier one of its name. */
function readProperties(properties: TiledProperties): MapObject["properties"] {
  const values = new Map<string, string | number | boolean>();
  for (const { name, type, value } of properties) {
    if (type === "class" || !(typeof value === "string" || typeof value === "number" || typeof value === "boolean")) {
      throw new Error(`the property ${name} has the type ${type}, which is not supported`);
    }
    values.set(name, value);
  }
  return [...values].sort(([a], [b]) => (a < b ? -1 : 1));
}

/** How far across and down a tile object its position lies, as fractions of its size. */
function anchorOf({ tileset }: Tile): [number, number] {
  const alignment = tileset.objectalignment === "unspecified" ? "bottomleft" : tileset.objectalignment;
  const along = (start: string, end: string): number => {
    if (alignment.includes(start)) return 0;
    return alignment.includes(end) ? 1 : 0.5;
  };
  return [along("left", "right"), along("top", "bottom")];
}

/** An object as `map-objects` gives it. One that is a tile has that tile's type and properties too. */
export function readObject(
  object: TiledObject,
  offset: { readonly offsetx: number; readonly offsety: number },
  tiles: ReadonlyMap<number, Tile>,
): MapObject {
  const reason = unsupportedIn(object);
  if (reason) throw new Error(reason);
  const tile = tiles.get(object.gid & GID_BITS);
  if (object.gid !== 0 && !tile) throw new Error(`tile ${object.gid & GID_BITS} is in none of the map's tilesets`);
  const w = object.width || (tile?.picture.width ?? 0);
  const h = object.height || (tile?.picture.height ?? 0);
  const [across, down] = tile ? anchorOf(tile) : [0, 0];
  return {
    name: object.name,
    type: object.type || object.class || tile?.details?.type || tile?.details?.class || "",
    x: object.x + offset.offsetx - across * w,
    y: object.y + offset.offsety - down * h,
    w,
    h,
    properties: readProperties([...(tile?.details?.properties ?? []), ...object.properties]),
  };
}
