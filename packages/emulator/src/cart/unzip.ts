// zip.js reads the list of files, since fflate does not tell their checksums and would pass on a damaged file.
import { type FileEntry, Uint8ArrayReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import crc32 from "crc-32";
import { inflateSync } from "fflate";
import { CartError, unreadable } from "./cart.ts";
import { type Allowance, checkEachCart, FileTally } from "./limits.ts";
import { isStrayPath, resolvePath } from "./paths.ts";
import { unwrapFiles } from "./unwrap.ts";
import { PACKED_STAMP } from "./zip.ts";

const OPTIONS = {
  checkCrc32: true,
  useWebWorkers: false,
  // Archivers on macOS and Linux write names in UTF-8 without saying so.
  filenameEncoding: "utf-8",
  // Archivers have their quirks, and `resolvePath` judges the names.
  strictness: "tolerant",
} as const;

const STORED = 0;
const DEFLATED = 8;
/** Deflate expands by at most 1,032 times, so a file this small that lies about its size wastes little time. */
const SMALL_FILE_BYTES = 16_384;
const LOCAL_HEADER = { size: 30, nameLength: 26, extraLength: 28 };

const readerOf = (zip: Uint8Array): ZipReader<Uint8Array> => new ZipReader(new Uint8ArrayReader(zip), OPTIONS);

/** zip.js sets up streams for each file, at a millisecond each, so small files are unpacked in one call instead. */
async function contentOf(entry: FileEntry, zip: Uint8Array): Promise<Uint8Array> {
  const { compressionMethod: method, compressedSize, uncompressedSize, offset } = entry;
  if (entry.encrypted || compressedSize > SMALL_FILE_BYTES || (method !== STORED && method !== DEFLATED)) {
    return new Uint8Array(await entry.arrayBuffer());
  }
  const header = new DataView(zip.buffer, zip.byteOffset + offset, LOCAL_HEADER.size);
  const labels = header.getUint16(LOCAL_HEADER.nameLength, true) + header.getUint16(LOCAL_HEADER.extraLength, true);
  const start = offset + LOCAL_HEADER.size + labels;
  const packed = new Uint8Array(zip.subarray(start, start + compressedSize));
  const content = method === STORED ? packed : inflateSync(packed);
  if (content.length !== uncompressedSize || crc32.buf(content) >>> 0 !== entry.crc32) throw new Error("it is damaged");
  return content;
}

async function entriesOf(zip: Uint8Array, name: string, allowance: Allowance): Promise<Map<string, FileEntry>> {
  const tally = new FileTally(allowance);
  const entries = new Map<string, FileEntry>();
  for await (const entry of readerOf(zip).getEntriesGenerator()) {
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
    const content = await contentOf(entry, zip).catch((error: Error) => {
      throw new CartError(`${path} cannot be unpacked: ${error.message}`, name);
    });
    files.set(path, content);
  }
  return files;
}

/** Whether `zipFiles` wrote a zip, and nothing has been added since: each of its files has the one fixed date. */
export async function isPackedHere(zip: Uint8Array): Promise<boolean> {
  const entries = await readerOf(zip)
    .getEntries()
    .catch(() => []);
  return entries.length > 0 && entries.every(({ rawLastModDate }) => rawLastModDate === PACKED_STAMP);
}
