// zip.js reads, since fflate checks neither a file's checksum nor its size, and would pass on a damaged one.
import { type FileEntry, Uint8ArrayReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import { CartError, unreadable } from "./cart.ts";
import { type Allowance, checkEachCart, FileTally } from "./limits.ts";
import { isStrayPath, resolvePath } from "./paths.ts";
import { unwrapFiles } from "./unwrap.ts";

const OPTIONS = {
  checkCrc32: true,
  useWebWorkers: false,
  // Archivers on macOS and Linux write names in UTF-8 without saying so.
  filenameEncoding: "utf-8",
  // Archivers have their quirks, and `resolvePath` judges the names.
  strictness: "tolerant",
} as const;

async function entriesOf(zip: Uint8Array, name: string, allowance: Allowance): Promise<Map<string, FileEntry>> {
  const tally = new FileTally(allowance);
  const entries = new Map<string, FileEntry>();
  for await (const entry of new ZipReader(new Uint8ArrayReader(zip), OPTIONS).getEntriesGenerator()) {
    const path = resolvePath(entry.filename);
    if (path === undefined) throw new CartError(`${entry.filename} is outside the cart's folder`, name);
    if (entry.directory || entry.filename.endsWith("\\") || isStrayPath(path)) continue;
    tally.add(path, entry.uncompressedSize);
    entries.set(path, entry);
  }
  return unwrapFiles(entries);
}

export async function unzipFiles(
  zip: Uint8Array,
  name: string,
  allowance: Allowance,
): Promise<Map<string, Uint8Array>> {
  const entries = await entriesOf(zip, name, allowance).catch((error) => {
    throw unreadable(name, "a zip", error);
  });
  checkEachCart(entries, (entry) => entry.uncompressedSize);
  const files = new Map<string, Uint8Array>();
  for (const [path, entry] of entries) {
    const content = await entry.arrayBuffer().catch((error: Error) => {
      throw new CartError(`${path} cannot be unpacked: ${error.message}`, name);
    });
    files.set(path, new Uint8Array(content));
  }
  return files;
}
