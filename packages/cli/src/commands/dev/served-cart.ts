import { realpathSync } from "node:fs";
import { basename } from "node:path";
import { type CartFiles, gatherLeniently, stemOf } from "@amberdeck/emulator/cart";
import { readCartFiles } from "../../disk/cart.ts";
import { digestOf, listing } from "./digest.ts";
import { ServedFolder } from "./served-folder.ts";

export interface ServedCart {
  /** The same from one start to the next, so that the browser finds the cart's history and unsent edits again. */
  readonly id: string;
  readonly name: string;
  /** Undefined for a zip, a page or a lone source, which is never written. */
  readonly folder?: ServedFolder;
  read(): Promise<CartFiles>;
}

export async function serveCart(path: string): Promise<ServedCart> {
  const { files, folder: given } = await readCartFiles(path);
  if (given === undefined) {
    const copy = await gatherLeniently(files);
    const id = `file:${digestOf(JSON.stringify(listing(copy))).slice(0, 16)}`;
    return { id, name: stemOf(basename(path)), read: async () => copy };
  }
  const real = realpathSync(given);
  const folder = new ServedFolder(real);
  await folder.read();
  return { id: `folder:${digestOf(real).slice(0, 16)}`, name: basename(real), folder, read: () => folder.read() };
}
