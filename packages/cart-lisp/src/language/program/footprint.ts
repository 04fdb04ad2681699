import type { Tracked } from "@amberdeck/runtime/snapshot";
import { Unit } from "../compile/unit.ts";
import type { Machine } from "../machine.ts";
import { isMutableValue, Sym, type Value } from "../values.ts";
import { Env } from "../vm/env.ts";
import { namesIn } from "./names.ts";

/** A global that a top-level form assigned. */
export interface BoundGlobal {
  /** What the global held just before, or `undefined` if it was unbound. */
  readonly displaced: Value | undefined;
  /** The game has assigned the global since, so that it holds the game's state. */
  readonly isPlayed: boolean;
}

/** What a top-level form did when it ran. A reload goes by it to do the same again, or to take it back. */
export class Footprint {
  bindings = new Map<Sym, BoundGlobal>();
  /** The globals whose lists or containers it wrote into. */
  filled: readonly Sym[] = [];
  /** The arguments of each definition that it gave to the host. */
  readonly definitions: (readonly Value[])[] = [];
  /** It printed, drew a random number, changed the deck or wrote into data that no global of its text holds. */
  hasEffects = false;
  /** Whatever has a later stamp was written after it. */
  endedAt = 0;
  private isDefining = false;

  /** Runs the form, and notes what it writes. */
  record<T>(machine: Machine, unit: Unit, run: () => T): T {
    const { history } = machine;
    const written = new Set<unknown>();
    const stopWatching = history.watch((object) => {
      if (object instanceof Sym) {
        if (!this.bindings.has(object)) this.bindings.set(object, { displaced: object.binding, isPlayed: false });
      } else if (isMutableValue(object) || object instanceof Env) {
        if (object !== machine.records.gensyms) written.add(object);
      } else if (!this.isDefining && !isBookkeeping(machine, object)) {
        this.hasEffects = true;
      }
      return false;
    });
    try {
      return run();
    } finally {
      stopWatching();
      this.endedAt = history.rearm();
      if (written.size > 0) this.filled = [...namesIn(unit).mentioned].filter(({ value }) => written.has(value));
      if (written.size > 0 && this.filled.length === 0) this.hasEffects = true;
    }
  }

  /** Hands a definition to the host. Making it again does no harm, so it counts as no effect. */
  define(args: readonly Value[], hand: () => void): void {
    this.definitions.push(args);
    this.isDefining = true;
    try {
      hand();
    } finally {
      this.isDefining = false;
    }
  }

  /** A copy with other bindings. Snapshots keep this one, so it must not change. */
  withBindings(bindings: Map<Sym, BoundGlobal>): Footprint {
    return Object.assign(new Footprint(), this, { bindings });
  }
}

function isBookkeeping({ symbols, memory }: Machine, object: Tracked): boolean {
  return object instanceof Unit || object === symbols || object === memory;
}
