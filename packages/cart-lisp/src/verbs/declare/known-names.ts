import { Sym, type Value } from "../../language/index.ts";

/** Finds a symbol in a short list of names. Strings compare slowly, so the symbol last met under each is tried first. */
export class KnownNames {
  private readonly met: (Sym | undefined)[];

  constructor(private readonly names: readonly string[]) {
    this.met = names.map(() => undefined);
  }

  /** Gives -1 for any other value. */
  indexOf(value: Value): number {
    const { met } = this;
    for (let i = 0; i < met.length; i++) if (met[i] === value) return i;
    if (!(value instanceof Sym)) return -1;
    const index = this.names.indexOf(value.name);
    if (index >= 0) met[index] = value;
    return index;
  }
}
