import { Closure } from "@amberdeck/cart-lisp/language";
import type { MountedCart } from "@amberdeck/runtime";
import { toText } from "@amberdeck/runtime/text";

/** A bot that one cart defines. Several carts may each have one of a name, for their own surfaces. */
export interface BotDescription {
  readonly bot: string;
  /** Of the cart that defines it; "" for the main cart. */
  readonly prefix: string;
  /** How it plays: the string that its body begins with, or "" if there is none. */
  readonly text: string;
}

export function botDescriptions({ defs, names }: MountedCart): BotDescription[] {
  return Array.from(defs.bot.names(), (name) => {
    const { run } = defs.bot.get(name);
    const [first] = run instanceof Closure ? run.proto.source.body : [];
    const text = typeof first === "string" ? toText(first).replace(/\s+/g, " ").trim() : "";
    return { bot: toText(name), prefix: toText(names.prefix), text };
  });
}
