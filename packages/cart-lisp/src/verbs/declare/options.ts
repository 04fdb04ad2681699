import { DeckFault, didYouMean } from "@amberdeck/runtime/fault";
import { toText } from "@amberdeck/runtime/text";
import { Sym, type Value } from "../../language/index.ts";
import { KnownNames } from "./known-names.ts";
import { type Optional, type Param, wrongArgument } from "./params.ts";

export type Options = Readonly<Record<string, Optional<unknown>>>;

/**
 * Gives a reader of the names and values that end a call. A store by a computed name is slow, and a cart draws hundreds
 * of things a tick. So the values go in a list, and the verb's code sees them through getters, which the engine inlines.
 */
export function optionReader(options: Options): Param<object>["read"] {
  const names = Object.keys(options);
  const known = new KnownNames(names);
  const fallbacks = Object.values(options).map(({ fallback }) => fallback);
  const readers = Object.values(options).map(({ inner }) => inner.read);
  const values = [...fallbacks];
  // A prototype of its own keeps the engine from sharing, and then giving up on, the shape of another verb's options.
  const given: object = Object.create(
    {},
    Object.fromEntries(names.map((name, i) => [name, { get: () => values[i], enumerable: true }])),
  );
  /** A bit for each value that may not be its fallback. */
  let changed = 0;

  return (args, cx) => {
    for (; changed !== 0; changed &= changed - 1) {
      const index = 31 - Math.clz32(changed & -changed);
      values[index] = fallbacks[index];
    }
    while (args.hasMore) {
      const key = args.next("option");
      const index = known.indexOf(key);
      if (index < 0) throw unknownOption(key, names);
      if (!args.hasMore) throw new DeckFault(`the option ${names[index]} has no value after it`);
      changed |= 1 << index;
      if (args.values[args.at] === null) {
        args.at++;
        values[index] = fallbacks[index];
      } else {
        values[index] = readers[index](args, cx);
      }
    }
    return given;
  };
}

function unknownOption(key: Value, names: readonly string[]): DeckFault {
  const hint = key instanceof Sym ? didYouMean(toText(key.name), names) : "";
  return wrongArgument("an option's name", `one of ${names.join(", ")}, quoted`, key, hint);
}
