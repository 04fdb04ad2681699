import { FLIP_X, FLIP_Y, type MapObject, type MapValue } from "@amberdeck/runtime/display";
import type { TiledObject, TiledProperties } from "./schema.ts";
import { GID_BITS, type TilesetTile } from "./tilesets.ts";

const COMMON_FIELDS = ["name", "type", "x", "y", "w", "h"];
const DEEPEST_LIST = 32;

function unsupportedIn(object: TiledObject): string | undefined {
  if (object.template) return "object templates are not supported; detach it in Tiled";
  if (object.polygon) return "polygons are not supported; use rectangles or points";
  if (object.polyline) return "polylines are not supported; use points";
  if (object.text) return "text objects are not supported; use a point with a string property";
  if (object.rotation !== 0) return "rotation is not supported";
  return undefined;
}

/** The value of the property `name`, from the property itself or from an item of its list. */
function readValue(name: string, written: unknown, depth: number): MapValue {
  const { type, value } = Object(written);
  if (type === "list" && Array.isArray(value)) {
    if (depth === DEEPEST_LIST) throw new Error(`the lists of the property ${name} may be nested ${DEEPEST_LIST} deep`);
    return value.map((item) => readValue(name, item, depth + 1));
  }
  if (type !== "class" && ["string", "number", "boolean"].includes(typeof value)) return value;
  throw new Error(`the property ${name} has the type ${type}, which is not supported`);
}

/** Sorted by name, as Tiled writes them. A later property replaces an earlier one of its name. */
function readProperties(properties: TiledProperties): Map<string, MapValue> {
  const values = new Map(properties.map((property) => [property.name, readValue(property.name, property, 0)]));
  return new Map([...values].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Which tile an object is, and how Tiled draws it. The tileset's drawing offset grows with the object. */
function tileFields(
  { id, tileset, picture }: TilesetTile,
  gid: number,
  w: number,
  h: number,
): Record<string, MapValue> {
  return {
    tile: id,
    "flip-x": (gid & FLIP_X) !== 0,
    "flip-y": (gid & FLIP_Y) !== 0,
    "offset-x": (tileset.tileoffset.x * w) / picture.width,
    "offset-y": (tileset.tileoffset.y * h) / picture.height,
  };
}

/**
 * An object's properties, followed by Tiled's own fields, with a different name for each. A property named like a field
 * that every object has becomes `property-x`. One of Tiled's fields named like a property becomes `tiled-id`.
 */
function furtherFields(properties: Map<string, MapValue>, own: Record<string, MapValue>): MapObject["properties"] {
  const taken = new Set([...COMMON_FIELDS, ...properties.keys()]);
  const freeName = (name: string, prefix: string): string =>
    taken.has(name) ? freeName(`${prefix}-${name}`, prefix) : name;
  return [
    ...[...properties].map(
      ([name, value]) => [COMMON_FIELDS.includes(name) ? freeName(name, "property") : name, value] as const,
    ),
    ...Object.entries(own).map(([name, value]) => [freeName(name, "tiled"), value] as const),
  ];
}

/** How far across and down a tile object its position lies, as fractions of its size. */
function anchorOf({ tileset }: TilesetTile): [number, number] {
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
  tiles: ReadonlyMap<number, TilesetTile>,
): MapObject {
  const reason = unsupportedIn(object);
  if (reason) throw new Error(reason);
  const tile = tiles.get(object.gid & GID_BITS);
  if (object.gid !== 0 && !tile) throw new Error(`tile ${object.gid & GID_BITS} is in none of the map's tilesets`);
  const w = object.width || (tile?.picture.width ?? 0);
  const h = object.height || (tile?.picture.height ?? 0);
  const [across, down] = tile ? anchorOf(tile) : [0, 0];
  const properties = readProperties([...(tile?.details?.properties ?? []), ...object.properties]);
  const textOf = (name: string): string => {
    const value = properties.get(name);
    return typeof value === "string" ? value : "";
  };
  return {
    name: object.name || textOf("name"),
    type: object.type || object.class || tile?.details?.type || tile?.details?.class || textOf("type"),
    x: object.x + offset.offsetx - across * w,
    y: object.y + offset.offsety - down * h,
    w,
    h,
    properties: furtherFields(properties, { id: object.id, ...(tile && tileFields(tile, object.gid, w, h)) }),
  };
}
