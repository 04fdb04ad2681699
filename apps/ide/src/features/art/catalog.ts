import {
  type CartFiles,
  contextOf,
  decodeSprite,
  findPath,
  followPath,
  manifestOf,
  type SpriteOptions,
  unlessFaulty,
} from "@amberdeck/emulator/cart";
import type { Picture } from "@amberdeck/runtime/display";
import { rootOf, rootsOf } from "../../project/cart-roots.ts";
import { linkedCarts } from "../../project/linked-carts.ts";
import { type ArtDefinition, type Constants, sourcesOf } from "./source/definitions.ts";
import { picturesOf } from "./source/sprite-source.ts";

/** A sprite or a map that cart.toml takes from a file. */
export interface FileArt {
  readonly kind: "sprite" | "map";
  readonly name: string;
  /** The folder of the cart whose cart.toml names it. */
  readonly root: string;
  readonly path: string;
  readonly options: SpriteOptions;
}

export type Art = ArtDefinition | FileArt;

export interface Catalog {
  readonly files: CartFiles;
  /** The folder of the cart. */
  readonly root: string;
  readonly constants: Constants;
  readonly sprites: readonly Art[];
  readonly maps: readonly Art[];
}

export function isFileArt(art: Art): art is FileArt {
  return "path" in art;
}

export function fileArtOf(files: CartFiles, root: string): FileArt[] {
  // The Problems panel says what is wrong with cart.toml; the art in the sources can still be painted.
  const manifest = unlessFaulty(() => manifestOf(files, root));
  if (!manifest) return [];
  const pathOf = (file: string): string => findPath(files, followPath(file, root) ?? file) ?? file;
  return [
    ...Array.from(
      manifest.sprites,
      ([name, { file, frame, invert, dither }]): FileArt => ({
        kind: "sprite",
        name,
        root,
        path: pathOf(file),
        options: { frame, invert, dither },
      }),
    ),
    ...Array.from(
      manifest.maps,
      ([name, { file }]): FileArt => ({ kind: "map", name, root, path: pathOf(file), options: {} }),
    ),
  ];
}

/**
 * Every sprite and map of the cart in `root`, with those of the carts that it includes. Of two with one name the later
 * stands, as it does in the game.
 */
export function catalogOf(files: CartFiles, root: string): Catalog {
  const part = linkedCarts(files).find((each) => each.root === root);
  const context = part ? contextOf(part).map((each) => each.root) : [root];
  const roots = rootsOf(files);
  const own = (each: string): [string, Uint8Array][] => [...files].filter(([path]) => rootOf(roots, path) === each);
  const { definitions, constants } = sourcesOf(new Map(context.flatMap(own)));
  const all = [...context.flatMap((each) => fileArtOf(files, each)), ...definitions];
  const ofKind = (kind: string): Art[] => [
    ...new Map(all.filter((art) => art.kind === kind).map((art) => [art.name, art])).values(),
  ];
  return { files, root, constants, sprites: ofKind("sprite"), maps: ofKind("map") };
}

const decoded = new WeakMap<Uint8Array, Map<string, Promise<Picture[]>>>();

export function decodeOnce(path: string, bytes: Uint8Array, options: SpriteOptions): Promise<Picture[]> {
  const known = decoded.get(bytes) ?? new Map<string, Promise<Picture[]>>();
  const key = JSON.stringify([path, options]);
  const frames = known.get(key) ?? decodeSprite(path, bytes, options);
  decoded.set(bytes, known.set(key, frames));
  return frames;
}

/** A sprite's frames: none if its file is missing or unreadable, or if the cart must run to make them. */
export async function framesOfArt({ files, constants }: Catalog, sprite: Art): Promise<Picture[]> {
  if (!isFileArt(sprite)) return picturesOf(sprite, constants);
  const bytes = files.get(sprite.path);
  return bytes ? decodeOnce(sprite.path, bytes, sprite.options).catch(() => []) : [];
}
