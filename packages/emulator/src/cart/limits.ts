import { MAX_SOURCE_BYTES } from "@amberdeck/cart-lisp/language";
import { CartError } from "./cart.ts";

const MB = 1024 * 1024;

export const MAX_CART_BYTES = 32 * MB;
const MAX_CART_FILES = 10_000;
const MAX_IMAGE_SIDE = 4096;
export const MAX_MAP_SIDE = 1024;
const MAX_ART_BYTES = 128 * MB;

/** Adds up a cart's files as they are found, so that one past a limit is refused before it is read. */
export class FileTally {
  private files = 0;
  private bytes = 0;

  add(path: string, size: number): void {
    this.files++;
    this.bytes += size;
    if (this.files > MAX_CART_FILES) throw new CartError("a cart may hold 10,000 files, and this is one more", path);
    if (this.bytes > MAX_CART_BYTES) {
      throw new CartError(`this file takes the cart past its limit of ${MAX_CART_BYTES / MB} MB unpacked`, path);
    }
  }
}

/** `total` counts the sources up to and including `path`. */
export function checkSourceSize(path: string, total: number): void {
  if (total > MAX_SOURCE_BYTES) {
    throw new CartError(`this file takes the cart's source past its limit of ${MAX_SOURCE_BYTES / MB} MB`, path);
  }
}

/** Small files can stand for a great many pixels and cells, so decoders pay for them here before they make them. */
export class ArtBudget {
  private spent = 0;

  spend(file: string, bytes: number): void {
    this.spent += bytes;
    if (this.spent > MAX_ART_BYTES) {
      throw new CartError(`this file takes the cart's art past its limit of ${MAX_ART_BYTES / MB} MB decoded`, file);
    }
  }
}

export function checkImageSize(file: string, width: number, height: number): void {
  if (width < 1 || height < 1 || width > MAX_IMAGE_SIDE || height > MAX_IMAGE_SIDE) {
    throw new CartError(`the image is ${width} x ${height}; an image may be from 1 x 1 to 4,096 x 4,096`, file);
  }
}
