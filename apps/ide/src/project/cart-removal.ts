import { type CartFiles, foldPath, followPath, isOutside, pathWithin } from "@amberdeck/emulator/cart";
import { deleted } from "./file-changes.ts";
import { linkedCarts } from "./linked-carts.ts";
import { withPathsRewritten } from "./manifest-edits.ts";

/**
 * Has the project's cart no longer use or include the cart at `place`, a folder or a zip. The files of each cart that
 * nothing needs then go too, unless they lie outside the project.
 */
export function withoutCart(files: CartFiles, place: string): CartFiles {
  const same = (written: string): string => written;
  const cart = (written: string): string | undefined =>
    foldPath(followPath(written) ?? "") === foldPath(place) ? undefined : written;
  const unlinked = withPathsRewritten(files, "", { source: same, art: same, cart });
  const placesIn = (some: CartFiles): string[] => linkedCarts(some).map(({ root, archive }) => archive ?? root);
  const needed = placesIn(unlinked);
  if (unlinked === files && needed.includes(place)) {
    throw new Error(`Another of this project's carts needs ${place}. Remove that one, or change its cart.toml.`);
  }
  const isSpare = (each: string): boolean =>
    !isOutside(each) && !needed.some((other) => pathWithin(each, `${other}/`) !== undefined);
  // With a broken link it is not known what is needed, so only the cart that was asked for goes.
  const candidates = needed.length > 0 ? [place, ...placesIn(files)] : [place];
  return candidates.filter(isSpare).reduce(deleted, unlinked);
}
