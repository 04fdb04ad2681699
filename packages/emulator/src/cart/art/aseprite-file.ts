// The parts of an Aseprite file that decide its pixels, as its chunks hold them.

export interface Layer {
  readonly name: string;
  /** It and every group around it are visible, and it is not a reference layer. */
  readonly shown: boolean;
  readonly background: boolean;
  readonly kind: "image" | "group" | "tilemap";
  readonly blend: number;
  readonly opacity: number;
}

interface CelImage {
  readonly width: number;
  readonly height: number;
  readonly compressed: boolean;
  readonly data: Uint8Array;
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
  /** 256 colours, as RGBA. */
  palette: Uint8Array;
}

export interface AsepriteFile {
  readonly width: number;
  readonly height: number;
  /** 4 for RGBA, 2 for grey with alpha, 1 for indexed. */
  readonly pixelBytes: number;
  readonly transparentIndex: number;
  readonly layers: readonly Layer[];
  readonly frames: readonly AsepriteFrame[];
}

const FILE_MAGIC = 0xa5e0;
const FRAME_MAGIC = 0xf1fa;
const CHUNK = { oldPalette: 0x0004, oldDimPalette: 0x0011, layer: 0x2004, cel: 0x2005, palette: 0x2019 };
const CEL = { raw: 0, linked: 1, compressed: 2, tilemap: 3 };
const HEADER_FLAG = { layerOpacity: 1, groupOpacity: 2 };
const LAYER_FLAG = { visible: 1, background: 8, reference: 64 };
const LAYER_KINDS = ["image", "group", "tilemap"] as const;

/** Reads little-endian fields in order. */
class Fields {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  take(count = this.bytes.length - this.at): Uint8Array {
    if (count < 0 || this.at + count > this.bytes.length) throw new Error("it is cut short");
    this.at += count;
    return this.bytes.subarray(this.at - count, this.at);
  }

  byte(): number {
    return this.take(1)[0];
  }

  word(): number {
    return this.byte() + this.byte() * 0x100;
  }

  short(): number {
    return (this.word() << 16) >> 16;
  }

  dword(): number {
    return this.word() + this.word() * 0x10000;
  }

  string(): string {
    return new TextDecoder().decode(this.take(this.word()));
  }

  /** A part that starts with its own length. */
  sized(): Fields {
    return new Fields(this.take(this.dword() - 4));
  }
}

/** `shownAt` holds, for each depth of nesting, whether the latest layer there is shown. */
function readLayer(chunk: Fields, headerFlags: number, shownAt: boolean[]): Layer {
  const flags = chunk.word();
  const kind = LAYER_KINDS[chunk.word()];
  if (!kind) throw new Error("it has a layer of an unknown kind");
  const depth = chunk.word();
  chunk.take(4);
  const blend = chunk.word();
  const opacity = chunk.take(4)[0];
  const shown = (flags & (LAYER_FLAG.visible | LAYER_FLAG.reference)) === LAYER_FLAG.visible;
  shownAt[depth] = shown && (shownAt[depth - 1] ?? true);
  const blends = headerFlags & (kind === "group" ? HEADER_FLAG.groupOpacity : HEADER_FLAG.layerOpacity);
  return {
    name: chunk.string(),
    shown: shownAt[depth],
    background: (flags & LAYER_FLAG.background) !== 0,
    kind,
    blend: kind === "group" && !blends ? 0 : blend,
    opacity: blends ? opacity : 255,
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
    case CEL.tilemap:
      return undefined;
    default:
      throw new Error("it has a cel of an unknown kind");
  }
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
  header.take(10);
  const transparentIndex = header.byte();

  const layers: Layer[] = [];
  const shownAt: boolean[] = [];
  const frames: AsepriteFrame[] = [];
  // A file with the newer palette chunk also has an old one, without alpha, for older readers.
  let newPalette = false;
  while (frames.length < frameCount) {
    const body = file.sized();
    if (body.word() !== FRAME_MAGIC) throw new Error(`frame ${frames.length + 1} is damaged`);
    const oldCount = body.word();
    body.take(4);
    const frame = { cels: new Map<number, Cel>(), palette: frames.at(-1)?.palette.slice() ?? new Uint8Array(1024) };
    for (let count = body.dword() || oldCount; count > 0; count--) {
      const chunk = body.sized();
      const type = chunk.word();
      if (type === CHUNK.layer) layers.push(readLayer(chunk, flags, shownAt));
      else if (type === CHUNK.cel) {
        const cel = readCel(chunk, frames);
        if (cel) frame.cels.set(cel.layer, cel);
      } else if (type === CHUNK.palette) {
        readPalette(chunk, frame.palette);
        newPalette = true;
      } else if ((type === CHUNK.oldPalette || type === CHUNK.oldDimPalette) && !newPalette) {
        readOldPalette(chunk, frame.palette, type === CHUNK.oldPalette ? 255 : 63);
      }
    }
    frames.push(frame);
  }
  return { width, height, pixelBytes: bits / 8, transparentIndex, layers, frames };
}
