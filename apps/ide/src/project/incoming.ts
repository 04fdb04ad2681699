import {
  CartError,
  type CartFiles,
  checkEachCart,
  extensionOf,
  FileTally,
  filesOfPage,
  findPath,
  MANIFEST,
  manifestOf,
  ONE_IMPORT,
  stemOf,
  unlessFaulty,
  unpackZip,
  unwrapFiles,
  unwrapPage,
} from "@amberdeck/emulator/cart";
import { type PackedProject, unpackProjects } from "./export-all.ts";
import { withManifest } from "./manifest-edits.ts";

const bytesOf = async (file: File): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

/** A project that neither a backup nor its folder names is called after its cart, or else after what it came in. */
async function cartsIn(source: string, all: CartFiles): Promise<PackedProject[]> {
  return (await unpackProjects("", all)).map(({ name, deckKey, files: found }) => {
    const files = withManifest(found);
    if (!findPath(files, MANIFEST)) {
      throw new Error(`${source} holds no cart: it has no ${MANIFEST}, nor just one .lsp file.`);
    }
    return { name: name || (unlessFaulty(() => manifestOf(files).name) ?? source), deckKey, files };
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

export function cartsInFile(file: File): Promise<PackedProject[]> {
  return naming(async () => {
    new FileTally(ONE_IMPORT).add(file.name, file.size);
    const name = stemOf(file.name);
    switch (extensionOf(file.name)) {
      case "zip":
        return cartsIn(name, await unwrapPage(await unpackZip(await bytesOf(file), file.name, ONE_IMPORT), file.name));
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

/** `picked` is every file under the folder called `name`, by its path. */
export function cartsInFolder(name: string, picked: ReadonlyMap<string, File>): Promise<PackedProject[]> {
  return naming(async () => {
    const wanted = unwrapFiles(picked);
    const tally = new FileTally(ONE_IMPORT);
    for (const [path, file] of wanted) tally.add(path, file.size);
    checkEachCart(wanted, (file) => file.size);
    const files = new Map(
      await Promise.all([...wanted].map(async ([path, file]) => [path, await bytesOf(file)] as const)),
    );
    return cartsIn(name, files);
  });
}
