import { fileURLToPath } from "node:url";

/** A file or folder of the built product, such as `ide` or `player.html`. Every chunk is built straight into dist/. */
export function shippedPath(name: string): string {
  return fileURLToPath(new URL(name, import.meta.url));
}
