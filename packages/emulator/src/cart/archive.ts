import type { CartFiles } from "./cart.ts";

/** The files as a zip. */
export async function packZip(files: CartFiles): Promise<Uint8Array<ArrayBuffer>> {
  const { zipFiles } = await import("./zip.ts");
  return zipFiles(files);
}

/** The cart in a zip, without any wrapping folder or stray file. `name` is what errors call the zip. */
export async function unpackZip(zip: Uint8Array, name = "cart.zip"): Promise<Map<string, Uint8Array>> {
  const { unzipFiles } = await import("./zip.ts");
  return unzipFiles(zip, name);
}
