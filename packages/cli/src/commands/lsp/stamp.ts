import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { isStrayPath } from "@amberdeck/emulator/cart";

function stampOfPath(path: string): string {
  try {
    const stats = statSync(path, { bigint: true });
    return `${path} ${stats.ino} ${stats.size} ${stats.mtimeNs} ${stats.ctimeNs}`;
  } catch {
    // Reading the cart says what is wrong with it.
    return `${path} cannot be read`;
  }
}

function entriesOf(path: string): string[] {
  try {
    return readdirSync(path).flatMap((name) => (isStrayPath(name) ? [] : join(path, name)));
  } catch {
    // It is a file, or it is not there.
    return [path];
  }
}

/** A text that changes when one of these files does, or anything that lies directly in one of these folders. */
export function stampOf(paths: Iterable<string>): string {
  return [...paths].flatMap(entriesOf).map(stampOfPath).join("\n");
}
