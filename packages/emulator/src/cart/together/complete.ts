import { type CartFiles, unlessFaulty } from "../cart.ts";
import { findPath } from "../folder.ts";
import { FileTally, MAX_CARTS, MAX_LINKS } from "../limits.ts";
import { linksOf, manifestOf, type Reference } from "../manifest.ts";
import { joinPath } from "../paths.ts";
import { type CartPlace, cartAt, isArchive, pathOfLink } from "./locate.ts";

/**
 * Gives the files of the cart that `link` leads to, which is to be at `path`: all of a folder's, or one zip or page.
 * It gives none if no cart is there, or if it has given them before. `from` is the folder of the cart that has the link.
 */
export type CartFinder = (path: string, link: Reference, from: string) => CartFiles;

/**
 * Adds the files in each zip or page that the cart uses or includes, under that file's own path, and those that `find`
 * gives. A manifest or a link that is wrong is passed over, for `partsOf` to report.
 */
export async function completeFiles(given: CartFiles, find?: CartFinder): Promise<CartFiles> {
  const files = new Map(given);
  const tally = new FileTally();
  for (const [path, bytes] of files) tally.add(path, bytes.length);
  const add = (folder: string, more: CartFiles): void => {
    for (const [within, bytes] of more) {
      const path = joinPath(folder, within);
      if (files.has(path)) continue;
      tally.add(path, bytes.length);
      files.set(path, bytes);
    }
  };
  const places = new Map<string, CartPlace>([["", { root: "" }]]);
  const opened = new Set<string>();
  let links = 0;
  // A Map's iteration takes in what is added meanwhile.
  for (const from of places.values()) {
    for (const link of unlessFaulty(() => linksOf(manifestOf(files, from.root))) ?? []) {
      const path = unlessFaulty(() => pathOfLink(link, from));
      if (path === undefined || ++links > MAX_LINKS || places.size > MAX_CARTS) continue;
      if (find && from.archive === undefined) {
        // A cart that is here already keeps the spelling that it has.
        const spelled = findPath(files, path) ?? cartAt(files, path, from)?.root ?? path;
        add("", find(spelled, link, from.root));
      }
      const archive = isArchive(path) ? findPath(files, path) : undefined;
      const bytes = archive === undefined ? undefined : files.get(archive);
      if (archive !== undefined && bytes && !opened.has(archive)) {
        opened.add(archive);
        const { unpackArchive } = await import("./archives.ts");
        add(archive, await unpackArchive(archive, bytes));
      }
      const place = cartAt(files, path, from);
      if (place && !places.has(place.root)) places.set(place.root, place);
    }
  }
  return files;
}
