// Which files leave with a cart. Hidden files never get this far, since no reader takes them for a cart's.
import {
  CartError,
  type CartFiles,
  filesWithin,
  gatherCarts,
  isArchive,
  isExport,
  joinPath,
  mainRootOf,
  manifestOf,
  partsOf,
  unpackArchive,
  usedPaths,
} from "@amberdeck/emulator/cart";
import { shotLeftovers } from "@amberdeck/emulator/suite";

const REPLAY_OR_GOLDEN = /^replays\/.*\.(replay|png)$/i;
/** Plain text alone, by its usual names: `README.md` and `LICENSE-APACHE-2.0`, but not `README-draft.docx`. */
const NOTICE = /^(readme|credits|(licen[cs]e|copying)(-[a-z0-9-]+(\.\d+)?|\.lesser)?)(\.(md|markdown|rst|txt))?$/i;

const keeping = (files: CartFiles, keep: (path: string) => boolean): CartFiles =>
  new Map([...files].filter(([path]) => keep(path)));

/** The paths that `find` gives for each of the carts among gathered files. */
function inEachCart(files: CartFiles, find: (own: CartFiles) => Iterable<string>): Set<string> {
  const found = partsOf(files).map(({ root }) =>
    [...find(filesWithin(root, files))].map((path) => joinPath(root, path)),
  );
  return new Set(found.flat());
}

/** What a link holds: the files that the cart loads. */
export async function filesForLink(given: CartFiles): Promise<CartFiles> {
  const files = await gatherCarts(given);
  const used = await usedPaths(files);
  return keeping(files, (path) => used.has(path));
}

/** What a page holds: the files that the cart loads, its replays and goldens, and each cart's read-me and licence. */
export async function filesForPage(given: CartFiles): Promise<CartFiles> {
  const files = await gatherCarts(given);
  const used = await usedPaths(files);
  const notices = inEachCart(files, (own) => [...own.keys()].filter((path) => NOTICE.test(path)));
  const leftovers = shotLeftovers(files);
  const isTest = (path: string): boolean => REPLAY_OR_GOLDEN.test(path) && !leftovers.has(path);
  return keeping(files, (path) => used.has(path) || notices.has(path) || isTest(path));
}

async function isExportOf(name: string, path: string, bytes: Uint8Array): Promise<boolean> {
  try {
    if (!isArchive(path) || !(await isExport(path, bytes))) return false;
    const files = await unpackArchive(path, bytes);
    return manifestOf(files, mainRootOf(files, path)).name === name;
  } catch (error) {
    if (error instanceof CartError) return false;
    throw error;
  }
}

/**
 * What a zip holds: every file, but for the images that failed shots left and a cart's earlier exports of itself, which
 * would nest ever deeper. Those exports are named, for the user to be told.
 */
export async function filesForZip(given: CartFiles): Promise<{ files: CartFiles; earlierExports: string[] }> {
  const files = await gatherCarts(given);
  const earlierExports: string[] = [];
  for (const { root, manifest } of partsOf(files)) {
    for (const [path, bytes] of filesWithin(root, files)) {
      if (await isExportOf(manifest.name, path, bytes)) earlierExports.push(joinPath(root, path));
    }
  }
  const leftOut = new Set([...earlierExports, ...inEachCart(files, shotLeftovers)]);
  return { files: keeping(files, (path) => !leftOut.has(path)), earlierExports };
}
