import type { CartFiles } from "../cart.ts";
import { findPath } from "../folder.ts";
import type { Manifest, Reference } from "../manifest.ts";
import { ART_EXTENSIONS } from "../map-files.ts";
import { extensionOf, filesWithin, resolvePath } from "../paths.ts";
import { isSameBytes } from "../same-bytes.ts";
import { sourceBytes } from "../text.ts";

interface Copy {
  readonly root: string;
  readonly manifest: Manifest;
}

/** All that a manifest says, but for where other carts are, which changes when a cart is gathered. */
function outlineOf({ title, sources, sprites, maps, includes, uses, moved }: Manifest): string {
  return JSON.stringify([title, sources, [...sprites], [...maps], includes.length, [...uses.keys()], [...moved]]);
}

/** Whether two folders hold one cart, such as a folder and an export of it. The carts that they need are not compared. */
export function isSameCart(files: CartFiles, a: Copy, b: Copy): boolean {
  if (outlineOf(a.manifest) !== outlineOf(b.manifest)) return false;
  const copies = [a, b].map(({ root }) => filesWithin(root, files));
  const agree = ({ file }: Pick<Reference, "file">, clean = (bytes: Uint8Array): Uint8Array => bytes): boolean => {
    const [one, other] = copies.map((own) => own.get(findPath(own, resolvePath(file) ?? "") ?? ""));
    return isSameBytes(one && clean(one), other && clean(other));
  };
  const { sources, sprites, maps } = a.manifest;
  // Only decoding a map would tell which tilesets it names, so any that both copies have must agree.
  const mayBeTileset = (path: string): boolean =>
    ART_EXTENSIONS.includes(extensionOf(path)) && !path.startsWith("replays/") && copies[1].has(path);
  const tilesets = maps.size > 0 ? [...copies[0].keys()].filter(mayBeTileset).map((file) => ({ file })) : [];
  return (
    sources.every((source) => agree(source, (bytes) => sourceBytes(source.file, bytes))) &&
    [...sprites.values(), ...maps.values(), ...tilesets].every((art) => agree(art))
  );
}
