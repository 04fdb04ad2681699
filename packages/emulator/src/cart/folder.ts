import { didYouMean } from "@amberdeck/runtime/fault";
import { CartError, type CartFiles, type FilePlace } from "./cart.ts";
import { ArtBudget } from "./limits.ts";
import { filesWithin, folderOf, foldPath, joinPath, pathWithin, resolvePath } from "./paths.ts";

export interface CartFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** The key in `files` that `path` means. Case and the form of accents matter only where they tell two files apart. */
export function findPath(files: CartFiles, path: string): string | undefined {
  if (files.has(path)) return path;
  const folded = foldPath(path);
  return [...files.keys()].find((known) => foldPath(known) === folded);
}

/** A cart's files during one reading: follows the paths that they name, and keeps account of what was used. */
export class CartFolder {
  readonly used = new Set<string>();
  /** The paths that were asked for in vain. */
  readonly missed = new Set<string>();

  /** `root` is the cart's folder among `files`. No path that the cart names may leave it. */
  constructor(
    private readonly files: CartFiles,
    readonly root = "",
    readonly budget = new ArtBudget(),
  ) {}

  /** Where a path that is written in the file `from` leads, from the cart's folder. Undefined if it leaves that. */
  locate(written: string, from: string): string | undefined {
    return resolvePath(written, folderOf(pathWithin(this.root, from) ?? ""));
  }

  /** Opens a path that is written in the file `from`, and is relative to it. `place` is asked for on an error. */
  open(written: string, from: string, place: () => FilePlace): CartFile {
    const wanted = this.locate(written, from);
    if (wanted === undefined) throw new CartError(`${written} is outside the cart's folder`, place());
    const path = findPath(this.files, joinPath(this.root, wanted));
    const bytes = path === undefined ? undefined : this.files.get(path);
    if (path === undefined || bytes === undefined) {
      this.missed.add(joinPath(this.root, wanted));
      const known = filesWithin(this.root, this.files).keys();
      throw new CartError(`the cart has no file ${wanted}${didYouMean(wanted, known)}`, place());
    }
    this.used.add(path);
    return { path, bytes };
  }
}
