import { basename } from "node:path";
import { type CartFiles, completeFiles, mainRootOf, seenFrom, unpackArchive } from "@amberdeck/emulator/cart";
import { readWhole } from "./read.ts";

/** A cart from a zip or a page has all that it needs with it, so the disk is not asked for more. */
export async function readArchive(path: string): Promise<CartFiles> {
  const name = basename(path);
  const files = await unpackArchive(name, readWhole(path));
  return completeFiles(seenFrom(mainRootOf(files, name), files));
}
