import type { Picture } from "@amberdeck/runtime/display";
import type { TileSource } from "@amberdeck/runtime/maps";
import type { CartFolder } from "../folder.ts";
import type { TiledDocument } from "./document.ts";
import { AS_DRAWN, type Colouring, type Images } from "./images.ts";
import type { TiledMap, TilesetEntry } from "./schema.ts";
import { readTile } from "./tiles.ts";
import { TilesetFile } from "./tileset.ts";

/** The bits of a cell that hold the tile's id. Tiled's four flip bits lie above them. */
export const GID_BITS = 0x0fffffff;
const FRAME_BYTES = 32;
const MOST_TILESETS = 1000;

/** A tileset as a map or a template names it. */
interface Shelf {
  readonly entry: TilesetEntry;
  readonly home: TiledDocument;
  /** The path of its file, if it has one. */
  readonly path: string | undefined;
  /** The global id of its tile 0. */
  readonly first: number;
  opened?: Promise<TilesetFile>;
}

/** A tile, and where it was found. */
export interface FoundTile {
  readonly gid: number;
  readonly tileset: TilesetFile;
  /** Within its tileset. */
  readonly id: number;
  readonly picture: Picture;
}

/** The tiles of one map. Those that it uses are read first, so that a fault in any other cannot refuse it. */
export class TileStore {
  readonly tiles: TileSource[] = [];
  private readonly shelves: Shelf[];
  /** The places in `tiles`, by global id and colouring. */
  private readonly places = new Map<string, number>();

  constructor(
    private readonly map: TiledMap,
    private readonly document: TiledDocument,
    private readonly folder: CartFolder,
    private readonly images: Images,
  ) {
    if (map.tilesets.length > MOST_TILESETS) document.fail("a map may have 1,000 tilesets, and this has more");
    const entries = map.tilesets.toSorted((a, b) => a.firstgid - b.firstgid);
    this.shelves = entries.map((entry) => this.shelfOf(entry, document, entry.firstgid));
  }

  /** Undefined if no tileset has it. */
  async find(gid: number, colouring = AS_DRAWN): Promise<FoundTile | undefined> {
    const shelf = this.shelves.findLast(({ first }) => first <= gid);
    return shelf && this.findOn(shelf, gid - shelf.first, colouring);
  }

  /** As `find`, for an id of a template. A tileset that only templates use is numbered on from the map's. */
  async findForTemplate(gid: number, entry: TilesetEntry, template: TiledDocument): Promise<FoundTile | undefined> {
    const wanted = this.shelfOf(entry, template, 1);
    let shelf = this.shelves.find((each) => each.entry === entry || (wanted.path && each.path === wanted.path));
    if (!shelf) {
      const last = this.shelves.at(-1);
      const ids = last && (await this.document.ifSound(async () => (await this.open(last)).ids(AS_DRAWN)));
      shelf = { ...wanted, first: (last?.first ?? 0) + (ids ?? []).reduce((most, id) => Math.max(most, id), 0) + 1 };
      this.shelves.push(shelf);
    }
    return this.findOn(shelf, gid - entry.firstgid, AS_DRAWN);
  }

  /** The place in `tiles` of a tile as a layer with this colouring draws it. */
  async place(found: FoundTile, colouring: Colouring): Promise<number> {
    const { gid, tileset, id, picture } = found;
    const key = `${gid} ${colouring.tint} ${colouring.idle}`;
    const known = this.places.get(key);
    if (known !== undefined) return known;
    const { document, settings } = tileset;
    const described = tileset.tile(id);
    const tile = document.blame(`tile ${id} of "${settings.name}"`, settings.name, () => ({
      id: gid - 1,
      ...readTile(tileset, described, picture, this.map, this.folder.budget),
    }));
    // It takes its place first, since an animation may show the tile that has it.
    const place = this.tiles.push(tile) - 1;
    this.places.set(key, place);
    this.folder.budget.spend(document.path, described.animation.length * FRAME_BYTES);
    const animation = [];
    for (const { tileid, duration } of described.animation) {
      const frame = await tileset.picture(tileid, colouring);
      const shown = frame && { gid: gid - id + tileid, tileset, id: tileid, picture: frame };
      if (shown) animation.push({ tile: await this.place(shown, colouring), ms: duration });
    }
    if (animation.length > 0) this.tiles[place] = { ...tile, animation };
    return place;
  }

  /** Adds every other tile that can be read, for `map-set!`. */
  async addUnused(): Promise<void> {
    for (const [i, shelf] of this.shelves.entries()) {
      // A sheet that has grown since the map was saved must not take the next tileset's ids.
      const count = (this.shelves[i + 1]?.first ?? GID_BITS) - shelf.first;
      const ids = (await this.document.ifSound(async () => (await this.open(shelf)).ids(AS_DRAWN))) ?? [];
      for (const id of ids.filter((each) => each < count)) {
        await this.document.ifSound(async () => {
          const found = await this.findOn(shelf, id, AS_DRAWN);
          if (found) await this.place(found, AS_DRAWN);
        });
      }
    }
  }

  private shelfOf(entry: TilesetEntry, home: TiledDocument, first: number): Shelf {
    return { entry, home, first, path: entry.source ? this.folder.locate(entry.source, home.path) : undefined };
  }

  private async findOn(shelf: Shelf, id: number, colouring: Colouring): Promise<FoundTile | undefined> {
    const tileset = await this.open(shelf);
    const picture = await tileset.picture(id, colouring);
    return picture && { gid: shelf.first + id, tileset, id, picture };
  }

  private open(shelf: Shelf): Promise<TilesetFile> {
    const { folder, images } = this;
    const { entry, home } = shelf;
    const read = async (): Promise<TilesetFile> => {
      const file = entry.source ? await home.follow(entry.source, folder) : undefined;
      return new TilesetFile(file ?? home, file ? file.root : entry, images, folder.budget);
    };
    shelf.opened ??= read();
    return shelf.opened;
  }
}
