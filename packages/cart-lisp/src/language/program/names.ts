import type { Unit } from "../compile/unit.ts";
import { Pair, Sym, type Value } from "../values.ts";

/** The names in the text of a top-level form, whatever they mean there. */
export interface Names {
  readonly mentioned: ReadonlySet<Sym>;
  /** Those that it may assign as globals, at any time. */
  readonly assigned: ReadonlySet<Sym>;
}

const ASSIGNING = new Set(["set", "defn", "defmacro", "define", "defvar"]);

const known = new WeakMap<Unit, Names>();

function find(form: Value): Names {
  const mentioned = new Set<Sym>();
  const assigned = new Set<Sym>();
  // A cart may have made one of its quoted lists circular. A Set's iteration takes in what is added meanwhile.
  const parts = new Set([form]);
  for (const part of parts) {
    if (part instanceof Sym && !part.protected) mentioned.add(part);
    if (!(part instanceof Pair)) continue;
    const { car, cdr } = part;
    if (car instanceof Sym && ASSIGNING.has(car.name) && cdr instanceof Pair && cdr.car instanceof Sym) {
      assigned.add(cdr.car);
    }
    parts.add(car).add(cdr);
  }
  return { mentioned, assigned };
}

export function namesIn(unit: Unit): Names {
  const names = known.get(unit) ?? find(unit.form);
  known.set(unit, names);
  return names;
}
