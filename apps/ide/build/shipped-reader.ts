import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { type CartFiles, gatherCarts, isStrayPath, MANIFEST, partsOf, seenFrom } from "@amberdeck/emulator/cart";

export interface ShippedCart {
  /** Gathered, and without the replays of the carts that it needs. */
  readonly files: CartFiles;
  /** A set-piece is used by another shipped cart. A library is only included, and need have no game. */
  readonly role: "game" | "set-piece" | "library";
}

/** The replays of a needed cart, and what a failed shot leaves. No shipped shot has such a name. */
const LEFT_OUT = /\/replays\/|\.(actual|expected|diff)\.png$/;

function filesUnder(root: string): CartFiles {
  const found = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = found.map(({ parentPath, name }) => relative(root, join(parentPath, name)).replaceAll("\\", "/"));
  const kept = paths.filter((path) => !isStrayPath(path)).sort();
  return new Map(kept.map((path) => [path, readFileSync(join(root, path))]));
}

/** The carts that lie side by side in `root`, by their folders' names. */
async function readShipped(root: string): Promise<Map<string, ShippedCart>> {
  const all = filesUnder(root);
  const names = readdirSync(root).filter((name) => existsSync(join(root, name, MANIFEST)));
  const mains = new Map(names.map((name) => [name, partsOf(seenFrom(name, all))[0]]));
  const used = [...mains.values()].flatMap(({ uses }) => [...uses.values()].map(({ manifest }) => manifest.name));
  const included = [...mains.values()].flatMap(({ includes }) => includes.map(({ manifest }) => manifest.name));
  const carts = new Map<string, ShippedCart>();
  for (const [name, { manifest }] of mains) {
    const gathered = await gatherCarts(seenFrom(name, all));
    const files = new Map([...gathered].filter(([path]) => !LEFT_OUT.test(path)));
    const role = used.includes(manifest.name) ? "set-piece" : included.includes(manifest.name) ? "library" : "game";
    carts.set(name, { files, role });
  }
  return carts;
}

/** The plugin defines it. */
declare const SHIPPED_ROOT: string;

/** Read while this module loads, since Vite's runner takes no `import()` afterwards. */
export const shipped = await readShipped(SHIPPED_ROOT);
