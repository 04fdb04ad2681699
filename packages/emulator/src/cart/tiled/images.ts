import { type BLACK, type LIT, type Picture, TRANSPARENT } from "@amberdeck/runtime/display";
import { Buffer } from "buffer/index.js";
import { type Image, type ImageRect, PICTURE_OVERHEAD, toPicture } from "../art/image.ts";
import { decodeImages } from "../art/sprite.ts";
import type { FilePlace } from "../cart.ts";
import type { CartFolder } from "../folder.ts";
import { MAP_IMAGE_EXTENSIONS } from "../map-files.ts";
import { extensionOf } from "../paths.ts";
import type { TiledDocument } from "./document.ts";

/** What a layer does to the colours of its images. */
export interface Colouring {
  /** Red, green and blue are multiplied by these, which are from 0 to 1. */
  readonly tint: readonly number[];
  /** The pixels that its blend mode lets change nothing. */
  readonly idle: readonly (typeof BLACK | typeof LIT)[];
}

export const AS_DRAWN: Colouring = { tint: [1, 1, 1], idle: [] };

/** Alpha, red, green and blue, from 0 to 1, of `#RRGGBB` or `#AARRGGBB`. Any other text is no colour. */
export function colourOf(text: string): number[] | undefined {
  const digits = /^#([\da-f]{6}|[\da-f]{8})$/i.exec(text)?.[1].padStart(8, "f");
  return digits?.match(/../g)?.map((byte) => Number.parseInt(byte, 16) / 255);
}

/** Where a tileset, a tile or a layer has its image. */
export interface ImageLink {
  readonly image: string;
  readonly transparentcolor: string;
}

function recolour({ rgba }: Image, clear: string, { tint }: Colouring): void {
  // XML has this colour with no #.
  const [, red, green, blue] = colourOf(clear.replace(/^#?/, "#"))?.map((level) => Math.round(level * 255)) ?? [];
  if (red === undefined && tint.every((level) => level === 1)) return;
  for (let at = 0; at < rgba.length; at += 4) {
    if (rgba[at] === red && rgba[at + 1] === green && rgba[at + 2] === blue) rgba[at + 3] = 0;
    for (let channel = 0; channel < 3; channel++) rgba[at + channel] = Math.round(rgba[at + channel] * tint[channel]);
  }
}

/** Opens the images of one map. It keeps the last, since the tiles of a collection may be parts of one image. */
export class Images {
  private last: { readonly key: string; readonly image: Image } | undefined;
  private pixelsPaid = 0;

  constructor(private readonly folder: CartFolder) {}

  async open(
    { image: link, transparentcolor }: ImageLink,
    document: TiledDocument,
    colouring: Colouring,
  ): Promise<Image> {
    const key = JSON.stringify([document.path, link, transparentcolor, colouring.tint]);
    if (this.last?.key === key) return this.last.image;
    const image = await this.decode(link, document);
    recolour(image, transparentcolor, colouring);
    this.last = { key, image };
    this.pixelsPaid = image.width * image.height;
    return image;
  }

  /** Part of the image that was opened last, at one bit a pixel. */
  cut(image: Image, part: ImageRect, document: TiledDocument, { idle }: Colouring): Picture {
    // Decoding an image has paid for cutting each of its pixels once.
    const area = part.width * part.height;
    this.folder.budget.spend(document.path, PICTURE_OVERHEAD + Math.max(0, area - this.pixelsPaid));
    this.pixelsPaid = Math.max(0, this.pixelsPaid - area);
    const picture = toPicture(image, part, {});
    const { pixels } = picture;
    for (const value of idle) for (let i = 0; i < pixels.length; i++) if (pixels[i] === value) pixels[i] = TRANSPARENT;
    return picture;
  }

  private async decode(link: string, document: TiledDocument): Promise<Image> {
    const { folder } = this;
    const embedded = /^data:[^,]*;base64,/.exec(link);
    if (embedded) {
      const bytes = Buffer.from(link.slice(embedded[0].length), "base64");
      return (await import("../art/png.ts")).decodePng({ path: document.path, bytes }, folder.budget);
    }
    const place = (): FilePlace => document.placeOf(link);
    // This comes before the search for the file, so that nobody is asked for one that would then be refused.
    if (!MAP_IMAGE_EXTENSIONS.includes(extensionOf(link))) {
      document.fail(`${link} is not a supported image; save it as a PNG, and choose that in Tiled instead`, link);
    }
    const file = folder.open(link, document.path, place);
    switch (extensionOf(file.path)) {
      case "jpg":
      case "jpeg":
        return (await import("./jpeg.ts")).decodeJpeg(file, folder.budget);
      case "gif":
        return (await import("./gif.ts")).decodeGif(file, folder.budget);
      case "bmp":
        return (await import("./bmp.ts")).decodeBmp(file, folder.budget);
      default: {
        const [first] = await decodeImages(file, folder.budget, place);
        return first;
      }
    }
  }
}

export function pictureCost(width: number, height: number): number {
  return PICTURE_OVERHEAD + width * height;
}
