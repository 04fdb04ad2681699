import { type CartFiles, extensionOf, findPath, isStrayPath, resolvePath } from "@amberdeck/emulator/cart";
import { withFile } from "./home.ts";
import { withoutSource, withPathRenamed } from "./manifest-edits.ts";

/** A file, or the files of a folder. */
export function pathsAt(files: CartFiles, path: string): string[] {
  return [...files.keys()].filter((other) => other === path || other.startsWith(`${path}/`));
}

/** Says why a new file or folder cannot have this path, if it cannot. A project must fit on any system's disk. */
export function pathProblem(files: CartFiles, written: string): string | undefined {
  const path = resolvePath(written);
  if (path === undefined) return "That is outside the cart's folder.";
  if (path === "" || /[\\/]$/.test(written)) return "Give a file's name, such as src/rules.lsp.";
  if (/[:*?"<>|\p{Cc}]/u.test(path)) return 'A name cannot hold any of : * ? " < > |';
  if (isStrayPath(path)) return "A cart leaves out hidden files, and those that tools leave behind.";
  const parts = path.split("/");
  if (parts.some((part) => new TextEncoder().encode(part).length > 200)) return "That name is too long.";
  const taken = parts.map((_, index) => findPath(files, parts.slice(0, index + 1).join("/"))).find(Boolean);
  if (taken !== undefined) return `There is already a file called ${taken}.`;
  return pathsAt(files, path).length > 0 ? `There is already a folder called ${path}.` : undefined;
}

/** Where a bare name goes: a replay among the replays, and Lisp, which a name with no ending is, in `folder`. */
export function pathForNew(written: string, folder: string): string {
  if (/[\\/]/.test(written) || /^[A-Z]*$/.test(written)) return written;
  const ending = extensionOf(written);
  if (ending === "replay") return `replays/${written}`;
  if (ending === "lsp") return `${folder}/${written}`;
  return ending ? written : `${folder}/${written}.${folder === "replays" ? "replay" : "lsp"}`;
}

/** Moves a file or a folder, and has cart.toml follow. */
export function renamed(files: CartFiles, from: string, to: string): CartFiles {
  return pathsAt(files, from).reduce((result, path) => {
    const target = to + path.slice(from.length);
    return withPathRenamed(withFile(withFile(result, target, result.get(path)), path, undefined), path, target);
  }, files);
}

/** Removes a file or a folder, and takes its sources off cart.toml's list. */
export function deleted(files: CartFiles, at: string): CartFiles {
  return pathsAt(files, at).reduce((result, path) => withFile(withoutSource(result, path), path, undefined), files);
}
