// A zip and an exported page both hold a cart in one file.
import { unpackZip } from "../archive.ts";
import { CartError, type CartFiles } from "../cart.ts";
import { filesBlockIn, filesOfPage, unwrapPage } from "../page.ts";
import { extensionOf } from "../paths.ts";
import { isManifest } from "../unwrap.ts";

/** Whether a zip or a page is one that Amberdeck wrote. */
export async function isExport(path: string, bytes: Uint8Array): Promise<boolean> {
  if (extensionOf(path) === "zip") return (await import("../unzip.ts")).isPackedHere(bytes);
  return filesBlockIn(new TextDecoder().decode(bytes)) !== null;
}

const unpacked = new WeakMap<Uint8Array, CartFiles>();

/** The files in a zip or an exported page. Throws a `CartError` if it holds no cart. */
export async function unpackArchive(path: string, bytes: Uint8Array): Promise<CartFiles> {
  const files =
    unpacked.get(bytes) ??
    (extensionOf(path) === "zip"
      ? await unwrapPage(await unpackZip(bytes, path), path)
      : await filesOfPage(new TextDecoder().decode(bytes), path));
  const paths = [...files.keys()];
  if (!paths.some(isManifest) && paths.filter((each) => extensionOf(each) === "lsp").length !== 1) {
    throw new CartError("this holds no cart: it has no cart.toml, nor just one .lsp file", path);
  }
  unpacked.set(bytes, files);
  return files;
}
