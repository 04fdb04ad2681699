import { type Picture, pictureOf } from "@amberdeck/runtime/display";
import {
  FLIP_DIAGONAL,
  FLIP_X,
  FLIP_Y,
  type Layer,
  type LayerPlacement,
  MAX_MAP_SIDE,
  type MapSource,
  objectsLayer,
  pictureLayer,
} from "@amberdeck/runtime/maps";
import type { CartFile, CartFolder } from "../folder.ts";
import type { MapOptions } from "../manifest.ts";
import { decodePatches, joinPatches, type Patch, partsOf, type Region, regionOf } from "./cells.ts";
import { TiledDocument } from "./document.ts";
import { Images, pictureCost } from "./images.ts";
import { colouringOf, type FlatLayer, flatten, placementsOf } from "./layers.ts";
import { ObjectPictures } from "./object-pictures.ts";
import { ObjectReader, type ReadObject, type TileObject } from "./objects.ts";
import { propertiesOf } from "./properties.ts";
import { mapSchema, type TiledMap } from "./schema.ts";
import { GID_BITS, TileStore } from "./tile-store.ts";

const FLIPS = FLIP_X | FLIP_Y | FLIP_DIAGONAL;
const CELL_BYTES = 4;
/** An image that repeats is first repeated up to this size, since many small blits cost more than one large one. */
const SHORTEST_REPEAT = 64;

function repeatedUp(picture: Picture, { repeatsX, repeatsY }: LayerPlacement, pay: (bytes: number) => void): Picture {
  const { width, height, pixels } = picture;
  const across = repeatsX ? Math.ceil(SHORTEST_REPEAT / width) : 1;
  const down = repeatsY ? Math.ceil(SHORTEST_REPEAT / height) : 1;
  if (across * down === 1) return picture;
  pay(pictureCost(width * across, height * down));
  return pictureOf(width * across, height * down, (x, y) => pixels[(y % height) * width + (x % width)]);
}

/** One reading of a map's file. */
class MapReader {
  private readonly map: TiledMap;
  private readonly images: Images;
  private readonly store: TileStore;
  private readonly objectPictures: ObjectPictures;

  constructor(
    private readonly document: TiledDocument,
    private readonly folder: CartFolder,
  ) {
    this.map = document.check(mapSchema, document.root, "map");
    this.images = new Images(folder);
    this.store = new TileStore(this.map, document, folder, this.images);
    this.objectPictures = new ObjectPictures(this.store, (bytes) => this.pay(bytes));
  }

  async read({ scale = 1, drawsObjects = false }: MapOptions): Promise<MapSource> {
    const { map, document, folder, store } = this;
    const { orientation, renderorder, parallaxoriginx, parallaxoriginy } = map;
    if (orientation !== "orthogonal") {
      document.fail(`${orientation} maps are not supported; the orientation must be orthogonal`, orientation);
    }
    const flat = flatten(map.layers, document);
    const { region, patches } = this.decode(flat.filter(({ layer }) => layer.type === "tilelayer"));
    const origin = { x: region.x * map.tilewidth, y: region.y * map.tileheight };
    const objectReader = new ObjectReader(document, folder, store, origin, scale);
    const objects = new Map<FlatLayer, ReadObject[]>();
    for (const each of flat) objects.set(each, await objectReader.readLayer(each));
    const drawnIn = (each: FlatLayer): TileObject[] =>
      (objects.get(each) ?? [])
        .flatMap(({ tileObject }) => tileObject ?? [])
        .filter(({ drawn }) => drawn ?? drawsObjects);

    const shown = flat.filter((each) => patches.has(each) || each.layer.image !== "" || drawnIn(each).length > 0);
    const layers: Layer[] = [];
    for (const [i, placement] of placementsOf(shown).entries()) {
      const each = shown[i];
      const own = patches.get(each);
      const moved = { ...placement, offset: { x: placement.offset.x - origin.x, y: placement.offset.y - origin.y } };
      const layer = await (own
        ? this.tileLayer(each, placement, own, region)
        : each.layer.image !== ""
          ? this.imageLayer(each, moved)
          : this.objectLayer(each, moved, drawnIn(each)));
      layers.push({ ...layer, name: each.layer.name });
    }
    await store.addUnused();
    return {
      cols: region.width,
      rows: region.height,
      tileWidth: map.tilewidth,
      tileHeight: map.tileheight,
      scale,
      tiles: store.tiles,
      layers,
      objects: [...objects.values()].flatMap((read, layer) => read.map(({ record }) => ({ ...record, layer }))),
      properties: [...document.blame("the map", "", () => propertiesOf(map))],
      layerProperties: flat.map(({ layer, properties }) => ({ name: layer.name, properties: [...properties] })),
      leftward: renderorder.startsWith("left"),
      upward: renderorder.endsWith("up"),
      ...((parallaxoriginx !== 0 || parallaxoriginy !== 0) && {
        parallaxOrigin: { x: parallaxoriginx - origin.x, y: parallaxoriginy - origin.y },
      }),
    };
  }

  private pay(bytes: number): void {
    this.folder.budget.spend(this.document.path, bytes);
  }

  private checkSize({ width, height }: Region): void {
    if (width >= 1 && height >= 1 && width <= MAX_MAP_SIDE && height <= MAX_MAP_SIDE) return;
    this.document.fail(`the map is ${width} x ${height} tiles; a map may be from 1 x 1 to 1,024 x 1,024`);
  }

  /** The cells of the tile layers, and the region that the map covers. */
  private decode(layers: readonly FlatLayer[]): { region: Region; patches: Map<FlatLayer, Patch[]> } {
    const { map, document } = this;
    const stated = { x: 0, y: 0, width: map.width, height: map.height };
    if (!map.infinite) this.checkSize(stated);
    for (const { width, height } of layers.flatMap(({ layer }) => partsOf(layer, map))) {
      this.pay(width * height * CELL_BYTES);
    }
    const decoded = ({ layer }: FlatLayer): Patch[] =>
      document.blame(`layer "${layer.name}"`, layer.name, () => decodePatches(layer, map));
    const patches = new Map(layers.map((each) => [each, decoded(each)]));
    if (!map.infinite) return { region: stated, patches };
    const region = regionOf([...patches.values()].flat()) ?? stated;
    this.checkSize(region);
    this.pay(layers.length * region.width * region.height * CELL_BYTES);
    return { region, patches };
  }

  private async tileLayer(
    flat: FlatLayer,
    placement: LayerPlacement,
    patches: Patch[],
    region: Region,
  ): Promise<Layer> {
    const { store, document } = this;
    const { name } = flat.layer;
    const colouring = colouringOf(flat);
    const gids = this.map.infinite ? joinPatches(patches, region) : patches[0].cells;
    const used = new Set<number>();
    for (const cell of gids) used.add(cell & GID_BITS);
    used.delete(0);
    const cellOf = new Map<number, number>();
    for (const gid of Uint32Array.from(used).sort()) {
      const found = await store.find(gid, colouring);
      if (!found) {
        const at = gids.findIndex((cell) => (cell & GID_BITS) === gid);
        const where = `column ${region.x + (at % region.width)}, row ${region.y + Math.floor(at / region.width)}`;
        return document.fail(`layer "${name}": ${where}: tile ${gid} is in none of the map's tilesets`, name);
      }
      cellOf.set(gid, 1 + (await store.place(found, colouring)));
    }
    const cells = gids.map((cell) => {
      const tile = cellOf.get(cell & GID_BITS);
      return tile === undefined ? 0 : (cell & FLIPS) | tile;
    });
    const role = placement.parallax.x === 1 && placement.parallax.y === 1 ? "ground" : "scenery";
    return { ...placement, role, cols: region.width, rows: region.height, cells };
  }

  private async imageLayer(flat: FlatLayer, placement: LayerPlacement): Promise<Layer> {
    const colouring = colouringOf(flat);
    const image = await this.images.open(flat.layer, this.document, colouring);
    const whole = this.images.cut(
      image,
      { x: 0, y: 0, width: image.width, height: image.height },
      this.document,
      colouring,
    );
    const picture = repeatedUp(whole, placement, (bytes) => this.pay(bytes));
    return pictureLayer(this.store.tiles.push({ id: null, picture }) - 1, placement);
  }

  /** Tiled draws the objects that stand lower down later, unless the layer keeps them in its own order. */
  private async objectLayer(flat: FlatLayer, placement: LayerPlacement, objects: TileObject[]): Promise<Layer> {
    const colouring = colouringOf(flat);
    const inOrder = flat.layer.draworder === "index" ? objects : objects.toSorted((a, b) => a.object.y - b.object.y);
    const pictures = [];
    for (const object of inOrder) pictures.push(await this.objectPictures.add(object, colouring));
    return objectsLayer(
      pictures.filter((each) => each !== undefined),
      placement,
    );
  }
}

/** A .tmj or .tmx with its tilesets, templates and images. */
export async function readTiledMap(file: CartFile, folder: CartFolder, options: MapOptions): Promise<MapSource> {
  return new MapReader(await TiledDocument.read(file, folder.budget), folder).read(options);
}
