import { CartError, type CartFiles, unlessFaulty } from "../cart.ts";
import { findPath } from "../folder.ts";
import { linksOf, manifestOf, type Reference } from "../manifest.ts";
import { extensionOf, filesWithin, folderOf, foldPath, followPath, joinPath, MANIFEST, pathWithin } from "../paths.ts";
import { splitCarts } from "../unwrap.ts";

/** Where a cart is among the files. */
export interface CartPlace {
  /** Its folder, which is "" for the main cart. A zip or a page counts as a folder: `../safe.zip`. */
  readonly root: string;
  /** The zip or page that it came in, which no path of its own may leave. */
  readonly archive?: string;
}

export function isArchive(path: string): boolean {
  return ["zip", "html", "htm"].includes(extensionOf(path));
}

/** The path that a link in the manifest of `from` leads to. */
export function pathOfLink({ file, place }: Reference, from: CartPlace): string {
  const path = followPath(file, from.root);
  if (path === undefined) {
    throw new CartError(`${file} is an absolute path; write the way from this cart's folder, such as ../safe`, place());
  }
  if (from.archive !== undefined && pathWithin(from.archive, path) === undefined) {
    throw new CartError(`${file} is outside ${from.archive}, which must hold every cart that it needs`, place());
  }
  return path;
}

/** The cart at `path`, if there is one. A zip or a page must have been unpacked by `completeFiles`. */
export function cartAt(files: CartFiles, path: string, from: CartPlace): CartPlace | undefined {
  const archive = isArchive(path) ? findPath(files, path) : undefined;
  if (archive !== undefined) {
    const members = filesWithin(archive, files);
    return members.size > 0 ? { root: joinPath(archive, mainRootOf(members, archive)), archive } : undefined;
  }
  const manifest = findPath(files, joinPath(path, MANIFEST));
  return manifest === undefined ? undefined : { root: folderOf(manifest), archive: from.archive };
}

/** Of carts that lie side by side, the folders of those that no other uses or includes. */
export function mainRootsOf(files: CartFiles): string[] {
  const roots = [...splitCarts(files).keys()];
  if (roots.length === 1) return roots;
  const needed = new Set<string>();
  for (const root of roots) {
    const links = unlessFaulty(() => linksOf(manifestOf(files, root))) ?? [];
    for (const { file } of links) needed.add(foldPath(followPath(file, root) ?? ""));
  }
  const mains = roots.filter((root) => !needed.has(foldPath(root)));
  // Carts in a circle all need each other. Reading any one of them reports that.
  return mains.length > 0 ? mains : roots.slice(0, 1);
}

/** The folder of the one main cart in the zip called `name`. */
export function mainRootOf(files: CartFiles, name: string): string {
  const roots = mainRootsOf(files);
  if (roots.length === 1) return roots[0];
  const some = `${roots.slice(0, 5).join(", ")}${roots.length > 5 ? " and more" : ""}`;
  throw new CartError(
    `this holds several carts, and none uses all the others (${some}); unpack it and choose one`,
    name,
  );
}
