import { zipSync } from "fflate";
import type { CartFiles } from "./cart.ts";

/** A fixed date makes the same files give the same zip. Zip dates are local, so it has no time zone. */
const PACKED_AT = "2000-01-01T12:00:00";
/** That date, in the form in which a zip stores it. */
export const PACKED_STAMP = 0x28216000;

/**
 * The zip says that it was made on Unix. If it said DOS, Info-ZIP would read its names in an old code page, even when
 * they are marked as UTF-8.
 */
const MADE_ON_UNIX = 3;
const PLAIN_FILE = 0o100644 * 2 ** 16;

export function zipFiles(files: CartFiles): Uint8Array<ArrayBuffer> {
  const sorted = [...files].sort(([a], [b]) => (a < b ? -1 : 1));
  const options = { mtime: PACKED_AT, os: MADE_ON_UNIX, attrs: PLAIN_FILE };
  return zipSync(Object.fromEntries(sorted), options) as Uint8Array<ArrayBuffer>;
}
