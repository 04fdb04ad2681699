import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { extensionOf, foldPath, usedPaths } from "@amberdeck/emulator/cart";
import { shotNames } from "@amberdeck/emulator/replay";
import type { DiskFiles } from "../disk/cart.ts";
import { isCartFolder } from "../disk/cart-folder.ts";
import { realPathOf } from "../disk/real-path.ts";

/** The same for all the names of one file: through links, and on disks that ignore case and the form of accents. */
export function diskKeyOf(path: string): string {
  return foldPath(realPathOf(path));
}

/** The `replays` folder of a cart, if `path` is one or lies in one. */
export function replaysFolderAbove(path: string): string | undefined {
  for (let folder = realPathOf(path); folder !== dirname(folder); folder = dirname(folder)) {
    if (basename(folder).toLowerCase() === "replays" && isCartFolder(dirname(folder))) return folder;
  }
  return undefined;
}

/** Says which replay an existing file is a golden of, if a replay beside it names it as a shot. */
export function goldenRoleOf(path: string): string | undefined {
  const real = realPathOf(path);
  if (extensionOf(real) !== "png") return undefined;
  const folder = dirname(real);
  const isThis = (shot: string): boolean => foldPath(`${shot}.png`) === foldPath(basename(real));
  const replay = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && extensionOf(entry.name) === "replay")
    .find(({ name }) => shotNames(readFileSync(join(folder, name))).some(isThis));
  return replay && `a golden of ${replay.name}, which "amberdeck test --update" writes`;
}

/**
 * Makes a test for whether the cart loads the file at a `diskKeyOf`. An output that merely lies in its folder is not
 * such a file. Finding out means reading the cart again, so that waits until one of its files is asked about.
 */
export function makeLoadedTest({ files, folder }: DiskFiles): (key: string) => Promise<boolean> {
  if (folder === undefined) return async () => false;
  const home = realPathOf(folder);
  // The members of a used zip are among the files, and are not on disk.
  const keysOf = (names: Iterable<string>): Set<string> =>
    new Set(
      Array.from(names, (name) => join(home, name))
        .filter(existsSync)
        .map(diskKeyOf),
    );
  let present: Set<string> | undefined;
  let loaded: Promise<Set<string>> | undefined;
  return async (key) => {
    present ??= keysOf(files.keys());
    if (!present.has(key)) return false;
    loaded ??= usedPaths(files).then(keysOf);
    return (await loaded).has(key);
  };
}
