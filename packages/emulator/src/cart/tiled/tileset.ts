import type { Picture } from "@amberdeck/runtime/display";
import { PICTURE_OVERHEAD } from "../art/image.ts";
import type { ArtBudget } from "../limits.ts";
import type { TiledDocument } from "./document.ts";
import type { Colouring, Images } from "./images.ts";
import { type TiledTile, type TiledTileset, tileSchema, tilesetSchema } from "./schema.ts";

/** What a tileset says of each of its tiles, by id, in the shape of today's Tiled. */
function descriptionsOf({ tiles, tileproperties, tilepropertytypes }: TiledTileset): Map<number, unknown> {
  if (Array.isArray(tiles) && tiles.length > 0) return new Map(tiles.map((tile) => [Object(tile).id, tile]));
  return new Map(
    Object.keys({ ...tiles, ...tileproperties }).map((id) => [
      Number(id),
      { properties: tileproperties[id], propertytypes: tilepropertytypes[id], ...Object(tiles)[id] },
    ]),
  );
}

/** One of Tiled's tilesets. Its images are opened, and its tiles checked, only when they are asked for. */
export class TilesetFile {
  readonly settings: TiledTileset;
  private readonly descriptions: ReadonlyMap<number, unknown>;
  private readonly checked = new Map<unknown, TiledTile>();
  /** For each colouring, the pictures that have been cut, by id. */
  private readonly pictures = new Map<string, Map<number, Picture>>();

  constructor(
    readonly document: TiledDocument,
    written: unknown,
    private readonly images: Images,
    private readonly budget: ArtBudget,
  ) {
    this.settings = document.check(tilesetSchema, written, "tileset");
    this.descriptions = descriptionsOf(this.settings);
  }

  tile(id: number): TiledTile {
    const written = this.descriptions.get(id);
    const tile = this.checked.get(written) ?? this.document.check(tileSchema, written ?? {}, "tile");
    this.checked.set(written, tile);
    return tile;
  }

  async ids(colouring: Colouring): Promise<number[]> {
    const known = this.settings.image ? await this.picturesIn(colouring) : this.descriptions;
    return [...known.keys()].filter(Number.isSafeInteger);
  }

  /** Undefined if it has no such tile. */
  async picture(id: number, colouring: Colouring): Promise<Picture | undefined> {
    const pictures = await this.picturesIn(colouring);
    if (!pictures.has(id) && !this.settings.image && this.tile(id).image)
      pictures.set(id, await this.collect(id, colouring));
    return pictures.get(id);
  }

  private async picturesIn(colouring: Colouring): Promise<Map<number, Picture>> {
    const key = `${colouring.tint} ${colouring.idle}`;
    const pictures =
      this.pictures.get(key) ?? new Map(this.settings.image ? (await this.cutSheet(colouring)).entries() : []);
    this.pictures.set(key, pictures);
    return pictures;
  }

  private async cutSheet(colouring: Colouring): Promise<Picture[]> {
    const { settings, document } = this;
    const { name, tilewidth: width, tileheight: height, margin, spacing } = settings;
    if (width === 0 || height === 0) document.fail(`the tileset "${name}" has no tile size`, name);
    const image = await this.images.open(settings, document, colouring);
    const cols = Math.max(0, Math.floor((image.width - margin + spacing) / (width + spacing)));
    const rows = Math.max(0, Math.floor((image.height - margin + spacing) / (height + spacing)));
    this.budget.check(document.path, cols * rows * PICTURE_OVERHEAD);
    return Array.from({ length: cols * rows }, (_, id) => {
      const x = margin + (id % cols) * (width + spacing);
      const y = margin + Math.floor(id / cols) * (height + spacing);
      return this.images.cut(image, { x, y, width, height }, document, colouring);
    });
  }

  /** The picture of a tile in a collection of images. */
  private async collect(id: number, colouring: Colouring): Promise<Picture> {
    const { document, settings } = this;
    const tile = this.tile(id);
    const image = await this.images.open(tile, document, colouring);
    const { x, y, width = image.width, height = image.height } = tile;
    if (x + width > image.width || y + height > image.height) {
      document.fail(`tile ${id} of "${settings.name}" reaches outside ${tile.image}`, tile.image);
    }
    return this.images.cut(image, { x, y, width, height }, document, colouring);
  }
}
