import { existsSync, readFileSync, realpathSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import {
  CartError,
  type CartFiles,
  filesWithin,
  isStrayPath,
  joinPath,
  partAt,
  partsOf,
  pathWithin,
  resolvePath,
  unlessFaulty,
} from "@amberdeck/emulator/cart";
import { shotLeftovers } from "@amberdeck/emulator/suite";
import { hasManifest, isFolder, isInside, isStrayIn, readCartFolder } from "../../disk/cart-folder.ts";
import { readCartTree } from "../../disk/cart-tree.ts";
import { readWhole } from "../../disk/read.ts";
import { writeWhole } from "../../disk/write.ts";
import { causeOf } from "../../terminal/failure.ts";
import { printError } from "../../terminal/print.ts";
import { digestOf } from "./digest.ts";
import { RefusedRequest } from "./refused-request.ts";

/** Where `path` is on disk. Neither it nor any link on the way may lead out of the cart, or to a hidden file. */
function locate(folder: string, path: string): string | undefined {
  if (path === "" || path.includes("\0") || resolvePath(path) !== path || isStrayPath(path)) return undefined;
  const target = join(folder, path);
  for (let step = target; step !== folder; step = dirname(step)) {
    if (!existsSync(step)) continue;
    const real = realpathSync(step);
    if (!isInside(folder, real) || isStrayIn(folder, real)) return undefined;
  }
  return target;
}

/** A cart's folder and the carts on disk that it needs, as the IDE reads and writes them. */
export class ServedFolder {
  /** Where each cart is on disk, by its path among the files. */
  private places: ReadonlyMap<string, string>;
  private looked: readonly string[] = [];
  private lastFault = "";

  /** `path` must be free of links. */
  constructor(readonly path: string) {
    this.places = new Map([["", path]]);
  }

  /** The carts' folders, and the other paths at which a cart is or may come to be, as of the last reading. */
  get watched(): { folders: string[]; others: string[] } {
    const folders = [...this.places.values()].filter(isFolder);
    return { folders, others: this.looked.filter((path) => !folders.includes(path)) };
  }

  /** A used zip or page is one file. The images that failed shots left are not served. */
  async read(): Promise<CartFiles> {
    const files = await this.readAll();
    for (const [root, real] of this.places) {
      const own = filesWithin(root, files);
      for (const path of isFolder(real) ? shotLeftovers(own) : own.keys()) files.delete(joinPath(root, path));
    }
    return files;
  }

  private async readAll(): Promise<Map<string, Uint8Array>> {
    const looked: string[] = [];
    let fault = "";
    const tree = await readCartTree(this.path, (path) => looked.push(path)).catch((error: unknown) => {
      // A fault in another cart must not hide the cart.toml that would mend it.
      const files = readCartFolder(this.path);
      fault = error instanceof CartError ? `${error.file}: ${error.message}` : causeOf(error);
      return { files, places: new Map<string, string>() };
    });
    if (fault && fault !== this.lastFault) printError(`warning: ${fault}`);
    this.lastFault = fault;
    const files = new Map(tree.files);
    const places = new Map(tree.places);
    // A manifest is often wrong while it is being typed. The carts that it named stay until it is right again.
    for (const [root, real] of unlessFaulty(() => partsOf(files)) ? [] : this.places) {
      if (places.has(root) || !existsSync(real) || (root !== "" && isFolder(real) && !hasManifest(real))) continue;
      places.set(root, real);
      const kept = isFolder(real) ? unlessFaulty(() => readCartFolder(real, root)) : [[root, readWhole(real)] as const];
      for (const [path, bytes] of kept ?? []) files.set(path, bytes);
    }
    this.places = places.set("", this.path);
    this.looked = looked;
    return files;
  }

  /** Writes a file, or deletes it if there are no bytes. Gives false, and does nothing, if it is no longer `base`. */
  writeIfUnchanged(path: string, bytes: Uint8Array | undefined, base: string): boolean {
    const homes = [...this.places].map(([root, real]) => ({ root, real }));
    const home = partAt(homes, path);
    if (home && !existsSync(home.real)) throw new RefusedRequest(410, `${basename(home.real)} is no longer on disk.`);
    const target = home && isFolder(home.real) && locate(home.real, pathWithin(home.root, path) ?? "");
    if (!target)
      throw new RefusedRequest(403, `${path} is not a file of the cart's folder, or of a folder that it uses.`);
    if (existsSync(target) && !statSync(target).isFile())
      throw new RefusedRequest(403, `${path} is on disk, and is not a file.`);
    const found = digestOf(existsSync(target) ? readFileSync(target) : undefined);
    if (found === digestOf(bytes)) return true;
    if (found !== base) return false;
    if (bytes) writeWhole(target, bytes);
    else rmSync(target);
    return true;
  }
}
