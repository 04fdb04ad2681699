import type { CartFiles } from "./cart.ts";
import { type Allowance, ONE_CART } from "./limits.ts";

/** The files as a zip. */
export async function packZip(files: CartFiles): Promise<Uint8Array<ArrayBuffer>> {
  const { zipFiles } = await import("./zip.ts");
  return zipFiles(files);
}

/** The cart in a zip, without any wrapping folder or stray file. `name` is what errors call the zip. */
export async function unpackZip(
  zip: Uint8Array,
  name = "cart.zip",
  allowance: Allowance = ONE_CART,
): Promise<Map<string, Uint8Array>> {
  const { unzipFiles } = await import("./unzip.ts");
  return unzipFiles(zip, name, allowance);
}
