import { epoch, type Traced, type Tracked, type Walk } from "@amberdeck/runtime/snapshot";
import type { ByteString } from "@amberdeck/runtime/text";
import { Sym } from "./values.ts";

const MOST_FORGOTTEN = 100_000;

/** Whatever turns a name into its one symbol. */
export interface Interner {
  intern(name: ByteString): Sym;
}

/** Symbols are never collected, so a snapshot's table and the present one differ only at their ends. */
export class SymbolTable implements Interner, Traced, Tracked<Sym[]> {
  stamp = epoch.now;
  private readonly byName = new Map<ByteString, Sym>();
  private readonly inOrder: Sym[] = [];
  /** Symbols that going back has taken out. A bot's notes may still hold one, and its name must give the same again. */
  private readonly forgotten = new Map<ByteString, Sym>();

  get all(): readonly Sym[] {
    return this.inOrder;
  }

  find(name: ByteString): Sym | undefined {
    return this.byName.get(name);
  }

  intern(name: ByteString): Sym {
    return this.byName.get(name) ?? this.add(this.forgotten.get(name) ?? new Sym(name));
  }

  private add(symbol: Sym): Sym {
    this.forgotten.delete(symbol.name);
    this.byName.set(symbol.name, symbol);
    this.inOrder.push(symbol);
    return symbol;
  }

  trace(walk: Walk): number {
    for (const symbol of this.inOrder) walk.visit(symbol);
    return 0;
  }

  save(): Sym[] {
    return this.inOrder.slice();
  }

  restore(saved: Sym[]): void {
    let shared = 0;
    while (shared < saved.length && saved[shared] === this.inOrder[shared]) shared++;
    if (this.forgotten.size > MOST_FORGOTTEN) this.forgotten.clear();
    for (const symbol of this.inOrder.splice(shared)) {
      this.byName.delete(symbol.name);
      this.forgotten.set(symbol.name, symbol);
    }
    for (let i = shared; i < saved.length; i++) this.add(saved[i]);
  }
}
