import {
  type CartFiles,
  decodeSpriteSource,
  findPath,
  followPath,
  type MapOptions,
  manifestOf,
  partsLoadedInto,
  type SpriteOptions,
  unlessFaulty,
} from "@amberdeck/emulator/cart";
import type { Picture, SpriteSource } from "@amberdeck/runtime/display";
import { rootOf, rootsOf } from "../../project/cart-roots.ts";
import { linkedCarts } from "../../project/linked-carts.ts";
import { sourcePaths } from "../../project/source-paths.ts";
import { type ArtDefinition, type Constants, sourcesOf } from "./source/definitions.ts";
import { picturesOf } from "./source/sprite-source.ts";

/** A sprite or a map that cart.toml takes from a file. */
export interface FileArt {
  readonly kind: "sprite" | "map";
  readonly name: string;
  /** The folder of the cart whose cart.toml names it. */
  readonly root: string;
  readonly path: string;
  readonly options: SpriteOptions & MapOptions;
}

export type Art = ArtDefinition | FileArt;

export interface Catalog {
  readonly files: CartFiles;
  /** The folder of the cart. */
  readonly root: string;
  readonly constants: Constants;
  readonly sprites: readonly Art[];
  readonly fonts: readonly ArtDefinition[];
  readonly tilesets: readonly ArtDefinition[];
  readonly maps: readonly Art[];
}

/** The frames of each sprite of a catalog, by its name. */
export type Sprites = ReadonlyMap<string, readonly Picture[]>;

/** What the editor of each kind of form is given. */
export interface EditorProps {
  readonly definition: ArtDefinition;
  readonly catalog: Catalog;
  readonly sprites: Sprites;
}

export function isFileArt(art: Art): art is FileArt {
  return "path" in art;
}

export function isWritten(art: Art): art is ArtDefinition {
  return !isFileArt(art);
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
      ([name, { file, scale, drawsObjects }]): FileArt => ({
        kind: "map",
        name,
        root,
        path: pathOf(file),
        options: { scale, drawsObjects },
      }),
    ),
  ];
}

/**
 * All the art of the cart in `root`, with those of the carts that it includes. Of two with one name the later
 * stands, as it does in the game. Art in files that no cart loads comes last, unless its name is taken.
 */
export function catalogOf(files: CartFiles, root: string): Catalog {
  const part = linkedCarts(files).find((each) => each.root === root);
  const context = part ? partsLoadedInto(part).map((each) => each.root) : [root];
  const roots = rootsOf(files);
  const listed = context.flatMap((each) => sourcePaths(files, each));
  const own = context.flatMap((each) => [...files].filter(([path]) => rootOf(roots, path) === each));
  const loaded = sourcesOf(new Map(listed.map((path) => [path, files.get(path) ?? new Uint8Array()])));
  const unloaded = sourcesOf(new Map(own.filter(([path]) => !listed.includes(path))));
  const inGame = [...context.flatMap((each) => fileArtOf(files, each)), ...loaded.definitions];
  const ofKind = (kind: string): Art[] => {
    const named = new Map(inGame.filter((art) => art.kind === kind).map((art) => [art.name, art]));
    for (const art of unloaded.definitions) if (art.kind === kind && !named.has(art.name)) named.set(art.name, art);
    return [...named.values()];
  };
  return {
    files,
    root,
    constants: new Map([...unloaded.constants, ...loaded.constants]),
    sprites: ofKind("sprite"),
    fonts: ofKind("font").filter(isWritten),
    tilesets: ofKind("tileset").filter(isWritten),
    maps: ofKind("map"),
  };
}

const decoded = new WeakMap<Uint8Array, Map<string, Promise<SpriteSource>>>();

export function decodeOnce(path: string, bytes: Uint8Array, options: SpriteOptions): Promise<SpriteSource> {
  const known = decoded.get(bytes) ?? new Map<string, Promise<SpriteSource>>();
  const key = JSON.stringify([path, options]);
  const sprite = known.get(key) ?? decodeSpriteSource(path, bytes, options);
  decoded.set(bytes, known.set(key, sprite));
  return sprite;
}

/** A sprite's frames: none if its file is missing or unreadable, or if the cart must run to make them. */
export async function framesOfArt({ files, constants }: Catalog, sprite: Art): Promise<readonly Picture[]> {
  if (!isFileArt(sprite)) return picturesOf(sprite, constants);
  const bytes = files.get(sprite.path);
  return bytes
    ? decodeOnce(sprite.path, bytes, sprite.options).then(
        ({ frames }) => frames,
        () => [],
      )
    : [];
}
