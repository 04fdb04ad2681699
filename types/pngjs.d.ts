// The stages of pngjs. Its own entry points join them with Node's zlib and streams, or with 50 kB of stand-ins.
interface PngMetadata {
  width: number;
  height: number;
  depth: number;
  /** Samples in a pixel. */
  bpp: number;
  interlace: boolean;
  palette?: unknown;
  transColor?: unknown;
}

declare module "pngjs/lib/sync-reader.js" {
  export default class SyncReader {
    constructor(bytes: Uint8Array);
    read(length: number, take: unknown): void;
    process(): void;
  }
}

declare module "pngjs/lib/parser.js" {
  interface Listeners {
    read(length: number, take: unknown): void;
    error(error: Error): void;
    metadata(metadata: PngMetadata): void;
    palette(palette: unknown): void;
    transColor(colour: unknown): void;
    inflateData(packed: Uint8Array): void;
    gamma(): void;
    simpleTransparency(): void;
  }
  export default class Parser {
    constructor(options: object, listeners: Listeners);
    start(): void;
  }
}

declare module "pngjs/lib/filter-parse-sync.js" {
  export function process(filtered: Uint8Array, metadata: PngMetadata): Uint8Array;
}

declare module "pngjs/lib/bitmapper.js" {
  export function dataToBitMap(rows: Uint8Array, metadata: PngMetadata): Uint8Array | Uint16Array;
}

declare module "pngjs/lib/format-normaliser.js" {
  export default function normalise(samples: Uint8Array | Uint16Array, metadata: PngMetadata): Uint8Array;
}

declare module "buffer/index.js" {
  export const Buffer: {
    from(bytes: Uint8Array): Uint8Array;
    from(memory: ArrayBufferLike): Uint8Array;
    from(text: string, encoding: "base64"): Uint8Array;
    concat(parts: readonly Uint8Array[]): Uint8Array;
  };
}
