import { createHash } from "node:crypto";
import type { CartFiles } from "@amberdeck/emulator/cart";

/** A file's revision, as the IDE names it. */
export function digestOf(content: Uint8Array | string | undefined): string {
  return content === undefined ? "" : createHash("sha256").update(content).digest("hex");
}

export function listing(files: CartFiles): [path: string, digest: string][] {
  return [...files].map(([path, bytes]) => [path, digestOf(bytes)]);
}
