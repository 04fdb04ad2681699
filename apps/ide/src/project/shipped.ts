import carts from "virtual:shipped-carts";
import type { CartFiles } from "@amberdeck/emulator/cart";
import { strToU8, unzipSync } from "fflate";

export const TEMPLATES = ["mode", "tactical", "experience"] as const;

const rank = (name: string): number => (TEMPLATES as readonly string[]).indexOf(name);

export const isTemplate = (name: string): boolean => rank(name) >= 0;

/** The games by name, then the templates. The first plays on a first visit. */
export const SHIPPED = carts.map(({ name }) => name).sort((a, b) => rank(a) - rank(b) || a.localeCompare(b));

export async function shippedFiles(name: string, part: "game" | "replays"): Promise<CartFiles> {
  const cart = carts.find((other) => other.name === name);
  if (!cart) throw new Error(`No cart called ${name} comes with Amberdeck.`);
  const zip = strToU8(atob((await cart[part]()).default), true);
  return new Map(Object.entries(unzipSync(zip)));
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
