import { DeckFault, didYouMean } from "@amberdeck/runtime/fault";
import { toText } from "@amberdeck/runtime/text";
import { Sym, type Value } from "../../language/index.ts";
import type { CartContext } from "../context.ts";
import { KnownNames } from "./known-names.ts";
import { type Arguments, type Optional, wrongArgument } from "./params.ts";

export type Options = Readonly<Record<string, Optional<unknown>>>;

/**
 * Reads the names and values that end a call. A store by a computed name is slow, and a cart draws hundreds of things
 * a tick. So the values go in a list, and the verb's code sees them through getters, which the engine inlines.
 */
export class OptionReader {
  private readonly names: string[];
  private readonly known: KnownNames;
  private readonly options: Optional<unknown>[];
  private readonly values: unknown[];
  private readonly given: object;
  /** A bit for each value that may not be its fallback. */
  private changed = 0;

  constructor(options: Options) {
    this.names = Object.keys(options);
    this.known = new KnownNames(this.names);
    this.options = Object.values(options);
    const values = this.options.map(({ fallback }) => fallback);
    this.values = values;
    // A prototype of its own keeps the engine from sharing, and then giving up on, the shape of another verb's options.
    this.given = Object.create(
      {},
      Object.fromEntries(this.names.map((name, i) => [name, { get: () => values[i], enumerable: true }])),
    );
  }

  read(args: Arguments, cx: CartContext): object {
    const { options, values } = this;
    for (let rest = this.changed; rest !== 0; rest &= rest - 1) {
      const index = 31 - Math.clz32(rest & -rest);
      values[index] = options[index].fallback;
    }
    this.changed = 0;
    while (args.hasMore) {
      const key = args.next("option");
      const index = this.known.indexOf(key);
      if (index < 0) throw this.unknown(key);
      if (!args.hasMore) throw new DeckFault(`the option ${this.names[index]} has no value after it`);
      const option = options[index];
      this.changed |= 1 << index;
      values[index] = (args.values[args.at] === null ? option : option.inner).read(args, cx);
    }
    return this.given;
  }

  private unknown(key: Value): DeckFault {
    const hint = key instanceof Sym ? didYouMean(toText(key.name), this.names) : "";
    return wrongArgument("an option's name", `one of ${this.names.join(", ")}, quoted`, key, hint);
  }
}
