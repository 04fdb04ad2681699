import { type CartFiles, type CartPart, manifestOf, partsLoadedInto, unlessFaulty } from "@amberdeck/emulator/cart";
import { archiveAround, rootOf, rootsOf } from "../../../project/cart-roots.ts";
import { linkedCarts } from "../../../project/linked-carts.ts";

/** A cart that the file list shows apart from the project's own files. */
export interface ListedCart {
  /** Its folder, or the zip or page that it is in. */
  readonly place: string;
  readonly name: string;
  /** Absent while a cart.toml is wrong. An indirect one is needed only by a cart that the project uses. */
  readonly role?: "used" | "included" | "indirect" | "not used";
  readonly paths: readonly string[];
}

function roleOf(cart: CartPart | undefined, main: CartPart): ListedCart["role"] {
  if (!cart) return "not used";
  const isIt = ({ manifest }: CartPart): boolean => manifest.name === cart.manifest.name;
  const context = partsLoadedInto(main);
  if (context.some(({ uses }) => [...uses.values()].some(isIt))) return "used";
  return context.some(isIt) ? "included" : "indirect";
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
    const role = linked.length === 0 ? undefined : roleOf(cart, linked[0]);
    return [{ place, name, role, paths: paths.filter((path) => path !== place) }];
  });
  return { own: groups.get("") ?? [], carts };
}
