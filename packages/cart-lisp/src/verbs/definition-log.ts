import type { Span } from "../language/index.ts";
import type { NameKind } from "../signature/index.ts";
import type { DefForm, Link } from "./declare/def-form.ts";

export interface Definition {
  readonly def: DefForm;
  readonly name: string;
  readonly span: Span | undefined;
  readonly link: Link | null;
}

/** The `def...` forms that stand, in the order they ran. A later one of the same kind and name takes the earlier's place. */
export class DefinitionLog {
  private readonly standing = new Map<string, Definition>();

  add(definition: Definition): void {
    const key = `${definition.def.defines} ${definition.name}`;
    this.standing.delete(key);
    this.standing.set(key, Object.freeze(definition));
  }

  find(kind: NameKind, name: string): Definition | undefined {
    return this.standing.get(`${kind} ${name}`);
  }

  link(): void {
    for (const { link } of this.standing.values()) link?.();
  }
}
