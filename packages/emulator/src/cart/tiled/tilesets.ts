import type { Picture, TileSource } from "@amberdeck/runtime/display";
import { type Image, type ImageRect, PICTURE_OVERHEAD, toPicture } from "../art/image.ts";
import { decodeImages } from "../art/sprite.ts";
import type { FilePlace } from "../cart.ts";
import type { CartFolder } from "../folder.ts";
import { TiledDocument } from "./document.ts";
import { type TiledMap, type TiledTile, type TiledTileset, tilesetSchema } from "./schema.ts";

export interface TilesetTile extends TileSource {
  /** Its place among all the map's tiles. */
  readonly index: number;
  readonly tileset: TiledTileset;
  readonly details: TiledTile | undefined;
}

/** The bits of a cell that hold the tile's id. Tiled's four flip bits lie above them. */
export const GID_BITS = 0x0fffffff;

async function openImage(written: string, document: TiledDocument, folder: CartFolder): Promise<Image> {
  const place = (): FilePlace => document.placeOf(written);
  const [first] = await decodeImages(folder.open(written, document.path, place), folder.budget, place);
  return first;
}

/** The pictures of a tileset that is one sheet, by tile id. */
async function cutSheet(tileset: TiledTileset, document: TiledDocument, folder: CartFolder): Promise<Picture[]> {
  const { tilewidth: width, tileheight: height, margin, spacing, transparentcolor } = tileset;
  const image = await openImage(tileset.image, document, folder);
  const cols = Math.max(0, Math.floor((image.width - margin + spacing) / (width + spacing)));
  const rows = Math.max(0, Math.floor((image.height - margin + spacing) / (height + spacing)));
  folder.budget.spend(document.path, cols * rows * PICTURE_OVERHEAD);
  const clear = transparentcolor ? Number.parseInt(transparentcolor.slice(-6), 16) : undefined;
  return Array.from({ length: cols * rows }, (_, id) => {
    const x = margin + (id % cols) * (width + spacing);
    const y = margin + Math.floor(id / cols) * (height + spacing);
    return toPicture(image, { x, y, width, height }, { clear });
  });
}

/** The pictures of a tileset that is a collection of images. */
async function collect(
  tileset: TiledTileset,
  document: TiledDocument,
  folder: CartFolder,
): Promise<[number, Picture][]> {
  const pictures: [number, Picture][] = [];
  for (const tile of tileset.tiles.filter((tile) => tile.image)) {
    const image = await openImage(tile.image, document, folder);
    const part: ImageRect = {
      x: tile.x,
      y: tile.y,
      width: tile.width ?? image.width,
      height: tile.height ?? image.height,
    };
    if (part.x + part.width > image.width || part.y + part.height > image.height) {
      document.fail(`tile ${tile.id} of "${tileset.name}" reaches outside ${tile.image}`, tile.image);
    }
    folder.budget.spend(document.path, PICTURE_OVERHEAD);
    pictures.push([tile.id, toPicture(image, part, {})]);
  }
  return pictures;
}

function isSolid(details: TiledTile | undefined, tileset: TiledTileset, document: TiledDocument): boolean {
  const solid = details?.properties.find(({ name }) => name === "solid")?.value ?? false;
  if (typeof solid === "boolean") return solid;
  return document.fail(`tile ${details?.id} of "${tileset.name}": the property solid must have the type bool`, "solid");
}

/** Every tile of a map's tilesets, by its global id. */
export async function readTiles(
  map: TiledMap,
  home: TiledDocument,
  folder: CartFolder,
): Promise<Map<number, TilesetTile>> {
  const tiles = new Map<number, TilesetTile>();
  const entries = map.tilesets.toSorted((a, b) => a.firstgid - b.firstgid);
  for (const [i, entry] of entries.entries()) {
    const { firstgid, source } = entry;
    const file = source ? folder.open(source, home.path, () => home.placeOf(source)) : undefined;
    const document = file ? await TiledDocument.read(file, folder.budget) : home;
    const tileset = document.check(tilesetSchema, file ? document.root : entry, "tileset");
    const described = new Map(tileset.tiles.map((tile) => [tile.id, tile]));
    const pictures = tileset.image
      ? (await cutSheet(tileset, document, folder)).entries()
      : await collect(tileset, document, folder);
    // A sheet that has grown since the map was saved must not take the next tileset's ids.
    const end = entries[i + 1]?.firstgid ?? Number.POSITIVE_INFINITY;
    for (const [id, picture] of pictures) {
      const gid = firstgid + id;
      if (gid >= end || tiles.has(gid)) continue;
      const details = described.get(id);
      const solid = isSolid(details, tileset, document);
      tiles.set(gid, { id: gid - 1, picture, solid, index: tiles.size, tileset, details });
    }
  }
  return tiles;
}

/** The reason to refuse a tile on a tile layer, if the deck cannot draw it as Tiled does. */
export function unsupportedInTile({ tileset, details, picture }: TilesetTile, map: TiledMap): string | undefined {
  if (details?.animation.length) return "animated tiles are not supported; change tiles with map-set!";
  if (details?.objectgroup.objects.length) {
    return "tile collision shapes are not supported; give the tile the bool property solid instead";
  }
  if (tileset.tileoffset.x !== 0 || tileset.tileoffset.y !== 0) return "a tileset's drawing offset is not supported";
  if (picture.width === map.tilewidth && picture.height === map.tileheight) return undefined;
  if (tileset.tilerendersize !== "tile") return "scaling tiles to the map's grid is not supported";
  if (map.renderorder !== "right-down") {
    return `the render order ${map.renderorder} is not supported with tiles of another size than the grid`;
  }
  return undefined;
}
