import { existsSync, lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

/** Where `path` leads once every link is followed, even if nothing is there yet. */
export function realPathOf(path: string): string {
  // This throws at a circle of links.
  const found = statSync(path, { throwIfNoEntry: false });
  // A pipe, such as /dev/stdout may be, has no other name.
  if (found) return found.isFile() || found.isDirectory() ? realpathSync.native(path) : resolve(path);
  if (dirname(path) === path) return resolve(path);
  const folder = realPathOf(dirname(path));
  const entry = join(folder, basename(path));
  const isLink = lstatSync(entry, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? realPathOf(resolve(folder, readlinkSync(entry))) : entry;
}

/** The nearest of `path` and the folders above it that exists. */
export function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}
