// The parts of an Aseprite file that a sprite needs, as its chunks hold them.

import type { SliceKey } from "@amberdeck/runtime/display";
import { Fields } from "./fields.ts";
import type { ImageRect, Slice, Tag } from "./image.ts";

interface Layer {
  readonly name: string;
  /** It and every group around it are visible, and it is not a reference layer. */
  readonly shown: boolean;
  readonly background: boolean;
  readonly kind: "image" | "group" | "tilemap";
  /** The index of the group that it is in, or -1. */
  readonly parent: number;
  readonly depth: number;
  readonly blend: number;
  readonly opacity: number;
  /** The id of a tilemap layer's tileset. */
  readonly tileset: number;
}

export interface TileStrip {
  /** Of one tile. */
  readonly width: number;
  readonly height: number;
  readonly count: number;
  /** The tiles, one below another, compressed. */
  readonly data: Uint8Array;
}

/** Pixels, or for a tilemap, cells of 32 bits. */
interface CelImage {
  readonly width: number;
  readonly height: number;
  readonly compressed: boolean;
  readonly data: Uint8Array;
  /** For a tilemap, which bits of a cell say what. */
  readonly tileBits?: Readonly<Record<"id" | "flipX" | "flipY" | "diagonal", number>>;
}

export interface Cel {
  readonly layer: number;
  readonly x: number;
  readonly y: number;
  readonly opacity: number;
  readonly z: number;
  readonly image: CelImage;
}

export interface AsepriteFrame {
  /** By layer. */
  readonly cels: Map<number, Cel>;
  /** In milliseconds. */
  readonly duration: number;
  /** 256 colours, as RGBA. */
  readonly palette: Uint8Array;
}

export interface AsepriteFile {
  readonly width: number;
  readonly height: number;
  /** 4 for RGBA, 2 for grey with alpha, 1 for indexed. */
  readonly pixelBytes: number;
  readonly transparentIndex: number;
  /** A group has an opacity and a blend mode of its own, and what is in it blends only with the rest of the group. */
  readonly composesGroups: boolean;
  readonly layers: readonly Layer[];
  readonly frames: readonly AsepriteFrame[];
  /** By id. One that is only a link to another file is left out. */
  readonly tilesets: ReadonlyMap<number, TileStrip>;
  readonly tags: readonly Tag[];
  readonly slices: readonly Slice[];
}

const FILE_MAGIC = 0xa5e0;
const FRAME_MAGIC = 0xf1fa;
const CHUNK = {
  oldPalette: 0x0004,
  oldDimPalette: 0x0011,
  layer: 0x2004,
  cel: 0x2005,
  tags: 0x2018,
  palette: 0x2019,
  slice: 0x2022,
  tileset: 0x2023,
};
const CEL = { raw: 0, linked: 1, compressed: 2, tilemap: 3 };
const HEADER_FLAG = { layerOpacity: 1, composesGroups: 2 };
const TILESET_FLAG = { linked: 1, embedded: 2 };
const SLICE_FLAG = { ninePatch: 1, pivot: 2 };
const DIRECTION = { reversed: 1, pingPong: 2 };
const USUAL_DURATION = 100;
const LAYER_FLAG = { visible: 1, background: 8, reference: 64 };
const LAYER_KINDS = ["image", "group", "tilemap"] as const;

/** `latestAt` holds the index of the latest layer at each depth of nesting. */
function readLayer(chunk: Fields, headerFlags: number, earlier: readonly Layer[], latestAt: number[]): Layer {
  const flags = chunk.word();
  const kind = LAYER_KINDS[chunk.word()];
  if (!kind) throw new Error("it has a layer of an unknown kind");
  const depth = chunk.word();
  chunk.take(4);
  const blend = chunk.word();
  const opacity = chunk.take(4)[0];
  const parent = latestAt[depth - 1] ?? -1;
  latestAt[depth] = earlier.length;
  const isVisible = (flags & (LAYER_FLAG.visible | LAYER_FLAG.reference)) === LAYER_FLAG.visible;
  const blends = headerFlags & (kind === "group" ? HEADER_FLAG.composesGroups : HEADER_FLAG.layerOpacity);
  return {
    name: chunk.string(),
    shown: isVisible && (parent < 0 || earlier[parent].shown),
    background: (flags & LAYER_FLAG.background) !== 0,
    kind,
    parent,
    depth,
    blend: kind === "group" && !blends ? 0 : blend,
    opacity: blends ? opacity : 255,
    tileset: kind === "tilemap" ? chunk.dword() : -1,
  };
}

function readCel(chunk: Fields, earlier: readonly AsepriteFrame[]): Cel | undefined {
  const [layer, x, y, opacity] = [chunk.word(), chunk.short(), chunk.short(), chunk.byte()];
  const [kind, z] = [chunk.word(), chunk.short()];
  chunk.take(5);
  switch (kind) {
    case CEL.raw:
    case CEL.compressed: {
      const [width, height] = [chunk.word(), chunk.word()];
      const image = { width, height, compressed: kind === CEL.compressed, data: chunk.take() };
      return { layer, x, y, opacity, z, image };
    }
    case CEL.linked: {
      const image = earlier[chunk.word()]?.cels.get(layer)?.image;
      return image && { layer, x, y, opacity, z, image };
    }
    case CEL.tilemap: {
      const [width, height, bits] = [chunk.word(), chunk.word(), chunk.word()];
      if (bits !== 32) throw new Error(`it has a tilemap of ${bits} bits a tile`);
      const tileBits = { id: chunk.dword(), flipX: chunk.dword(), flipY: chunk.dword(), diagonal: chunk.dword() };
      chunk.take(10);
      return { layer, x, y, opacity, z, image: { width, height, compressed: true, data: chunk.take(), tileBits } };
    }
    default:
      throw new Error("it has a cel of an unknown kind");
  }
}

function readTileset(chunk: Fields, tilesets: Map<number, TileStrip>): void {
  const [id, flags, count, width, height] = [chunk.dword(), chunk.dword(), chunk.dword(), chunk.word(), chunk.word()];
  chunk.take(16);
  chunk.string();
  if (flags & TILESET_FLAG.linked) chunk.take(8);
  if (flags & TILESET_FLAG.embedded) tilesets.set(id, { width, height, count, data: chunk.take(chunk.dword()) });
}

function readTags(chunk: Fields, tags: Tag[]): void {
  const count = chunk.word();
  chunk.take(8);
  for (let i = 0; i < count; i++) {
    const [from, to, direction, repeats] = [chunk.word(), chunk.word(), chunk.byte(), chunk.word()];
    chunk.take(10);
    const [isReversed, isPingPong] = [DIRECTION.reversed, DIRECTION.pingPong].map((bit) => (direction & bit) !== 0);
    tags.push({ name: chunk.string().normalize("NFC"), from, to, isReversed, isPingPong, repeats });
  }
}

function readSlice(chunk: Fields): Slice {
  const [count, flags] = [chunk.dword(), chunk.dword(), chunk.dword()];
  const name = chunk.string().normalize("NFC");
  const rectangle = (): ImageRect => ({
    x: chunk.long(),
    y: chunk.long(),
    width: chunk.dword(),
    height: chunk.dword(),
  });
  const keys: SliceKey[] = [];
  while (keys.length < count) {
    keys.push({
      frame: chunk.dword(),
      ...rectangle(),
      ...(flags & SLICE_FLAG.ninePatch && { center: rectangle() }),
      ...(flags & SLICE_FLAG.pivot && { pivot: { x: chunk.long(), y: chunk.long() } }),
    });
  }
  return { name, keys: keys.sort((a, b) => a.frame - b.frame) };
}

function readPalette(chunk: Fields, palette: Uint8Array): void {
  const [, first, last] = [chunk.dword(), chunk.dword(), chunk.dword()];
  chunk.take(8);
  for (let index = first; index <= Math.min(last, 255); index++) {
    const named = chunk.word() & 1;
    palette.set(chunk.take(4), index * 4);
    if (named) chunk.string();
  }
}

function readOldPalette(chunk: Fields, palette: Uint8Array, brightest: number): void {
  let index = 0;
  for (let packets = chunk.word(); packets > 0; packets--) {
    index += chunk.byte();
    for (let count = chunk.byte() || 256; count > 0 && index < 256; count--, index++) {
      palette.set([...chunk.take(3).map((level) => Math.round((level * 255) / brightest)), 255], index * 4);
    }
  }
}

/** Throws a plain `Error` that says what is wrong. No cel is unpacked. */
export function parseAseprite(bytes: Uint8Array): AsepriteFile {
  const file = new Fields(bytes);
  const header = new Fields(file.take(128));
  header.dword();
  if (header.word() !== FILE_MAGIC) throw new Error("it is some other kind of file");
  const [frameCount, width, height, bits] = [header.word(), header.word(), header.word(), header.word()];
  if (![8, 16, 32].includes(bits)) throw new Error(`it has ${bits} bits a pixel`);
  if (frameCount === 0) throw new Error("it has no frames");
  const flags = header.dword();
  // Before each frame had a duration, the header had one for them all.
  const speed = header.word() || USUAL_DURATION;
  header.take(8);
  const transparentIndex = header.byte();

  const layers: Layer[] = [];
  const latestAt: number[] = [];
  const tilesets = new Map<number, TileStrip>();
  const tags: Tag[] = [];
  const slices: Slice[] = [];
  const frames: AsepriteFrame[] = [];
  // A file with the newer palette chunk also has an old one, without alpha, for older readers.
  let newPalette = false;
  while (frames.length < frameCount) {
    const body = file.sized();
    if (body.word() !== FRAME_MAGIC) throw new Error(`frame ${frames.length + 1} is damaged`);
    const oldCount = body.word();
    const duration = body.word() || speed;
    body.take(2);
    const palette = frames.at(-1)?.palette.slice() ?? new Uint8Array(1024);
    const frame = { cels: new Map<number, Cel>(), duration, palette };
    for (let count = body.dword() || oldCount; count > 0; count--) {
      const chunk = body.sized();
      const type = chunk.word();
      if (type === CHUNK.layer) layers.push(readLayer(chunk, flags, layers, latestAt));
      else if (type === CHUNK.tileset) readTileset(chunk, tilesets);
      else if (type === CHUNK.tags) readTags(chunk, tags);
      else if (type === CHUNK.slice) slices.push(readSlice(chunk));
      else if (type === CHUNK.cel) {
        const cel = readCel(chunk, frames);
        if (cel) frame.cels.set(cel.layer, cel);
      } else if (type === CHUNK.palette) {
        readPalette(chunk, palette);
        newPalette = true;
      } else if ((type === CHUNK.oldPalette || type === CHUNK.oldDimPalette) && !newPalette) {
        readOldPalette(chunk, palette, type === CHUNK.oldPalette ? 255 : 63);
      }
    }
    frames.push(frame);
  }
  const composesGroups = (flags & HEADER_FLAG.composesGroups) !== 0;
  return {
    width,
    height,
    pixelBytes: bits / 8,
    transparentIndex,
    composesGroups,
    layers,
    frames,
    tilesets,
    tags,
    slices,
  };
}

/** The names of a file's tags and slices, for the editor. It gives undefined for a file that cannot be read. */
export function namesInAseprite(bytes: Uint8Array): { animation: string[]; slice: string[] } | undefined {
  try {
    const { tags, slices } = parseAseprite(bytes);
    return { animation: tags.map(({ name }) => name), slice: slices.map(({ name }) => name) };
  } catch {
    // Loading the cart reports what is wrong with it.
    return undefined;
  }
}
