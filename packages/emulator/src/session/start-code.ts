import { Closure, preview } from "@amberdeck/cart-lisp/language";
import { ascii } from "@amberdeck/runtime/text";
import { contextOf } from "./run-state.ts";
import type { Session } from "./session.ts";

const COMPARED_BYTES = 10_000;

/** The code of `cart-init`, without its comments and layout. It is empty if the run starts in some other way. */
export function startCodeOf({ deck }: Session): string {
  const init = deck.entry ? null : contextOf(deck.main).global(ascii("cart-init"));
  return init instanceof Closure ? init.proto.source.body.map((form) => preview(form, COMPARED_BYTES)).join(" ") : "";
}
