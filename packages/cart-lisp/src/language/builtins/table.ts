import type { Signature } from "../../signature/index.ts";
import { ALISTS } from "./alists.ts";
import { ARRAYS } from "./arrays.ts";
import { COMPARISON } from "./comparison.ts";
import { type Builtin, signatureOf, usageOf } from "./definition.ts";
import { FAILURE } from "./failure.ts";
import { HASH_TABLES } from "./hash-tables.ts";
import { HIGHER_ORDER } from "./higher-order.ts";
import { KERNEL } from "./kernel.ts";
import { LISTS } from "./lists.ts";
import { MACROS } from "./macros.ts";
import { NUMBERS } from "./numbers.ts";
import { REFLECTION } from "./reflection.ts";
import { STRINGS } from "./strings.ts";
import { TEXT } from "./text.ts";

/** Every name of the language, in the order of the reference. No cart can assign one as a global. */
export const BUILTINS: ReadonlyMap<string, Builtin> = new Map(
  [
    KERNEL,
    MACROS,
    COMPARISON,
    NUMBERS,
    LISTS,
    ALISTS,
    HIGHER_ORDER,
    TEXT,
    STRINGS,
    ARRAYS,
    HASH_TABLES,
    FAILURE,
    REFLECTION,
  ]
    .flat()
    .map((definition) => [definition.name, definition]),
);

/** How a built-in is called, such as `(nth xs i)`. */
export function builtinUsage(name: string): string | undefined {
  const definition = BUILTINS.get(name);
  return definition && usageOf(definition.about);
}

export function builtinSignatures(): Signature[] {
  return [...BUILTINS.values()].map(signatureOf);
}
