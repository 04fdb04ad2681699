import { MAX_SOURCE_BYTES } from "@amberdeck/cart-lisp/language";
import { CartError } from "./cart.ts";
import { joinPath } from "./paths.ts";
import { splitCarts } from "./unwrap.ts";

const MB = 1024 * 1024;

export const MAX_MANIFEST_BYTES = MB;
export const MAX_SOURCES = 1000;
/** A cart with all that it uses and includes. */
export const MAX_CARTS = 64;
/** The entries of `includes` and `[uses]` in all of those. */
export const MAX_LINKS = 512;
const MAX_IMAGE_SIDE = 4096;
const MAX_ART_BYTES = 128 * MB;

/** The most that some files may come to. */
export interface Allowance {
  readonly of: string;
  readonly bytes: number;
  readonly files: number;
}

export const ONE_CART: Allowance = { of: "cart", bytes: 32 * MB, files: 10_000 };
/** Several carts at once, each of them also held to `ONE_CART`. */
export const ONE_IMPORT: Allowance = { of: "import", bytes: 512 * MB, files: 50_000 };

/** Adds up files as they are found, so that one past a limit is refused before it is read. */
export class FileTally {
  private files = 0;
  private bytes = 0;

  constructor(private readonly allowance: Allowance = ONE_CART) {}

  add(path: string, size: number): void {
    const { of, bytes, files } = this.allowance;
    this.files++;
    this.bytes += size;
    if (this.files > files) {
      throw new CartError(`one ${of} may hold ${files / 1000},000 files, and this is one more`, path);
    }
    if (this.bytes > bytes) {
      throw new CartError(`this file takes the ${of} past its limit of ${bytes / MB} MB unpacked`, path);
    }
  }
}

export function checkEachCart<File>(files: ReadonlyMap<string, File>, sizeOf: (file: File) => number): void {
  for (const [root, cart] of splitCarts(files)) {
    const tally = new FileTally();
    for (const [path, file] of cart) tally.add(joinPath(root, path), sizeOf(file));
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
  spent = 0;

  /** Refuses what would not fit, and counts nothing. */
  check(file: string, bytes: number): void {
    // A size that overflowed is not a number, and does not fit either.
    if (!(this.spent + bytes <= MAX_ART_BYTES)) {
      throw new CartError(`this file takes the cart's art past its limit of ${MAX_ART_BYTES / MB} MB decoded`, file);
    }
  }

  spend(file: string, bytes: number): void {
    this.check(file, bytes);
    this.spent += bytes;
  }
}

export function checkImageSize(file: string, width: number, height: number): void {
  if (width < 1 || height < 1 || width > MAX_IMAGE_SIDE || height > MAX_IMAGE_SIDE) {
    throw new CartError(`the image is ${width} x ${height}; an image may be from 1 x 1 to 4,096 x 4,096`, file);
  }
}
