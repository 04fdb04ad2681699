import type { Vec } from "@amberdeck/runtime/kit";
import {
  FLIP_DIAGONAL,
  FLIP_X,
  FLIP_Y,
  type MapFields,
  type MapObject,
  type MapValue,
  valueCount,
} from "@amberdeck/runtime/maps";
import type * as v from "valibot";
import type { ImageRect } from "../art/image.ts";
import type { CartFolder } from "../folder.ts";
import type { TiledDocument } from "./document.ts";
import type { FlatLayer } from "./layers.ts";
import { flagOf, type Properties, propertiesOf } from "./properties.ts";
import { instanceSchema, objectSchema, type TiledObject, templateSchema } from "./schema.ts";
import { pointOn } from "./shapes.ts";
import { type FoundTile, GID_BITS, type TileStore } from "./tile-store.ts";

const COMMON_FIELDS = ["name", "type", "x", "y", "w", "h"];
const PROPERTY_BYTES = 64;

type Fields = Record<string, MapValue>;

interface Template extends v.InferOutput<typeof templateSchema> {
  readonly document: TiledDocument;
}

/** A tile object that is not hidden. Its lengths are in Tiled's pixels, within its layer. */
export interface TileObject {
  readonly tile: FoundTile;
  /** What its property `drawn` says, or else its layer's. */
  readonly drawn: boolean | undefined;
  /** The object as Tiled has it, whose position, rotation and flips are those of the picture. */
  readonly object: TiledObject;
  /** Where the picture is stretched to, from that position and before that rotation. */
  readonly box: ImageRect;
}

export interface ReadObject {
  readonly record: MapObject;
  readonly tileObject: TileObject | undefined;
}

/** Which tile an object is, and how Tiled draws it. The tileset's drawing offset grows with the object. */
function tileFields({ gid, tileset, picture }: FoundTile, flips: number, w: number, h: number): Fields {
  const { tileoffset } = tileset.settings;
  return {
    tile: gid - 1,
    "flip-x": (flips & FLIP_X) !== 0,
    "flip-y": (flips & FLIP_Y) !== 0,
    ...((flips & FLIP_DIAGONAL) !== 0 && { "flip-diagonal": true }),
    "offset-x": (tileoffset.x * w) / picture.width,
    "offset-y": (tileoffset.y * h) / picture.height,
  };
}

/** The fields that only some kinds of object have. */
function shapeFields(object: TiledObject, onMap: (point: Vec) => Vec): Fields {
  const { polygon, polyline, text, rotation, ellipse, capsule } = object;
  const points = polygon ?? polyline;
  return {
    ...(rotation !== 0 && { rotation }),
    ...(ellipse && { ellipse }),
    ...(capsule && { capsule }),
    ...(points && { points: points.map(onMap), closed: polygon !== undefined }),
    ...(text !== undefined && { text: typeof text === "string" ? text : text.text }),
  };
}

/**
 * An object's properties, followed by Tiled's own fields, with a different name for each. A property named like a field
 * that every object has becomes `property-x`. One of Tiled's fields named like a property becomes `tiled-id`.
 */
function furtherFields(properties: Properties, own: Fields): MapFields {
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
function anchorOf({ tileset: { settings } }: FoundTile): [number, number] {
  const alignment = settings.objectalignment === "unspecified" ? "bottomleft" : settings.objectalignment;
  const along = (start: string, end: string): number => {
    if (alignment.includes(start)) return 0;
    return alignment.includes(end) ? 1 : 0.5;
  };
  return [along("left", "right"), along("top", "bottom")];
}

/** Reads a map's objects as `map-objects` gives them. */
export class ObjectReader {
  private readonly templates = new Map<string, Promise<Template>>();

  /** `origin` is the map's top left, in Tiled's pixels. */
  constructor(
    private readonly document: TiledDocument,
    private readonly folder: CartFolder,
    private readonly store: TileStore,
    private readonly origin: Vec,
    private readonly scale: number,
  ) {}

  /** A hidden object is kept, if it can be read: people hide what only the game is to see. */
  async readLayer(flat: FlatLayer): Promise<ReadObject[]> {
    const objects: ReadObject[] = [];
    for (const written of flat.layer.objects) {
      const read = (): Promise<ReadObject> => this.read(written, flat);
      const object = await (flat.visible && Object(written).visible !== false ? read() : this.document.ifSound(read));
      if (object) objects.push(object);
    }
    return objects;
  }

  /** What an object does not say itself comes from its template, and then from its tile. */
  private async read(written: unknown, { layer, offset, visible, drawn }: FlatLayer): Promise<ReadObject> {
    const { document, store, origin, scale } = this;
    const instance = document.check(instanceSchema, written, "object");
    const template = instance.template ? await this.template(instance.template) : undefined;
    const object = document.check(objectSchema, { ...template?.object, id: 0, ...instance }, "object");
    const blame = <T>(work: () => T): T =>
      document.blame(`object ${object.id} of layer "${layer.name}"`, object.name || layer.name, work);
    const gid = object.gid & GID_BITS;
    const tile = await (template?.tileset && gid !== 0 && instance.gid === undefined
      ? store.findForTemplate(gid, template.tileset, template.document)
      : store.find(gid));
    const described = tile?.tileset.tile(tile.id);
    const properties = blame(() => {
      if (gid !== 0 && !tile) throw new Error(`tile ${gid} is in none of the map's tilesets`);
      return propertiesOf(described ?? {}, template?.object ?? {}, instance);
    });
    const textOf = (name: string): string => {
      const value = properties.get(name);
      return typeof value === "string" ? value : "";
    };
    const onMap = (point: Vec): Vec => {
      const { x, y } = pointOn(object, point);
      return { x: (x + offset.x - origin.x) * scale, y: (y + offset.y - origin.y) * scale };
    };
    const width = object.width || (tile?.picture.width ?? 0);
    const height = object.height || (tile?.picture.height ?? 0);
    const [across, down] = tile ? anchorOf(tile) : [0, 0];
    const box = { x: -across * width, y: -down * height, width, height };
    const [w, h] = [width * scale, height * scale];
    const own = { id: object.id, ...(tile && tileFields(tile, object.gid, w, h)), ...shapeFields(object, onMap) };
    const fields = furtherFields(properties, own);
    this.folder.budget.spend(document.path, valueCount(fields) * PROPERTY_BYTES);
    const record = {
      name: object.name || textOf("name"),
      type: object.type || object.class || described?.type || described?.class || textOf("type"),
      ...onMap(box),
      w,
      h,
      properties: fields,
    };
    const shown = visible && object.visible ? tile : undefined;
    return { record, tileObject: shown && { tile: shown, drawn: flagOf(properties, "drawn") ?? drawn, object, box } };
  }

  private template(link: string): Promise<Template> {
    const read = async (): Promise<Template> => {
      const document = await this.document.follow(link, this.folder);
      return { ...document.check(templateSchema, document.root, "template"), document };
    };
    const template = this.templates.get(link) ?? read();
    this.templates.set(link, template);
    return template;
  }
}
