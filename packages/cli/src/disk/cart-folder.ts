import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import { CartError, FileTally, isStrayPath, joinPath, MANIFEST } from "@amberdeck/emulator/cart";

/** Whether `path` is `folder` or lies in it. Both must be free of links. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** The way from `folder` to `path`, with `/` between its parts on every system, as a cart writes its paths. */
export function cartPathOf(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, "/");
}

/** Whether a path in a cart's folder is, or lies in, something that is no part of the cart. */
export function isStrayIn(folder: string, path: string): boolean {
  return isStrayPath(cartPathOf(folder, path));
}

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

export function hasManifest(folder: string): boolean {
  return readdirSync(folder).some((entry) => entry.toLowerCase() === MANIFEST);
}

/** For looking through the folders above a file, some of which may not be there or may not be listed. */
export function isCartFolder(folder: string): boolean {
  try {
    return hasManifest(folder);
  } catch {
    return false;
  }
}

/**
 * Every file of one cart's folder, with `at` in front of each path. A link counts as what it leads to, so one to a
 * hidden file is left out. Throws a `CartError` at a link that leaves the folder, or at a limit.
 */
export function readCartFolder(folder: string, at = ""): Map<string, Uint8Array> {
  const root = realpathSync(folder);
  const found = new Map<string, string>();
  const tally = new FileTally();
  const walk = (prefix: string, trail: readonly string[]): void => {
    const here = trail[trail.length - 1];
    for (const name of readdirSync(here).sort()) {
      if (isStrayPath(name) || !existsSync(join(here, name))) continue;
      const path = joinPath(prefix, name);
      const real = realpathSync(join(here, name));
      if (!isInside(root, real)) throw new CartError("this link leads outside the cart's folder", path);
      if (isStrayIn(root, real)) continue;
      const stats = statSync(real);
      tally.add(path, stats.isFile() ? stats.size : 0);
      if (stats.isFile()) found.set(path, real);
      else if (stats.isDirectory() && !trail.includes(real)) walk(path, [...trail, real]);
    }
  };
  walk(at, [root]);
  return new Map([...found].map(([path, real]) => [path, readFileSync(real)]));
}
