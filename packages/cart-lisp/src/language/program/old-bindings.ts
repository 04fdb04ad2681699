import { walkFrom } from "@amberdeck/runtime/snapshot";
import { Unit } from "../compile/unit.ts";
import type { Machine } from "../machine.ts";
import { Closure } from "../procedures.ts";
import { Sym, type Value } from "../values.ts";
import type { BoundGlobal } from "./footprint.ts";
import type { TopForm } from "./program.ts";

/** What a form left in a global. For the last form to assign that global, it is what the global holds now. */
interface Left extends Pick<BoundGlobal, "isPlayed"> {
  readonly value: Value | undefined;
}

/** What each top-level form has bound, as a reload finds it. */
export class OldBindings {
  /** For each global that loading assigned, the last form that did. */
  readonly lastBinder = new Map<Sym, TopForm>();
  private readonly byForm = new Map<number, Map<Sym, Left>>();

  constructor({ program }: Machine) {
    const later = new Map<Sym, Value | undefined>();
    for (const form of program.forms.toReversed()) {
      const left = new Map<Sym, Left>();
      for (const [name, { displaced, isPlayed }] of form.footprint.bindings) {
        const isLast = !later.has(name);
        if (isLast) this.lastBinder.set(name, form);
        const value = isLast ? name.binding : later.get(name);
        left.set(name, { value, isPlayed: isPlayed || (isLast && name.stamp > program.loadedAt) });
        later.set(name, displaced);
      }
      this.byForm.set(form.id, left);
    }
  }

  of({ id }: TopForm): ReadonlyMap<Sym, Left> {
    return this.byForm.get(id) as ReadonlyMap<Sym, Left>;
  }

  /** Whether something that the form made has been changed since, so that running it again would lose state. */
  holdsState(form: TopForm): boolean {
    const left = [...this.of(form).values()];
    let isWritten = left.some(({ isPlayed }) => isPlayed);
    walkFrom(
      left.map(({ value }) => value),
      (object) => {
        if (object instanceof Sym || object instanceof Unit) return false;
        // Only a reload changes a function.
        isWritten ||= object.stamp > form.footprint.endedAt && !(object instanceof Closure);
        return !isWritten;
      },
    );
    return isWritten;
  }
}
