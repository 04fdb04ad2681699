import carts from "virtual:shipped-carts";
import type { CartFiles } from "@amberdeck/emulator/cart";
import { type ByteString, toBytes } from "@amberdeck/runtime/text";

export const TEMPLATES = ["mode", "tactical", "experience"] as const;

const KINDS = ["game", "set-piece", "template", "library"] as const;

const templateRank = (name: string): number => (TEMPLATES as readonly string[]).indexOf(name);

export const isTemplate = (name: string): boolean => templateRank(name) >= 0;

/** A set-piece is used by a game and also plays alone. A library is for including, and has no game of its own. */
export function shippedKind(name: string): (typeof KINDS)[number] {
  return isTemplate(name) ? "template" : (carts.find((cart) => cart.name === name)?.role ?? "game");
}

const rank = (name: string): number => KINDS.indexOf(shippedKind(name));

/** In the order of their kinds. The first plays on a first visit. */
export const SHIPPED = carts
  .map(({ name }) => name)
  .sort((a, b) => rank(a) - rank(b) || templateRank(a) - templateRank(b) || a.localeCompare(b));

export async function shippedFiles(name: string, part: "game" | "replays"): Promise<CartFiles> {
  const cart = carts.find((other) => other.name === name);
  if (!cart) throw new Error(`No cart called ${name} comes with Amberdeck.`);
  const { texts, binaries } = await cart[part]();
  return new Map([
    ...texts.map(([path, text]) => [path, new TextEncoder().encode(text)] as const),
    ...binaries.map(([path, base64]) => [path, toBytes(atob(base64) as ByteString)] as const),
  ]);
}

/** A shipped cart is a project too. It is stored when first edited. */
export function shippedId(name: string): string {
  return `shipped:${name}`;
}

export function shippedName(id: string): string | undefined {
  return SHIPPED.find((name) => shippedId(name) === id);
}

export async function wholeShipped(name: string): Promise<CartFiles> {
  return new Map([...(await shippedFiles(name, "game")), ...(await shippedFiles(name, "replays"))]);
}
