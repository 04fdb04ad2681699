import type { Traced, Walk } from "@amberdeck/runtime/snapshot";
import type { Span, Value } from "../language/index.ts";
import type { NameKind } from "../signature/index.ts";
import type { Link } from "./declare/def-form.ts";

/** One run of a `def...` form. */
export interface Definition {
  readonly kind: NameKind;
  readonly name: string;
  readonly span: Span | undefined;
  /** The id of the top-level form that made it. */
  readonly madeBy: number | undefined;
  /** What its arguments gave, which `define` keeps alive. */
  readonly values: readonly Value[];
  /** Hands it to the deck. */
  readonly define: () => Link | null;
  readonly remove: () => void;
}

/** Shows a definition's values to the census and to snapshots, even once a later definition has taken its place. */
class Logged implements Traced {
  mark = 0;

  constructor(readonly definition: Definition) {}

  trace(walk: Walk): number {
    for (const value of this.definition.values) walk.visit(value);
    return 0;
  }

  save(): void {}

  restore(_fields: readonly unknown[], at: number): number {
    return at;
  }
}

interface Standing {
  readonly definition: Definition;
  readonly link: Link | null;
}

const keyOf = (kind: NameKind, name: string): string => `${kind} ${name}`;

/**
 * The cart's definitions. Of two with one kind and name the later stands, but both are kept: an author who copies a
 * definition and then renames the copy must get the first one back.
 */
export class DefinitionLog {
  private all: Logged[] = [];
  private readonly standing = new Map<string, Standing>();

  add(definition: Definition): void {
    this.raise(Object.freeze(definition));
    this.all.push(new Logged(definition));
  }

  find(kind: NameKind, name: string): Definition | undefined {
    return this.standing.get(keyOf(kind, name))?.definition;
  }

  /** Forgets what a top-level form made. The deck keeps it until `settle`, since the form's replacement may make it again. */
  forget(form: number): void {
    this.all = this.all.filter(({ definition }) => definition.madeBy !== form);
  }

  /** After a reload, has the deck hold what loading the forms in this order would have given it. */
  settle(forms: readonly { readonly id: number }[]): void {
    const order = new Map<number | undefined, number>(forms.map(({ id }, i) => [id, i]));
    const inOrder = this.all
      .map(({ definition }) => definition)
      .sort((a, b) => (order.get(a.madeBy) ?? 0) - (order.get(b.madeBy) ?? 0));
    const latest = new Map(inOrder.map((each) => [keyOf(each.kind, each.name), each]));
    for (const [key, { definition }] of [...this.standing]) {
      const due = latest.get(key);
      if (due === definition) continue;
      if (due) this.raise(due);
      else if (this.standing.delete(key)) definition.remove();
    }
  }

  link(): void {
    for (const { link } of this.standing.values()) link?.();
  }

  private raise(definition: Definition): void {
    this.standing.set(
      keyOf(definition.kind, definition.name),
      Object.freeze({ definition, link: definition.define() }),
    );
  }
}
