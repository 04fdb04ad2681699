import { unzipSync, zipSync } from "fflate";
import { CartError, type CartFiles, decoding } from "./cart.ts";
import { FileTally } from "./limits.ts";
import { isStrayPath, resolvePath } from "./paths.ts";
import { unwrapFiles } from "./unwrap.ts";

/** A fixed date makes the same files give the same zip. Zip dates are local, so it has no time zone. */
const PACKED_AT = "2000-01-01T12:00:00";

export function zipFiles(files: CartFiles): Uint8Array<ArrayBuffer> {
  const sorted = [...files].sort(([a], [b]) => (a < b ? -1 : 1));
  return zipSync(Object.fromEntries(sorted), { mtime: PACKED_AT }) as Uint8Array<ArrayBuffer>;
}

export function unzipFiles(zip: Uint8Array, name: string): Map<string, Uint8Array> {
  const tally = new FileTally();
  const unpacked = decoding(name, "a zip", () =>
    unzipSync(zip, {
      filter(entry) {
        const path = resolvePath(entry.name);
        if (path === undefined) throw new CartError(`${entry.name} is outside the cart's folder`, name);
        if (/[\\/]$/.test(entry.name) || isStrayPath(path)) return false;
        tally.add(path, entry.originalSize);
        return true;
      },
    }),
  );
  return unwrapFiles(new Map(Object.entries(unpacked).map(([path, bytes]) => [resolvePath(path) ?? path, bytes])));
}
