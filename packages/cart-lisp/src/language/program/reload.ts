import type { Unit } from "../compile/unit.ts";
import { LispError } from "../errors.ts";
import type { Machine } from "../machine.ts";
import { Closure, Macro } from "../procedures.ts";
import type { SourceForm } from "../text/reader.ts";
import { headName, listOf, Sym } from "../values.ts";
import { expandOnce } from "../vm/expansion.ts";
import { areAlike } from "./alike.ts";
import { fingerprint } from "./fingerprint.ts";
import type { BoundGlobal } from "./footprint.ts";
import { namesIn } from "./names.ts";
import { OldBindings } from "./old-bindings.ts";
import type { SourceBytes } from "./places.ts";
import type { TopForm } from "./program.ts";
import { Suspects } from "./suspects.ts";

export interface ReloadHooks {
  /** A form is deleted, changed or about to run again: whatever it registered should go. It comes before the new run. */
  readonly onRemove?: (form: TopForm) => void;
}

/** A form of the new text. `old` is the form of the old text that reads alike, if there is one. */
interface Incoming {
  readonly read: SourceForm;
  readonly text: Uint8Array;
  readonly old: TopForm | undefined;
}

function readAndMatch({ program }: Machine, sources: readonly SourceBytes[]): Incoming[] {
  // Last first, so that forms that read alike are popped in order.
  const alike = new Map<string, TopForm[]>();
  for (const form of program.forms.toReversed()) {
    const forms = alike.get(form.fingerprint) ?? [];
    forms.push(form);
    alike.set(form.fingerprint, forms);
  }
  const all: SourceForm[] = [];
  return sources.flatMap(({ path, bytes: text }) =>
    Array.from(program.read(path, text, all), (read) => {
      all.push(read);
      return { read, text, old: alike.get(fingerprint(read.form))?.pop() };
    }),
  );
}

/** Gives an old form the places of the one that reads alike. */
function takePlaces({ written }: Unit, { read, text }: Incoming): void {
  if (!written) return;
  // The counts differ for such as (a . (b)) and (a b). Then all that is known is that each part is within the whole.
  const isSameShape = written.spans.length === read.spans.length;
  for (const [i, span] of written.spans.entries()) Object.assign(span, isSameShape ? read.spans[i] : read.span);
  written.text = text;
}

function isDefvar({ unit: { form } }: TopForm): boolean {
  return headName(form) === "defvar";
}

/**
 * One hot reload. It goes through the new text in order, as a fresh load would, from a machine in which no form has
 * bound anything. A changed form runs. An unchanged form only binds again what it bound before, with the values that the
 * game has given those globals, unless the edit has changed what it would make and the game has not touched that.
 */
export class Reload {
  /** The forms that ran, in order. */
  readonly ran: TopForm[] = [];
  private readonly incoming: Incoming[];
  private readonly before: readonly TopForm[];
  private readonly bound: OldBindings;
  private readonly suspects: Suspects;
  /** The code that is no longer the program's. */
  private readonly dropped = new Set<Unit>();
  /** The functions that dropped forms had bound, by name, until another takes each one's place. */
  private readonly replaceable = new Map<Sym, Closure[]>();
  /** The globals whose lists or containers have been made anew. */
  private readonly remade = new Set<Sym>();

  constructor(
    private readonly machine: Machine,
    sources: readonly SourceBytes[],
    private readonly hooks: ReloadHooks,
  ) {
    this.before = machine.program.forms;
    this.bound = new OldBindings(machine);
    this.incoming = readAndMatch(machine, sources);
    for (const each of this.incoming) if (each.old) takePlaces(each.old.unit, each);
    machine.processor.places.follow(sources);
    this.suspects = new Suspects(
      machine.history,
      this.incoming.flatMap(({ old }) => old ?? []),
    );
  }

  /** Gives the program's new forms. */
  run(): TopForm[] {
    const staying = new Set(this.incoming.map(({ old }) => old));
    for (const form of this.before) {
      if (staying.has(form)) continue;
      this.drop(form);
      this.suspects.add(form.footprint.bindings.keys());
    }
    this.suspectMovedForms();
    for (const [name, form] of this.bound.lastBinder) {
      // An edited `defvar` leaves its variable alone, which is what it is for.
      if (!(isDefvar(form) && !staying.has(form) && this.bound.of(form).get(name)?.isPlayed)) this.unbind(name);
    }
    const forms = this.incoming.map((each) => (each.old ? this.revisit(each.old, each) : this.runNew(each)));
    this.settleOrphans(forms);
    return forms;
  }

  /** Forms that have changed places may now see each other's globals, or no longer see them. */
  private suspectMovedForms(): void {
    let latest = -1;
    const order = new Map(this.before.map((form, i) => [form, i]));
    for (const { old } of this.incoming) {
      const index = old ? (order.get(old) as number) : latest;
      if (old && index < latest) this.suspects.add([...old.footprint.bindings.keys(), ...namesIn(old.unit).mentioned]);
      latest = Math.max(latest, index);
    }
  }

  private unbind(name: Sym): void {
    this.machine.bind(name, this.machine.hostDefinitions.get(name));
  }

  private drop(form: TopForm): void {
    this.hooks.onRemove?.(form);
    this.dropped.add(form.unit);
    for (const [name, { value }] of this.bound.of(form)) {
      if (!(value instanceof Closure && value.proto.unit === form.unit)) continue;
      this.replaceable.set(name, [...(this.replaceable.get(name) ?? []), value]);
    }
  }

  private runNew({ read, text }: Incoming): TopForm {
    const form = this.machine.program.adopt(read, text);
    this.machine.program.run(form);
    return this.accept(form);
  }

  /** Makes a form that has just run part of the program. */
  private accept(form: TopForm): TopForm {
    const { machine } = this;
    this.ran.push(form);
    for (const name of form.footprint.bindings.keys()) {
      const { value } = name;
      const old = value instanceof Closure && value.proto.unit === form.unit && this.replaceable.get(name)?.shift();
      this.remade.add(name);
      if (!old) continue;
      // Whoever holds the old function, such as a timer or a table, gets the new code.
      machine.history.touch(old);
      old.restore(value.save());
      machine.bind(name, old);
    }
    this.suspects.add(form.footprint.bindings.keys());
    return form;
  }

  private revisit(old: TopForm, incoming: Incoming): TopForm {
    if (!this.suspects.has(old)) return this.rebind(old);
    const { hasEffects, filled } = old.footprint;
    if (this.expandsOtherwise(old.unit) || (!hasEffects && filled.some((name) => this.remade.has(name)))) {
      this.drop(old);
      this.suspects.add(old.footprint.bindings.keys());
      return this.runNew(incoming);
    }
    return hasEffects || filled.length > 0 || this.bound.holdsState(old) ? this.rebind(old) : this.retry(old, incoming);
  }

  /** Runs an unchanged form again, and keeps the old result if the new is just like it: the game may hold parts of it. */
  private retry(old: TopForm, { read, text }: Incoming): TopForm {
    const { history, program } = this.machine;
    const before = history.snapshot();
    try {
      const form = program.adopt(read, text);
      program.run(form);
      if (this.didTheSame(old, form)) {
        before.restore();
        return this.rebind(old);
      }
      this.drop(old);
      this.suspects.add(old.footprint.bindings.keys());
      return this.accept(form);
    } finally {
      before.release();
    }
  }

  private didTheSame(old: TopForm, { footprint }: TopForm): boolean {
    const left = this.bound.of(old);
    const names = [...footprint.bindings.keys()];
    if (footprint.hasEffects || footprint.filled.length > 0) return false;
    if (names.length !== left.size || !names.every((name) => left.has(name))) return false;
    const was = [...names.map((name) => left.get(name)?.value ?? null), ...old.footprint.definitions.flat()];
    const is = [...names.map(({ value }) => value), ...footprint.definitions.flat()];
    return areAlike(listOf(was), listOf(is), (unit) => this.dropped.has(unit));
  }

  /** Whether a macro call outside any function would now give other code, or is no macro call any more. */
  private expandsOtherwise({ expansions }: Unit): boolean {
    const { machine } = this;
    return expansions.some(({ call, macro, form, topLevel }) => {
      if (!topLevel || !(call.car instanceof Sym)) return false;
      const now = call.car.value;
      if (!(now instanceof Macro)) return now !== macro;
      try {
        return machine.history.tentatively(
          () => !areAlike(form, expandOnce(machine, now, call, "compiler"), () => false),
        );
      } catch (error) {
        if (error instanceof LispError) return true;
        throw error;
      }
    });
  }

  private rebind(form: TopForm): TopForm {
    const bindings = new Map<Sym, BoundGlobal>();
    for (const [name, { value, isPlayed }] of this.bound.of(form)) {
      bindings.set(name, { displaced: name.binding, isPlayed });
      this.machine.bind(name, value);
    }
    return bindings.size === 0 ? form : { ...form, footprint: form.footprint.withBindings(bindings) };
  }

  /** Decides about the globals that no form binds now: those that hold the game's state stay, and the others go. */
  private settleOrphans(forms: readonly TopForm[]): void {
    const { machine } = this;
    const boundNow = new Set(forms.flatMap(({ footprint }) => [...footprint.bindings.keys()]));
    const orphans = new Set([...this.bound.lastBinder.keys()]);
    for (const unit of this.dropped) for (const name of namesIn(unit).assigned) orphans.add(name);
    for (const name of orphans) {
      if (boundNow.has(name) || name.protected) continue;
      const binder = this.bound.lastBinder.get(name);
      const left = binder && this.bound.of(binder).get(name);
      const use = machine.hostDefinitions.has(name) ? "assigned" : "mentioned";
      const isState = !left || (left.isPlayed && binder.footprint.definitions.length === 0);
      if (!isState || !forms.some(({ unit }) => namesIn(unit)[use].has(name))) this.unbind(name);
      else if (left) machine.bind(name, left.value);
      this.suspects.add([name]);
    }
  }
}
