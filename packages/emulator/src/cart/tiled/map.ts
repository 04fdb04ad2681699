import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, type MapObject, type MapSource, valueCount } from "@amberdeck/runtime/display";
import type { CartFile, CartFolder } from "../folder.ts";
import { MAX_MAP_SIDE } from "../limits.ts";
import { decodeCells } from "./cells.ts";
import { TiledDocument } from "./document.ts";
import { readObject } from "./objects.ts";
import { layerSchema, mapSchema, type TiledLayer, type TiledMap } from "./schema.ts";
import { GID_BITS, readTiles, type TilesetTile, unsupportedInTile } from "./tilesets.ts";

const FLIPS = FLIP_X | FLIP_Y | FLIP_DIAGONAL;
const DEEPEST_GROUP = 32;
const PROPERTY_BYTES = 64;

/** The layers that are not groups, bottom first, each with what it inherits from the groups around it. */
function flatten(layers: readonly unknown[], document: TiledDocument, groups: readonly TiledLayer[]): TiledLayer[] {
  if (groups.length > DEEPEST_GROUP) document.fail(`groups may be nested ${DEEPEST_GROUP} deep`, groups[0].name);
  return layers.flatMap((written) => {
    const layer = document.check(layerSchema, written, "layer");
    const group = groups.at(-1);
    if (group) {
      layer.visible &&= group.visible;
      layer.tintcolor ||= group.tintcolor;
      layer.opacity *= group.opacity;
      layer.parallaxx *= group.parallaxx;
      layer.parallaxy *= group.parallaxy;
      layer.offsetx += group.offsetx;
      layer.offsety += group.offsety;
    }
    return layer.type === "group" ? flatten(layer.layers, document, [...groups, layer]) : [layer];
  });
}

function unsupportedInLayer(layer: TiledLayer): string | undefined {
  if (layer.type === "imagelayer") return "image layers are not supported; hide it, and draw the image as a sprite";
  if (layer.offsetx !== 0 || layer.offsety !== 0) return "an offset on a tile layer is not supported";
  if (layer.parallaxx !== 1 || layer.parallaxy !== 1) return "parallax is not supported";
  if (layer.opacity !== 1) return "opacity is not supported; set it to 1";
  if (!/^(#f+)?$/i.test(layer.tintcolor)) return "a tint colour is not supported";
  if (layer.mode !== "normal") return `the blend mode ${layer.mode} is not supported`;
  return undefined;
}

function readTileLayer(layer: TiledLayer, map: TiledMap, tiles: ReadonlyMap<number, TilesetTile>): Uint32Array {
  const reason = unsupportedInLayer(layer);
  if (reason) throw new Error(reason);
  return decodeCells(layer, map.width * map.height).map((cell, i) => {
    const gid = cell & GID_BITS;
    if (gid === 0) return 0;
    const tile = tiles.get(gid);
    const fault = tile ? unsupportedInTile(tile, map) : `tile ${gid} is in none of the map's tilesets`;
    if (!tile || fault) throw new Error(`column ${i % map.width}, row ${Math.floor(i / map.width)}: ${fault}`);
    return (cell & FLIPS) | (tile.index + 1);
  });
}

function checkShape(map: TiledMap, document: TiledDocument): void {
  const { orientation, width, height } = map;
  if (orientation !== "orthogonal") {
    document.fail(`${orientation} maps are not supported; the orientation must be orthogonal`, orientation);
  }
  if (map.infinite) document.fail("infinite maps are not supported; turn Infinite off in Map Properties", "infinite");
  if (width < 1 || height < 1 || width > MAX_MAP_SIDE || height > MAX_MAP_SIDE) {
    document.fail(`the map is ${width} x ${height} tiles; a map may be from 1 x 1 to 1,024 x 1,024`);
  }
}

/** A .tmj or .tmx with its tilesets. Hidden tile layers are left out; objects are never drawn, so all are kept. */
export async function readTiledMap(file: CartFile, folder: CartFolder): Promise<MapSource> {
  const document = await TiledDocument.read(file, folder.budget);
  const map = document.check(mapSchema, document.root, "map");
  checkShape(map, document);
  const flat = flatten(map.layers, document, []);
  const drawn = flat.filter((layer) => layer.visible && layer.type !== "objectgroup");
  folder.budget.spend(file.path, drawn.length * map.width * map.height * 4);
  const tiles = await readTiles(map, document, folder);

  const within = <T>(what: string, name: string, read: () => T): T => {
    try {
      return read();
    } catch (error) {
      return document.fail(`${what}: ${(error as Error).message}`, name);
    }
  };
  const layers = drawn.map((layer) =>
    within(`layer "${layer.name}"`, layer.name, () => readTileLayer(layer, map, tiles)),
  );
  const objects: MapObject[] = flat.flatMap((layer) =>
    layer.objects.map((written) => {
      const what = `object ${written.id} of layer "${layer.name}"`;
      const object = within(what, written.name || layer.name, () => readObject(written, layer, tiles));
      folder.budget.spend(file.path, valueCount(object.properties) * PROPERTY_BYTES);
      return object;
    }),
  );
  return {
    cols: map.width,
    rows: map.height,
    tileWidth: map.tilewidth,
    tileHeight: map.tileheight,
    tiles: [...tiles.values()].map(({ id, picture, solid }) => ({ id, picture, solid })),
    layers: layers.length > 0 ? layers : [new Uint32Array(map.width * map.height)],
    objects,
  };
}
