import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { CartError, extensionOf, MANIFEST, usedPaths } from "@amberdeck/emulator/cart";
import { shotNames } from "@amberdeck/emulator/replay";
import type { DiskFiles } from "../disk/cart.ts";
import { realPathOf } from "../disk/real-path.ts";

/** The same for all the names of one file: through links, and on disks that ignore case and the form of accents. */
export function placeOf(path: string): string {
  return realPathOf(path).normalize().toLowerCase();
}

/** The `replays` folder of a cart, if `path` is one or lies in one. */
export function replaysFolderAbove(path: string): string | undefined {
  for (let folder = realPathOf(path); folder !== dirname(folder); folder = dirname(folder)) {
    if (basename(folder).toLowerCase() === "replays" && existsSync(join(dirname(folder), MANIFEST))) return folder;
  }
  return undefined;
}

/** The replay that has this PNG beside it as a golden, if any has. */
function replayWithGolden(path: string): string | undefined {
  const folder = dirname(path);
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && extensionOf(entry.name) === "replay")
    .map(({ name }) => name)
    .find((name) =>
      shotNames(readFileSync(join(folder, name))).some(
        (shot) => placeOf(join(folder, `${shot}.png`)) === placeOf(path),
      ),
    );
}

async function isLoadedBy({ files, folder }: DiskFiles, place: string): Promise<boolean> {
  if (folder === undefined) return false;
  const isHere = (name: string): boolean => placeOf(join(folder, name)) === place;
  if (![...files.keys()].some(isHere)) return false;
  try {
    return [...(await usedPaths(files))].some(isHere);
  } catch (error) {
    // What a broken cart would load is not known, so only the kind of the file can protect it.
    if (error instanceof CartError) return false;
    throw error;
  }
}

/** What the file is to a cart: one that any of `carts` loads, or a golden. An output that lies in a cart is neither. */
export async function cartRoleOf(path: string, carts: readonly DiskFiles[]): Promise<string | undefined> {
  for (const cart of carts) if (await isLoadedBy(cart, placeOf(path))) return "a file of the cart";
  const replay = extensionOf(path) === "png" && existsSync(path) && replayWithGolden(realPathOf(path));
  return replay ? `a golden of ${replay}, which "amberdeck test --update" writes` : undefined;
}
