// Tiled's JSON formats, as far as Amberdeck reads them or must notice them to refuse them.
import * as v from "valibot";

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const size = v.pipe(whole, v.minValue(1), v.maxValue(4096));
const number = (absent: number) => v.optional(v.pipe(v.number(), v.finite()), absent);
const text = v.optional(v.string(), "");
const list = <T extends v.GenericSchema>(item: T) => v.optional(v.array(item), []);

const properties = list(v.object({ name: v.string(), type: v.optional(v.string(), "string"), value: v.unknown() }));

const object = v.object({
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
  template: text,
  polygon: v.optional(v.unknown()),
  polyline: v.optional(v.unknown()),
  text: v.optional(v.unknown()),
  properties,
});

export const layerSchema = v.object({
  type: v.picklist(["tilelayer", "objectgroup", "imagelayer", "group"]),
  name: text,
  visible: v.optional(v.boolean(), true),
  opacity: number(1),
  offsetx: number(0),
  offsety: number(0),
  parallaxx: number(1),
  parallaxy: number(1),
  tintcolor: text,
  mode: v.optional(v.string(), "normal"),
  compression: text,
  // The cells are not checked here. There may be a million, and the code that reads them checks them faster.
  data: v.optional(v.union([v.string(), v.custom<unknown[]>(Array.isArray)]), []),
  objects: list(object),
  layers: list(v.unknown()),
});

export const tilesetSchema = v.object({
  name: text,
  tilewidth: size,
  tileheight: size,
  margin: v.optional(whole, 0),
  spacing: v.optional(whole, 0),
  image: text,
  transparentcolor: text,
  objectalignment: v.optional(v.string(), "unspecified"),
  tilerendersize: v.optional(v.string(), "tile"),
  tileoffset: v.optional(v.object({ x: number(0), y: number(0) }), {}),
  tiles: list(
    v.object({
      id: whole,
      type: text,
      class: text,
      image: text,
      x: v.optional(whole, 0),
      y: v.optional(whole, 0),
      width: v.optional(size),
      height: v.optional(size),
      animation: list(v.unknown()),
      objectgroup: v.optional(v.object({ objects: list(v.unknown()) }), {}),
      properties,
    }),
  ),
});

export const mapSchema = v.object({
  orientation: v.optional(v.string(), "orthogonal"),
  renderorder: v.optional(v.string(), "right-down"),
  infinite: v.optional(v.boolean(), false),
  width: whole,
  height: whole,
  tilewidth: size,
  tileheight: size,
  tilesets: list(v.looseObject({ firstgid: v.pipe(whole, v.minValue(1)), source: text })),
  layers: v.array(v.unknown()),
});

export type TiledMap = v.InferOutput<typeof mapSchema>;
export type TiledLayer = v.InferOutput<typeof layerSchema>;
export type TiledObject = v.InferOutput<typeof object>;
export type TiledProperties = v.InferOutput<typeof properties>;
export type TiledTileset = v.InferOutput<typeof tilesetSchema>;
export type TiledTile = TiledTileset["tiles"][number];
