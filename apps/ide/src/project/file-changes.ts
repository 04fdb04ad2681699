import {
  type CartFiles,
  extensionOf,
  findPath,
  folderOf,
  foldPath,
  followPath,
  isStrayPath,
  joinPath,
  MANIFEST,
  pathFrom,
  pathWithin,
} from "@amberdeck/emulator/cart";
import { rootOf, rootsOf } from "./cart-roots.ts";
import { withFiles } from "./home.ts";
import { withPathsRewritten, withSource } from "./manifest-edits.ts";
import { withTiledLinks } from "./tiled-links.ts";

const isSource = (path: string): boolean => extensionOf(path) === "lsp";

/** A file, or the files of a folder. */
export function pathsAt(files: CartFiles, path: string): string[] {
  return [...files.keys()].filter((other) => other === path || other.startsWith(`${path}/`));
}

function without(files: CartFiles, at: string): CartFiles {
  return withFiles(
    files,
    pathsAt(files, at).map((path) => ({ path })),
  );
}

/** Says why a new file or folder cannot have this path, if it cannot. A project must fit on any system's disk. */
export function pathProblem(files: CartFiles, written: string): string | undefined {
  const path = followPath(written);
  if (path === undefined || rootOf(rootsOf(files), path) === undefined) return "That is outside the cart's folder.";
  if (path === "" || /[\\/]$/.test(written)) return "Give a file's name, such as src/rules.lsp.";
  if (/[:*?"<>|\p{Cc}]/u.test(path)) return 'A name cannot hold any of : * ? " < > |';
  if (isStrayPath(path)) return "A cart leaves out hidden files, and those that tools leave behind.";
  const parts = path.split("/");
  if (parts.some((part) => new TextEncoder().encode(part).length > 200)) return "That name is too long.";
  const taken = parts.map((_, index) => findPath(files, parts.slice(0, index + 1).join("/"))).find(Boolean);
  if (taken !== undefined) return `There is already a file called ${taken}.`;
  const isFolder = [...files.keys()].some((other) => foldPath(other).startsWith(`${foldPath(path)}/`));
  return isFolder ? `There is already a folder called ${path}.` : undefined;
}

/** As `pathProblem`, for a file or a folder that gives up its own path. */
export function renameProblem(files: CartFiles, from: string, written: string): string | undefined {
  return pathProblem(without(files, from), written);
}

/** Whether the last part of a path is a name that wants an ending. One such as LICENSE, by itself, does not. */
function lacksEnding(written: string): boolean {
  return /(^|[\\/])[^\\/.]+$/.test(written) && !/^[A-Z]+$/.test(written);
}

/** A name with no ending is Lisp, or among the replays a replay. A bare name goes in `folder` of the cart in `root`. */
export function pathForNew(written: string, folder: string, root = ""): string {
  const ending = extensionOf(written);
  if (/[\\/]/.test(written)) {
    return lacksEnding(written) ? `${written}.${/(^|[\\/])replays[\\/]/.test(written) ? "replay" : "lsp"}` : written;
  }
  if (ending === "replay") return joinPath(root, `replays/${written}`);
  return ending === "lsp" || lacksEnding(written)
    ? pathForNew(`${folder || "."}/${written}`, folder)
    : joinPath(root, written);
}

/** A file that is renamed with no ending keeps the one that it had. */
export function pathForRenamed(files: CartFiles, from: string, written: string): string {
  const ending = files.has(from) ? extensionOf(from) : "";
  return ending && lacksEnding(written) ? `${written}.${ending}` : written;
}

/** Where a path goes when `from` is moved to `to`. A cart.toml may spell a path in any case. */
function moverOf(from: string, to: string): (path: string) => string {
  const depth = from.split("/").length;
  return (path) => {
    const parts = path.split("/");
    return foldPath(parts.slice(0, depth).join("/")) === foldPath(from) ? [to, ...parts.slice(depth)].join("/") : path;
  };
}

/** Moves a file or a folder. Every cart.toml follows, and so do the links in Tiled's files. */
export function renamed(files: CartFiles, from: string, to: string): CartFiles {
  const move = moverOf(from, to);
  const moving = new Set(pathsAt(files, from));
  const newPath = (path: string): string => (moving.has(path) ? move(path) : path);
  /** A path that is written in the file `holder`, as it must read after the move. */
  const follow = (written: string, holder: string): string => {
    const [target, folder] = [followPath(written, folderOf(holder)), folderOf(newPath(holder))];
    return target === undefined || followPath(written, folder) === move(target)
      ? written
      : pathFrom(folder, move(target));
  };
  let result: CartFiles = new Map(
    [...files].map(([path, bytes]) => [newPath(path), withTiledLinks(path, bytes, (link) => follow(link, path))]),
  );
  const [roots, newRoots] = [rootsOf(files), rootsOf(result)];
  const changesCart = (path: string): boolean => move(rootOf(roots, path) ?? "") !== rootOf(newRoots, move(path));
  for (const root of roots) {
    const manifest = findPath(files, joinPath(root, MANIFEST));
    if (manifest === undefined || folderOf(newPath(manifest)) !== move(root)) continue;
    const other = (written: string): string => follow(written, manifest);
    const source = (written: string): string | undefined => {
      const path = followPath(written, root) ?? written;
      const leaves = move(path) !== path && (changesCart(path) || (isSource(path) && !isSource(move(path))));
      return leaves ? undefined : other(written);
    };
    result = withPathsRewritten(result, move(root), { source, art: other, cart: other });
  }
  const arriving = [...moving].filter((path) => !isSource(path) || changesCart(path));
  return arriving.reduce((next, path) => withSource(next, move(path)), result);
}

/** Removes a file or a folder. No cart.toml goes on naming a source or a cart that was there. */
export function deleted(files: CartFiles, at: string): CartFiles {
  const result = without(files, at);
  const isGone = (path = ""): boolean => pathWithin(foldPath(at), `${foldPath(path)}/`) !== undefined;
  return rootsOf(result).reduce((next, root) => {
    if (!findPath(next, joinPath(root, MANIFEST))) return next;
    const kept = (written: string): string | undefined => (isGone(followPath(written, root)) ? undefined : written);
    return withPathsRewritten(next, root, { source: kept, art: (written) => written, cart: kept });
  }, result);
}
