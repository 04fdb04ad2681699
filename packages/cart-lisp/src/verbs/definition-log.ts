import { epoch, type History, type Traced, type Tracked, type Walk } from "@amberdeck/runtime/snapshot";
import type { ByteString } from "@amberdeck/runtime/text";
import type { Span, Value } from "../language/index.ts";
import type { NameKind } from "../signature/index.ts";
import type { Link } from "./declare/def-form.ts";

/** One run of a `def...` form. */
export interface LoggedForm {
  readonly kind: NameKind;
  readonly name: ByteString;
  readonly span: Span | undefined;
  /** The id of the top-level form that made it. */
  readonly madeBy: number;
  /** What its arguments gave, which `define` keeps alive. */
  readonly values: readonly Value[];
  /** Hands it to the deck. */
  readonly define: () => Link | null;
  readonly remove: () => void;
  /** Puts it after the others of its kind. */
  readonly putLast: () => void;
}

interface Standing {
  readonly definition: LoggedForm;
  readonly link: Link | null;
}

type LogCopy = readonly [LoggedForm[], Map<string, Standing>];

const keyOf = (kind: NameKind, name: string): string => `${kind} ${name}`;

/**
 * The cart's definitions. Of two with one kind and name the later stands, but both are kept: an author who copies a
 * definition and then renames the copy must get the first one back.
 */
export class DefinitionLog implements Traced, Tracked<LogCopy> {
  stamp = epoch.now;
  private all: LoggedForm[] = [];
  private standing = new Map<string, Standing>();

  constructor(private readonly history: History) {}

  add(definition: LoggedForm): void {
    this.history.touch(this);
    this.raise(definition);
    this.all.push(definition);
  }

  find(kind: NameKind, name: ByteString): LoggedForm | undefined {
    return this.standing.get(keyOf(kind, name))?.definition;
  }

  /** Forgets what a top-level form made. The deck keeps it until `settle`, since the form's replacement may make it again. */
  forget(form: number): void {
    this.history.touch(this);
    this.all = this.all.filter(({ madeBy }) => madeBy !== form);
  }

  /** After a reload, has the deck hold what loading the forms in this order would have given it. */
  settle(forms: readonly { readonly id: number }[]): void {
    this.history.touch(this);
    const order = new Map(forms.map(({ id }, i) => [id, i]));
    const inOrder = this.all.toSorted((a, b) => (order.get(a.madeBy) ?? 0) - (order.get(b.madeBy) ?? 0));
    const latest = new Map(inOrder.map((each) => [keyOf(each.kind, each.name), each]));
    for (const [key, { definition }] of [...this.standing]) {
      const due = latest.get(key);
      if (due === definition) continue;
      if (due) this.raise(due);
      else if (this.standing.delete(key)) definition.remove();
    }
    // The order matters too: listeners hear an event in the order in which they were first defined.
    for (const definition of latest.values()) definition.putLast();
  }

  link(): void {
    for (const { link } of this.standing.values()) link?.();
  }

  trace(walk: Walk): number {
    for (const { values } of this.all) for (const value of values) walk.visit(value);
    return 0;
  }

  save(): LogCopy {
    return [this.all.slice(), new Map(this.standing)];
  }

  restore(copy: LogCopy): void {
    [this.all, this.standing] = copy;
  }

  private raise(definition: LoggedForm): void {
    this.standing.set(keyOf(definition.kind, definition.name), { definition, link: definition.define() });
  }
}
