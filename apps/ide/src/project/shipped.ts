import carts from "virtual:shipped-carts";
import type { CartFiles } from "@amberdeck/emulator/cart";
import { fromLatin1 } from "./latin1.ts";

export const TEMPLATES = ["mode", "tactical", "experience"] as const;

const rank = (name: string): number => (TEMPLATES as readonly string[]).indexOf(name);

export const isTemplate = (name: string): boolean => rank(name) >= 0;

/** The games by name, then the templates. The first plays on a first visit. */
export const SHIPPED = carts.map(({ name }) => name).sort((a, b) => rank(a) - rank(b) || a.localeCompare(b));

export async function shippedFiles(name: string, part: "game" | "replays"): Promise<CartFiles> {
  const cart = carts.find((other) => other.name === name);
  if (!cart) throw new Error(`No cart called ${name} comes with Amberdeck.`);
  const { texts, binaries } = await cart[part]();
  return new Map([
    ...texts.map(([path, text]) => [path, new TextEncoder().encode(text)] as const),
    ...binaries.map(([path, base64]) => [path, fromLatin1(atob(base64))] as const),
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
