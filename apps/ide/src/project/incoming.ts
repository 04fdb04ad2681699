import {
  CartError,
  type CartFiles,
  extensionOf,
  FileTally,
  findPath,
  isStrayPath,
  MANIFEST,
  MAX_CART_BYTES,
  stemOf,
  unpackZip,
  unwrapFiles,
} from "@amberdeck/emulator/cart";
import { filesOfPage } from "@amberdeck/emulator/page";
import { withManifest } from "./manifest-edits.ts";

export interface Incoming {
  readonly name: string;
  readonly files: CartFiles;
}

/** An archive may be larger than what it holds, by its headers or its encoding. */
const LARGEST_FILE = 2 * MAX_CART_BYTES;

const bytesOf = async (file: File): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

/** The carts among some files: one, or one in each folder, as the export of all projects has them. */
function cartsIn(name: string, files: CartFiles): Incoming[] {
  const roots = [...files.keys()]
    .filter((path) => path.toLowerCase().endsWith(`/${MANIFEST}`))
    .map((path) => path.slice(0, -MANIFEST.length));
  const whole = roots.length === 0 ? withManifest(files) : files;
  if (findPath(whole, MANIFEST)) return [{ name, files: whole }];
  if (roots.length === 0) throw new Error(`${name} holds no cart: it has no ${MANIFEST}, nor just one .lsp file.`);
  return roots.map((root) => ({
    name: root.split("/").at(-2) ?? name,
    files: new Map(
      [...files].filter(([path]) => path.startsWith(root)).map(([path, bytes]) => [path.slice(root.length), bytes]),
    ),
  }));
}

/** Puts the file's name in front of a `CartError`'s message. */
export async function naming<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof CartError ? new Error(`${error.file}: ${error.message}`, { cause: error }) : error;
  }
}

export function cartsInFile(file: File): Promise<Incoming[]> {
  return naming(async () => {
    if (file.size > LARGEST_FILE) throw new CartError("this file is past a cart's limit of 32 MB unpacked", file.name);
    const name = stemOf(file.name);
    switch (extensionOf(file.name)) {
      case "zip":
        return cartsIn(name, await unpackZip(await bytesOf(file), file.name));
      case "html":
        return cartsIn(name, await filesOfPage(await file.text(), file.name));
      case "lsp":
        new FileTally().add(file.name, file.size);
        return cartsIn(name, new Map([[file.name, await bytesOf(file)]]));
      default:
        throw new CartError("this is not a cart; give a .zip, a .lsp, or an .html that Amberdeck exported", file.name);
    }
  });
}

/** `picked` is what a folder picker gives: every file under the folder. */
export function cartsInFolder(picked: readonly File[]): Promise<Incoming[]> {
  return naming(async () => {
    const inside = (file: File): string => file.webkitRelativePath.replace(/^[^/]*\//, "");
    const wanted = picked.filter((file) => !isStrayPath(inside(file)));
    const tally = new FileTally();
    for (const file of wanted) tally.add(inside(file), file.size);
    const files = new Map(await Promise.all(wanted.map(async (file) => [inside(file), await bytesOf(file)] as const)));
    return cartsIn(picked[0].webkitRelativePath.split("/")[0], unwrapFiles(files));
  });
}
