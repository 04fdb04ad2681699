import { basename } from "node:path";
import type { FileEdit, FilePosition } from "@amberdeck/cart-lisp/analysis";
import { extensionOf } from "@amberdeck/emulator/cart";
import type { Documents } from "./documents.ts";
import { cartsNear } from "./locate.ts";
import { OpenCart } from "./open-cart.ts";
import { accepted, type CartEdit } from "./protocol.ts";

/** The same for one place on disk, through whichever cart it is reached. */
function keyOf({ cart, edit }: CartEdit): string {
  const { key, file } = cart.homeOf(edit.file);
  return JSON.stringify([key, file, edit.line, edit.column]);
}

/** The other carts that may use or include those that `cart` is made of: the open ones, and those nearby on disk. */
async function neighboursOf(cart: OpenCart, { carts, typed }: Documents): Promise<OpenCart[]> {
  const neighbours = new Map(carts);
  for (const folder of cart.hasFolder ? [...cart.places.values()].flatMap(cartsNear) : []) {
    if (neighbours.has(folder)) continue;
    const other = new OpenCart({ folder, key: folder });
    await other.refresh(typed, true);
    neighbours.set(folder, other);
  }
  return [...neighbours.values()].filter((other) => other !== cart && other.places.size > 1);
}

function renameIn(cart: OpenCart, at: FilePosition, name: string): FileEdit[] | { readonly refused: string } {
  if (cart.diskFault) return { refused: `${cart.diskFault.file}: ${cart.diskFault.message}` };
  return cart.workspace.analysisOf(at.file).rename(at, name);
}

/** What another cart adds to a rename that has reached `at`, in a file that it loads. */
function follow(other: OpenCart, at: FilePosition, name: string): FileEdit[] {
  const analysis = other.workspace.analysisOf(at.file);
  const { root } = other.homeOf(at.file);
  // A cart in which renaming is refused, as for a syntax error, blocks the rename only if it uses the name.
  const isConcerned = analysis.references(at).some(({ file }) => other.homeOf(file).root !== root);
  if (!isConcerned && "refused" in analysis.renamable(at)) return [];
  const edits = renameIn(other, at, name);
  return accepted<FileEdit[]>(
    "refused" in edits ? { refused: `In ${basename(other.places.get("") ?? "")}: ${edits.refused}` } : edits,
  );
}

/** Renames in a cart, and in each nearby cart that uses or includes a file which that changes. */
export async function renameEverywhere(
  documents: Documents,
  cart: OpenCart,
  at: FilePosition,
  name: string,
): Promise<CartEdit[]> {
  const first = accepted(renameIn(cart, at, name)).map((edit) => ({ cart, edit }));
  const edits = new Map(first.map((each) => [keyOf(each), each]));
  const neighbours = (await neighboursOf(cart, documents)).map((other) => ({ other, done: new Set<string>() }));
  // A Map's iteration takes in what is added meanwhile.
  for (const [key, from] of edits) {
    for (const { other, done } of neighbours) {
      const file = other.fileOf(from.cart.homeOf(from.edit.file));
      if (file === undefined || done.has(key) || extensionOf(file) !== "lsp") continue;
      for (const edit of follow(other, { ...from.edit, file }, name)) {
        const found = { cart: other, edit };
        done.add(keyOf(found));
        if (!edits.has(keyOf(found))) edits.set(keyOf(found), found);
      }
    }
  }
  return [...edits.values()];
}
