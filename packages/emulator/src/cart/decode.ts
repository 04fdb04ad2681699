import type { Picture, SpriteSource } from "@amberdeck/runtime/display";
import type { MapSource } from "@amberdeck/runtime/maps";
import type { Image } from "./art/image.ts";
import { CartError, type CartFiles, type FilePlace, startOf } from "./cart.ts";
import { type CartFile, CartFolder } from "./folder.ts";
import { ArtBudget } from "./limits.ts";
import type { MapOptions, Reference, SpriteOptions } from "./manifest.ts";
import { extensionOf, joinPath, MANIFEST, pathWithin } from "./paths.ts";

const MAP_EXTENSIONS = ["tmj", "tmx", "json"];

interface Decoded<Art> {
  readonly art: Art;
  /** Every file that went into it, or that it would have taken. */
  readonly inputs: ReadonlyMap<string, Uint8Array | undefined>;
  readonly cost: number;
}

/** Keeps art for as long as the bytes of its file are in use, so that an edit decodes only what it changed. */
class DecodedArt<Art> {
  private readonly known = new WeakMap<Uint8Array, Map<string, Decoded<Art>>>();

  async get(
    files: CartFiles,
    cart: CartFolder,
    { file: written, place, ...options }: Reference,
    decode: (file: CartFile, folder: CartFolder) => Promise<Art>,
  ): Promise<Art> {
    const folder = new CartFolder(files, cart.root, cart.budget);
    const file = folder.open(written, joinPath(cart.root, MANIFEST), place);
    const ways = this.known.get(file.bytes) ?? new Map<string, Decoded<Art>>();
    const way = JSON.stringify([cart.root, file.path, options]);
    let decoded = ways.get(way);
    if (decoded && [...decoded.inputs].every(([path, bytes]) => files.get(path) === bytes)) {
      cart.budget.spend(file.path, decoded.cost);
    } else {
      const before = cart.budget.spent;
      const art = await decode(file, folder);
      const inputs = new Map([...folder.used, ...folder.missed].map((path) => [path, files.get(path)]));
      decoded = { art, inputs, cost: cart.budget.spent - before };
      this.known.set(file.bytes, ways.set(way, decoded));
    }
    for (const [path, bytes] of decoded.inputs) if (bytes) cart.used.add(path);
    return decoded.art;
  }
}

const sprites = new DecodedArt<SpriteSource>();
const maps = new DecodedArt<MapSource>();

async function readSpriteFile(
  file: CartFile,
  options: SpriteOptions,
  budget: ArtBudget,
  place: () => FilePlace,
): Promise<SpriteSource> {
  return (await import("./art/sprite.ts")).readSprite(file, options, budget, place);
}

/** A sprite that the manifest of `cart` names. */
export function spriteOf(files: CartFiles, cart: CartFolder, entry: Reference & SpriteOptions): Promise<SpriteSource> {
  return sprites.get(files, cart, entry, (file) => readSpriteFile(file, entry, cart.budget, entry.place));
}

/** A map that the manifest of `cart` names. */
export function mapOf(files: CartFiles, cart: CartFolder, entry: Reference & MapOptions): Promise<MapSource> {
  return maps.get(files, cart, entry, async (file, folder) => {
    if (!MAP_EXTENSIONS.includes(extensionOf(file.path))) {
      throw new CartError(`${entry.file} is not a supported map; save it from Tiled as .tmj or .tmx`, entry.place());
    }
    return (await import("./tiled/map.ts")).readTiledMap(file, folder, entry);
  });
}

/** One PNG or Aseprite file, as a cart would get it. Throws a `CartError`. */
export function decodeSpriteSource(path: string, bytes: Uint8Array, options: SpriteOptions): Promise<SpriteSource> {
  return readSpriteFile({ path, bytes }, options, new ArtBudget(), () => startOf(path));
}

/** Only the frames of such a file. */
export async function decodeSprite(path: string, bytes: Uint8Array, options: SpriteOptions = {}): Promise<Picture[]> {
  return (await decodeSpriteSource(path, bytes, options)).frames;
}

/** The Tiled map at `path`, with its tilesets and images taken from the cart in `root`. Throws a `CartError`. */
export function decodeMap(path: string, files: CartFiles, root = "", options: MapOptions = {}): Promise<MapSource> {
  const file = pathWithin(root, path) ?? path;
  return mapOf(files, new CartFolder(files, root), { ...options, file, place: () => startOf(path) });
}

/** A PNG's own colours. Throws a `CartError`. */
export async function decodeRgba(path: string, bytes: Uint8Array): Promise<Image> {
  const { decodePng } = await import("./art/png.ts");
  return decodePng({ path, bytes }, new ArtBudget());
}
