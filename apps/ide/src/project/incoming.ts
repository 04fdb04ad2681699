import {
  CartError,
  type CartFiles,
  checkEachCart,
  extensionOf,
  FileTally,
  findPath,
  MANIFEST,
  ONE_IMPORT,
  splitCarts,
  stemOf,
  unpackZip,
  unwrapFiles,
} from "@amberdeck/emulator/cart";
import { filesOfPage } from "@amberdeck/exporter";
import { withManifest } from "./manifest-edits.ts";

export interface Incoming {
  readonly name: string;
  readonly files: CartFiles;
}

const bytesOf = async (file: File): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

function cartsIn(name: string, files: CartFiles): Incoming[] {
  return [...splitCarts(files)].map(([root, cart]) => {
    const whole = withManifest(cart);
    if (!findPath(whole, MANIFEST)) {
      throw new Error(`${name} holds no cart: it has no ${MANIFEST}, nor just one .lsp file.`);
    }
    return { name: root.split("/").at(-1) || name, files: whole };
  });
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
    new FileTally(ONE_IMPORT).add(file.name, file.size);
    const name = stemOf(file.name);
    switch (extensionOf(file.name)) {
      case "zip":
        return cartsIn(name, await unpackZip(await bytesOf(file), file.name, ONE_IMPORT));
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
    const wanted = unwrapFiles(new Map(picked.map((file) => [inside(file), file])));
    const tally = new FileTally(ONE_IMPORT);
    for (const [path, file] of wanted) tally.add(path, file.size);
    checkEachCart(wanted, (file) => file.size);
    const files = new Map(
      await Promise.all([...wanted].map(async ([path, file]) => [path, await bytesOf(file)] as const)),
    );
    return cartsIn(picked[0].webkitRelativePath.split("/")[0], files);
  });
}
