import { readdirSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { isStrayPath, MANIFEST, manifestOf } from "@amberdeck/emulator/cart";
import { cartPathOf, isCartFolder } from "../../disk/cart-folder.ts";
import { readWhole } from "../../disk/read.ts";

/** Where a document belongs. */
export interface DocumentHome {
  /** Its cart's folder as the editor spells it; undefined for a document that is a cart by itself. */
  readonly folder: string | undefined;
  /** That folder free of links, or else the document's URI. */
  readonly key: string;
  /** The document's path in the cart. */
  readonly file: string;
}

function foldersAbove(path: string): string[] {
  const folder = dirname(path);
  return folder === path ? [] : [folder, ...foldersAbove(folder)];
}

/** A document belongs to the nearest folder above it that has a cart.toml. */
export function locate(uri: string): DocumentHome {
  if (!uri.startsWith("file:")) return { folder: undefined, key: uri, file: "untitled.lsp" };
  const path = fileURLToPath(uri);
  const folder = foldersAbove(path).find(isCartFolder);
  if (folder === undefined) return { folder, key: uri, file: basename(path).replace(/(\.lsp)?$/i, ".lsp") };
  return { folder, key: realpathSync(folder), file: cartPathOf(folder, path) };
}

function foldersBeside(folder: string): string[] {
  const parent = dirname(folder);
  try {
    return readdirSync(parent).flatMap((name) => (isStrayPath(name) ? [] : join(parent, name)));
  } catch {
    // A folder may be within reach though the one above it cannot be listed.
    return [];
  }
}

/** The folder free of links, if it holds a cart that uses or includes others. */
function linkingCartAt(folder: string): string | undefined {
  try {
    const { uses, includes } = manifestOf(new Map([[MANIFEST, readWhole(join(folder, MANIFEST))]]));
    return uses.size + includes.length > 0 ? realpathSync(folder) : undefined;
  } catch {
    // Without a cart.toml that can be read, nothing says that it needs another cart.
    return undefined;
  }
}

/** The carts that are likeliest to use or include the one in `folder`: those beside it and above it. */
export function cartsNear(folder: string): string[] {
  return [...foldersBeside(folder), ...foldersAbove(folder)]
    .filter(isCartFolder)
    .flatMap((each) => linkingCartAt(each) ?? []);
}
