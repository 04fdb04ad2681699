import { readdirSync } from "node:fs";
import { addCart, type CartFiles, gatherCarts } from "@amberdeck/emulator/cart";
import { WrongCall } from "../terminal/failure.ts";
import { readCartTree } from "./cart-tree.ts";
import { shippedPath } from "./shipped.ts";

/** The names of the shipped carts that a cart is to get a copy of. */
export interface Additions {
  readonly use?: readonly string[];
  readonly include?: readonly string[];
}

function without(pattern: RegExp, files: CartFiles): CartFiles {
  return new Map([...files].filter(([path]) => !pattern.test(path)));
}

/** A cart that comes with Amberdeck, with the carts that it needs but not their replays. */
export async function shippedCart(name: string): Promise<CartFiles> {
  const names = readdirSync(shippedPath("carts"));
  if (!names.includes(name)) {
    throw new WrongCall(`no cart called ${name} comes with Amberdeck; there are ${names.join(", ")}`);
  }
  return without(/\/replays\//, await gatherCarts((await readCartTree(shippedPath(`carts/${name}`))).files));
}

/** A cart's files with the shipped carts copied in, and named in its manifest. */
export async function withAdditions(files: CartFiles, { use = [], include = [] }: Additions): Promise<CartFiles> {
  const wanted = [...include.map((name) => ["includes", name] as const), ...use.map((name) => ["uses", name] as const)];
  let added = files;
  for (const [how, name] of wanted) added = await addCart(added, without(/^replays\//, await shippedCart(name)), how);
  return added;
}
