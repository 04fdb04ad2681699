// Tiled's JSON formats, as far as Amberdeck reads them. A part that may be hidden or unused is `unknown` in the part
// that holds it, and is checked only when it is needed.
import * as v from "valibot";

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const integer = v.pipe(v.number(), v.safeInteger());
const size = v.pipe(whole, v.minValue(1), v.maxValue(4096));
const finite = v.pipe(v.number(), v.finite());
const number = (absent: number) => v.optional(finite, absent);
const flag = (absent: boolean) =>
  v.optional(
    v.pipe(
      v.union([v.boolean(), v.number()]),
      v.transform((given) => Boolean(given)),
    ),
    absent,
  );
const text = v.nullish(v.string(), "");
const list = <T extends v.GenericSchema>(item: T) => v.nullish(v.array(item), []);
const anything = v.optional(v.unknown());
const nudge = v.optional(v.pipe(finite, v.minValue(-4096), v.maxValue(4096)), 0);
const point = v.object({ x: number(0), y: number(0) });

/** Before Tiled 1.2, the properties were an object, with their types in another. */
const described = { properties: anything, propertytypes: anything };

export const objectSchema = v.object({
  id: number(0),
  name: text,
  type: text,
  class: text,
  x: number(0),
  y: number(0),
  width: number(0),
  height: number(0),
  rotation: number(0),
  gid: v.optional(whole, 0),
  visible: flag(true),
  ellipse: flag(false),
  capsule: flag(false),
  polygon: v.optional(v.array(point)),
  polyline: v.optional(v.array(point)),
  text: v.optional(v.union([v.string(), v.object({ text })])),
  ...described,
});

/** An object as a layer has it. What it leaves out comes from its template. */
export const instanceSchema = v.looseObject({ template: text, ...described });

const tilesetEntrySchema = v.looseObject({ firstgid: v.pipe(whole, v.minValue(1)), source: text });

export const templateSchema = v.object({ object: v.looseObject(described), tileset: v.optional(tilesetEntrySchema) });

// The cells are not checked here. There may be a million, and the code that reads them checks them faster.
const data = v.optional(v.union([v.string(), v.custom<unknown[]>(Array.isArray)]), []);

export const layerHeadSchema = v.object({ type: text, visible: flag(true) });

export const layerSchema = v.object({
  type: v.picklist(["tilelayer", "objectgroup", "imagelayer", "group"]),
  name: text,
  visible: flag(true),
  opacity: number(1),
  x: number(0),
  y: number(0),
  offsetx: v.optional(finite),
  offsety: v.optional(finite),
  parallaxx: number(1),
  parallaxy: number(1),
  tintcolor: text,
  mode: v.optional(v.string(), "normal"),
  compression: text,
  data,
  chunks: list(v.object({ x: integer, y: integer, width: size, height: size, data })),
  image: text,
  transparentcolor: text,
  repeatx: flag(false),
  repeaty: flag(false),
  objects: list(v.unknown()),
  draworder: text,
  layers: list(v.unknown()),
  ...described,
});

export const tileSchema = v.object({
  type: text,
  class: text,
  image: text,
  transparentcolor: text,
  x: v.optional(whole, 0),
  y: v.optional(whole, 0),
  width: v.optional(size),
  height: v.optional(size),
  animation: list(v.object({ tileid: whole, duration: v.optional(whole, 0) })),
  objectgroup: v.nullish(v.object({ objects: list(objectSchema) }), {}),
  ...described,
});

/** Before Tiled 1.2, a tileset had its tiles, their properties and the types of those in three objects, by id. */
const byId = v.record(v.string(), v.unknown());

export const tilesetSchema = v.object({
  name: text,
  tilewidth: v.optional(whole, 0),
  tileheight: v.optional(whole, 0),
  margin: v.optional(whole, 0),
  spacing: v.optional(whole, 0),
  image: text,
  transparentcolor: text,
  objectalignment: v.optional(v.string(), "unspecified"),
  tilerendersize: v.optional(v.string(), "tile"),
  fillmode: v.optional(v.string(), "stretch"),
  tileoffset: v.optional(v.object({ x: nudge, y: nudge }), {}),
  tiles: v.nullish(v.union([v.array(v.unknown()), byId]), []),
  tileproperties: v.optional(byId, {}),
  tilepropertytypes: v.optional(byId, {}),
});

export const mapSchema = v.object({
  orientation: v.optional(v.string(), "orthogonal"),
  renderorder: v.optional(v.string(), "right-down"),
  infinite: flag(false),
  width: whole,
  height: whole,
  tilewidth: size,
  tileheight: size,
  parallaxoriginx: number(0),
  parallaxoriginy: number(0),
  tilesets: list(tilesetEntrySchema),
  layers: v.array(v.unknown()),
  ...described,
});

export type TiledMap = v.InferOutput<typeof mapSchema>;
export type TiledLayer = v.InferOutput<typeof layerSchema>;
export type TiledObject = v.InferOutput<typeof objectSchema>;
export type TiledTile = v.InferOutput<typeof tileSchema>;
export type TiledTileset = v.InferOutput<typeof tilesetSchema>;
export type TilesetEntry = v.InferOutput<typeof tilesetEntrySchema>;
