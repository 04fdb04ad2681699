import type { Provenance } from "@amberdeck/exporter";
import { openDB } from "idb";
import { type Owner, ownerOf } from "./save-owners.ts";

const DATABASE = "amberdeck-player-owners";
const VERSION = 1;
const STORE = "owners";

/** The page's address without the player's own options. A page that was written into a frame has none. */
export function pageAddress(): string | undefined {
  const url = new URL(location.href);
  for (const option of ["paused", "seed"]) url.searchParams.delete(option);
  const isPlace = ["http:", "https:", "file:"].includes(url.protocol);
  return isPlace ? url.pathname.replace(/(\/index)?(\.html?)?\/?$/, "") + url.search : undefined;
}

/** Finds or adds the owner of each of the page's carts, in one transaction so that two tabs agree. */
export async function claimSaves(
  carts: readonly Provenance[],
  address: string | undefined,
  fits: (key: string) => boolean,
): Promise<Owner[]> {
  const database = await openDB(DATABASE, VERSION, {
    upgrade: (created) => void created.createObjectStore(STORE, { keyPath: "key" }),
  });
  const { store, done } = database.transaction(STORE, "readwrite");
  const known: Owner[] = await store.getAll();
  const freshKey = (name: string): string => `${name} ${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
  const owners = carts.map((cart) => ownerOf(cart, address, known, fits, freshKey(cart.name)));
  await Promise.all([...owners.map((owner) => store.put(owner)), done]);
  database.close();
  return owners;
}
