import { type CartFiles, manifestOf, unlessFaulty } from "@amberdeck/emulator/cart";
import { archiveAround, rootOf, rootsOf } from "../../../project/cart-roots.ts";
import { linkedCarts } from "../../../project/linked-carts.ts";

/** A cart that the file list shows apart from the project's own files. */
export interface ListedCart {
  /** Its folder, or the zip or page that it is in. */
  readonly place: string;
  readonly name: string;
  /** Absent while a cart.toml is wrong. */
  readonly role?: "used" | "included" | "not used";
  readonly paths: readonly string[];
}

/** A project's paths, in order, shared out among its own cart and the others. */
export function listFiles(files: CartFiles): { own: string[]; carts: ListedCart[] } {
  const roots = rootsOf(files);
  const linked = linkedCarts(files);
  const placeOf = (path: string): string => {
    const isLinkedArchive = linked.some(({ archive }) => archive === path);
    return archiveAround(files, path) ?? (isLinkedArchive ? path : (rootOf(roots, path) ?? path));
  };
  const groups = new Map<string, string[]>();
  for (const path of [...files.keys()].sort()) {
    const place = placeOf(path);
    const group = groups.get(place) ?? [];
    group.push(path);
    groups.set(place, group);
  }
  const carts = [...groups].flatMap(([place, paths]): ListedCart[] => {
    if (place === "") return [];
    const cart = linked.find(({ root, archive }) => (archive ?? root) === place);
    const name = cart?.manifest.name ?? unlessFaulty(() => manifestOf(files, place).name) ?? place;
    const isUsed = linked.some(({ uses }) => [...uses.values()].some(({ manifest }) => manifest.name === name));
    const role = linked.length === 0 ? undefined : cart ? (isUsed ? "used" : "included") : "not used";
    return [{ place, name, role, paths: paths.filter((path) => path !== place) }];
  });
  return { own: groups.get("") ?? [], carts };
}
