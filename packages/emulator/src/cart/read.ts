import { type Cart, CartError, type CartFiles, type CartSource, placeAt } from "./cart.ts";
import { CartFolder, findPath } from "./folder.ts";
import { FileTally, MAX_SOURCE_BYTES } from "./limits.ts";
import { type Manifest, readManifest } from "./manifest.ts";
import { extensionOf, MANIFEST, stemOf } from "./paths.ts";
import { sourceBytes } from "./text.ts";

/** What cart.toml says, or what it would say for a cart that is one `.lsp` file. */
export function manifestOf(files: CartFiles): Manifest {
  const written = files.get(findPath(files, MANIFEST) ?? MANIFEST);
  if (written) return readManifest(written);
  const [file, another] = [...files.keys()].filter((path) => extensionOf(path) === "lsp");
  if (file === undefined || another !== undefined) {
    throw new CartError("there is no cart.toml; a cart is a folder that has one, or one .lsp file", MANIFEST);
  }
  const name = stemOf(file).normalize("NFC");
  const sources = [{ file: `./${file}`, place: placeAt(MANIFEST, "", 0) }];
  return { name, title: name, sources, sprites: new Map(), maps: new Map() };
}

function readSources(manifest: Manifest, folder: CartFolder): CartSource[] {
  let size = 0;
  return manifest.sources.map(({ file, place }) => {
    const { path, bytes } = folder.open(file, place);
    const source = { path, bytes: sourceBytes(path, bytes) };
    size += source.bytes.length;
    if (size > MAX_SOURCE_BYTES) throw new CartError("this file takes the cart's source past its limit of 4 MB", path);
    return source;
  });
}

async function readFolder(files: CartFiles, folder: CartFolder): Promise<Cart> {
  const tally = new FileTally();
  for (const [path, bytes] of files) tally.add(path, bytes.length);
  const manifest = manifestOf(files);
  const { name, title } = manifest;
  const cart: Cart = { name, title, sources: readSources(manifest, folder), sprites: new Map(), maps: new Map() };
  return cart;
}

/** Reads a cart's files, or throws a `CartError`. A decoder is loaded only if the cart has a file for it. */
export function readCart(files: CartFiles): Promise<Cart> {
  return readFolder(files, new CartFolder(files));
}
