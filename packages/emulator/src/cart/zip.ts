import { unzipSync, zipSync } from "fflate";
import { CartError, type CartFiles, decoding } from "./cart.ts";
import { FileTally } from "./limits.ts";
import { isStrayPath, resolvePath } from "./paths.ts";
import { unwrapFiles } from "./unwrap.ts";

/** A fixed date makes the same files give the same zip. Zip dates are local, so it has no time zone. */
const PACKED_AT = "2000-01-01T12:00:00";
const STORED = 0;

export function zipFiles(files: CartFiles): Uint8Array<ArrayBuffer> {
  const sorted = [...files].sort(([a], [b]) => (a < b ? -1 : 1));
  return zipSync(Object.fromEntries(sorted), { mtime: PACKED_AT }) as Uint8Array<ArrayBuffer>;
}

export function unzipFiles(zip: Uint8Array, name: string): Map<string, Uint8Array> {
  const tally = new FileTally();
  const unpacked = decoding(name, "a zip", () =>
    unzipSync(zip, {
      // Archivers on macOS and Linux write names in UTF-8 without saying so.
      filenameDecoder: (bytes) => new TextDecoder().decode(bytes),
      filter(entry) {
        const path = resolvePath(entry.name);
        if (path === undefined) throw new CartError(`${entry.name} is outside the cart's folder`, name);
        if (/[\\/]$/.test(entry.name) || isStrayPath(path)) return false;
        tally.add(path, Math.max(entry.originalSize, entry.compression === STORED ? entry.size : 0));
        // No packer makes a file much larger, so such an entry hides its true size.
        if (entry.size > entry.originalSize * 1.25 + 1024) throw new Error(`${path} is larger than the zip says`);
        return true;
      },
    }),
  );
  return unwrapFiles(new Map(Object.entries(unpacked).map(([path, bytes]) => [resolvePath(path) ?? path, bytes])));
}
