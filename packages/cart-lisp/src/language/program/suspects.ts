import type { History } from "@amberdeck/runtime/snapshot";
import type { Unit } from "../compile/unit.ts";
import type { Sym } from "../values.ts";
import { namesIn } from "./names.ts";
import type { TopForm } from "./program.ts";

/**
 * The unchanged forms that an edit may have reached: those that mention a name whose meaning may have changed, and so
 * on through the names that they bind. It errs on the side of too many.
 */
export class Suspects {
  private readonly mentioning = new Map<Sym, TopForm[]>();
  private readonly names = new Set<Sym>();
  private readonly forms = new Set<number>();

  constructor(
    private readonly history: History,
    unchanged: readonly TopForm[],
  ) {
    for (const form of unchanged) {
      for (const name of namesIn(form.unit).mentioned) {
        const forms = this.mentioning.get(name) ?? [];
        forms.push(form);
        this.mentioning.set(name, forms);
      }
    }
  }

  has({ id }: TopForm): boolean {
    return this.forms.has(id);
  }

  /** Notes that these names may mean something else now. Calls of them that have expanded will expand anew. */
  add(changed: Iterable<Sym>): void {
    const reached = new Set<TopForm>();
    const waiting = [...changed];
    for (let name = waiting.pop(); name; name = waiting.pop()) {
      if (this.names.has(name)) continue;
      this.names.add(name);
      for (const form of this.mentioning.get(name) ?? []) {
        reached.add(form);
        if (!this.has(form)) for (const bound of form.footprint.bindings.keys()) waiting.push(bound);
        this.forms.add(form.id);
      }
    }
    for (const { unit } of reached) this.forgetExpansions(unit);
  }

  private forgetExpansions(unit: Unit): void {
    // Touching all of the unit also drops the expansions that only a bot has reached.
    this.history.touch(unit);
    for (const { call, topLevel } of unit.expansions) {
      if (!topLevel && this.names.has(call.car as Sym)) unit.put(call, undefined);
    }
  }
}
