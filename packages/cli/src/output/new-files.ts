import { join } from "node:path";
import type { CartFiles } from "@amberdeck/emulator/cart";
import { type FileKind, OutputGuard } from "./guard.ts";

const NEW_FILE: FileKind = { name: "empty", recognises: () => false };

/** Writes files into a folder for `command`. If one of them is there already, none is written. */
export async function writeNewFiles(command: string, folder: string, files: CartFiles): Promise<void> {
  const guard = new OutputGuard();
  const claims = [...files].map(async ([path, bytes]) => ({
    bytes,
    output: await guard.file(command, join(folder, path), NEW_FILE),
  }));
  for (const { bytes, output } of await Promise.all(claims)) output.write(bytes);
}
