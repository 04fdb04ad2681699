import type { SpriteSource } from "@amberdeck/runtime/display";
import type { MapSource } from "@amberdeck/runtime/maps";

/**
 * A cart's files, by their paths from its folder, written with `/`. Those of the carts that it uses and includes are
 * among them, such as `../safe/cart.toml` or `carts/safe/cart.toml`.
 */
export type CartFiles = ReadonlyMap<string, Uint8Array>;

export interface CartSource {
  readonly path: string;
  /** UTF-8, with no byte-order mark, and with `\n` alone at the end of each line. */
  readonly bytes: Uint8Array;
}

/** A cart with its art decoded: all that the deck needs to load it. */
export interface Cart {
  readonly name: string;
  readonly title: string;
  /** The sources of included carts come first. Their art comes first in the same way. */
  readonly sources: readonly CartSource[];
  readonly sprites: Map<string, SpriteSource>;
  readonly maps: Map<string, MapSource>;
  /** The carts whose surfaces it uses, by the name that it gives each. A cart reached by two routes is one object. */
  readonly uses: ReadonlyMap<string, Cart>;
  /** Saved values that a used cart has taken over: each key, with the name in `uses` of the cart that keeps it now. */
  readonly moved: ReadonlyMap<string, string>;
}

/** A cart that is only these sources. */
export function bareCart(name: string, sources: readonly CartSource[]): Cart {
  return { name, title: name, sources, sprites: new Map(), maps: new Map(), uses: new Map(), moved: new Map() };
}

/** The cart, and then each cart that it uses, directly or through another, once. */
export function cartsOf(cart: Cart): Cart[] {
  const carts = new Set([cart]);
  // A Set's iteration takes in what is added meanwhile.
  for (const { uses } of carts) for (const used of uses.values()) carts.add(used);
  return [...carts];
}

/** Lines and columns count from 1. */
export interface FilePlace {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** A file of the cart cannot be used. An error about a whole file is placed at its start. */
export class CartError extends Error implements FilePlace {
  readonly file: string;
  readonly line: number;
  readonly column: number;

  constructor(message: string, where: FilePlace | string) {
    super(message);
    const place = typeof where === "string" ? startOf(where) : where;
    this.file = place.file;
    this.line = place.line;
    this.column = place.column;
  }
}

export function startOf(file: string): FilePlace {
  return { file, line: 1, column: 1 };
}

/** `FILE:LINE:COLUMN`, the form that editors and terminals link. */
export function placeText({ file, line, column }: FilePlace): string {
  return `${file}:${line}:${column}`;
}

/** The place of the character at `offset` in a file's text. */
export function placeAt(file: string, text: string, offset: number): FilePlace {
  const lines = text.slice(0, Math.max(0, offset)).split("\n");
  return { file, line: lines.length, column: lines[lines.length - 1].length + 1 };
}

/** What a library's decoder threw, as an error that names the file. */
export function unreadable(file: string, format: string, error: unknown): CartError {
  if (error instanceof CartError) return error;
  return new CartError(`cannot be read as ${format}: ${error instanceof Error ? error.message : error}`, file);
}

/** What `read` gives, or undefined if it finds fault with a file: for a caller that leaves the report to `readCart`. */
export function unlessFaulty<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof CartError) return undefined;
    throw error;
  }
}

/** Runs a library's decoder, whose own errors name no file. */
export function decoding<T>(file: string, format: string, decode: () => T): T {
  try {
    return decode();
  } catch (error) {
    throw unreadable(file, format, error);
  }
}
