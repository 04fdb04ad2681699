import { zipSync } from "fflate";
import type { CartFiles } from "./cart.ts";

/** A fixed date makes the same files give the same zip. Zip dates are local, so it has no time zone. */
const PACKED_AT = "2000-01-01T12:00:00";

export function zipFiles(files: CartFiles): Uint8Array<ArrayBuffer> {
  const sorted = [...files].sort(([a], [b]) => (a < b ? -1 : 1));
  return zipSync(Object.fromEntries(sorted), { mtime: PACKED_AT }) as Uint8Array<ArrayBuffer>;
}
