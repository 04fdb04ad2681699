import type { MapSource, Picture } from "@amberdeck/runtime/display";
import type { Image } from "./art/image.ts";
import { bareCart, type Cart, CartError, type CartFiles, type CartSource, type FilePlace, startOf } from "./cart.ts";
import { CartFolder, findPath } from "./folder.ts";
import { ArtBudget, checkSourceSize, FileTally } from "./limits.ts";
import { type Manifest, readManifest, type SpriteOptions } from "./manifest.ts";
import { extensionOf, MANIFEST, stemOf } from "./paths.ts";
import { sourceBytes } from "./text.ts";

const MAP_EXTENSIONS = ["tmj", "tmx", "json"];

/** What cart.toml says, or what it would say for a cart that is one `.lsp` file. */
export function manifestOf(files: CartFiles): Manifest {
  const written = files.get(findPath(files, MANIFEST) ?? MANIFEST);
  if (written) return readManifest(written);
  const [file, another] = [...files.keys()].filter((path) => extensionOf(path) === "lsp");
  if (file === undefined || another !== undefined) {
    throw new CartError("there is no cart.toml; a cart is a folder that has one, or one .lsp file", MANIFEST);
  }
  const name = stemOf(file).normalize("NFC");
  const sources = [{ file: `./${file}`, place: () => startOf(file) }];
  return { name, title: name, sources, sprites: new Map(), maps: new Map() };
}

function readSources(manifest: Manifest, folder: CartFolder): CartSource[] {
  let size = 0;
  return manifest.sources.map(({ file, place }) => {
    const { path, bytes } = folder.open(file, MANIFEST, place);
    const source = { path, bytes: sourceBytes(path, bytes) };
    size += source.bytes.length;
    checkSourceSize(path, size);
    return source;
  });
}

async function readMap(folder: CartFolder, path: string, place: () => FilePlace): Promise<MapSource> {
  const file = folder.open(path, MANIFEST, place);
  if (!MAP_EXTENSIONS.includes(extensionOf(path))) {
    throw new CartError(`${path} is not a supported map; save it from Tiled as .tmj or .tmx`, place());
  }
  return (await import("./tiled/map.ts")).readTiledMap(file, folder);
}

async function readFolder(files: CartFiles, folder: CartFolder): Promise<Cart> {
  const tally = new FileTally();
  for (const [path, bytes] of files) tally.add(path, bytes.length);
  const manifest = manifestOf(files);
  const { name, title } = manifest;
  const cart: Cart = { ...bareCart(name, readSources(manifest, folder)), title };
  for (const [sprite, { file, place, ...options }] of manifest.sprites) {
    const { readSprite } = await import("./art/sprite.ts");
    cart.sprites.set(sprite, await readSprite(folder.open(file, MANIFEST, place), options, folder.budget, place));
  }
  for (const [map, { file, place }] of manifest.maps) cart.maps.set(map, await readMap(folder, file, place));
  return cart;
}

/** Reads a cart's files, or throws a `CartError`. A decoder is loaded only if the cart has a file for it. */
export function readCart(files: CartFiles): Promise<Cart> {
  return readFolder(files, new CartFolder(files));
}

/** The paths of the files that loading the cart reads. */
export async function usedPaths(files: CartFiles): Promise<Set<string>> {
  const folder = new CartFolder(files);
  await readFolder(files, folder);
  const manifest = findPath(files, MANIFEST);
  return manifest === undefined ? folder.used : folder.used.add(manifest);
}

/** The frames of one PNG or Aseprite file, as a cart would get them. Throws a `CartError`. */
export async function decodeSprite(path: string, bytes: Uint8Array, options: SpriteOptions = {}): Promise<Picture[]> {
  const { readSprite } = await import("./art/sprite.ts");
  return readSprite({ path, bytes }, options, new ArtBudget(), () => startOf(path));
}

/** The Tiled map at `path`, with its tilesets and images taken from `files`. Throws a `CartError`. */
export function decodeMap(path: string, files: CartFiles): Promise<MapSource> {
  return readMap(new CartFolder(files), path, () => startOf(path));
}

/** A PNG's own colours. Throws a `CartError`. */
export async function decodeRgba(path: string, bytes: Uint8Array): Promise<Image> {
  const { decodePng } = await import("./art/png.ts");
  return decodePng({ path, bytes }, new ArtBudget());
}
