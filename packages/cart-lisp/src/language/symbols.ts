import type { Traced, Walk } from "@amberdeck/runtime/snapshot";
import { Sym } from "./values.ts";

/** Whatever turns a name, as a byte string, into its one symbol. */
export interface Interner {
  intern(name: string): Sym;
}

/** Symbols are never collected, so a snapshot's table and the present one differ only at their ends. */
export class SymbolTable implements Interner, Traced {
  mark = 0;
  private readonly byName = new Map<string, Sym>();
  private readonly inOrder: Sym[] = [];

  get all(): readonly Sym[] {
    return this.inOrder;
  }

  find(name: string): Sym | undefined {
    return this.byName.get(name);
  }

  intern(name: string): Sym {
    return this.byName.get(name) ?? this.add(new Sym(name));
  }

  private add(symbol: Sym): Sym {
    this.byName.set(symbol.name, symbol);
    this.inOrder.push(symbol);
    return symbol;
  }

  trace(walk: Walk): number {
    for (const symbol of this.inOrder) walk.visit(symbol);
    return 0;
  }

  save(fields: unknown[]): void {
    fields.push(this.inOrder.slice());
  }

  restore(fields: readonly unknown[], at: number): number {
    const saved = fields[at] as Sym[];
    let shared = Math.min(saved.length, this.inOrder.length);
    while (shared > 0 && saved[shared - 1] !== this.inOrder[shared - 1]) shared--;
    for (const symbol of this.inOrder.splice(shared)) this.byName.delete(symbol.name);
    for (let i = shared; i < saved.length; i++) this.add(saved[i]);
    return at + 1;
  }
}
