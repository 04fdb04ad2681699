import type { Machine } from "../machine.ts";
import { Closure, Macro } from "../procedures.ts";
import type { SourceForm } from "../text/reader.ts";
import { Pair, Sym, type Value } from "../values.ts";
import { fingerprint } from "./fingerprint.ts";
import type { Source, TopForm } from "./program.ts";

export interface ReloadHooks {
  /** A form is deleted, changed or about to run again: whatever it registered should go. It comes before the new run. */
  readonly onRemove?: (form: TopForm) => void;
}

export interface ReloadResult {
  /** The forms that ran, in order. */
  readonly ran: readonly TopForm[];
  readonly removed: readonly TopForm[];
}

/** Last first, so that forms that read alike are popped in order. */
function byFingerprint(forms: readonly TopForm[]): Map<string, TopForm[]> {
  const groups = new Map<string, TopForm[]>();
  for (const form of forms.toReversed()) {
    const alike = groups.get(form.fingerprint) ?? [];
    alike.push(form);
    groups.set(form.fingerprint, alike);
  }
  return groups;
}

/** Gives a form the places of one that reads alike, and returns a way to take that back. */
function move(form: TopForm, to: SourceForm): () => void {
  const before = form.spans.map((span) => ({ ...span }));
  // The counts differ for such as (a . (b)) and (a b). Then all that is known is that each part is within the whole.
  const alike = form.spans.length === to.spans.length;
  for (const [i, span] of form.spans.entries()) Object.assign(span, alike ? to.spans[i] : to.span);
  return () => {
    for (const [i, span] of form.spans.entries()) Object.assign(span, before[i]);
  };
}

/** Finds the macros that would now expand differently. */
class Staleness {
  private readonly before: Map<Sym, Value>;
  private readonly verdicts = new Map<Value, boolean>();

  constructor(private readonly machine: Machine) {
    this.before = new Map(machine.symbols.all.map((symbol) => [symbol, symbol.value]));
  }

  /** To be called after each form that runs. */
  forget(): void {
    this.verdicts.clear();
  }

  /** A macro is stale if it has been replaced, or if it uses a function or a macro that has. */
  isStale(macro: Value): boolean {
    if (!(macro instanceof Macro)) return false;
    let verdict = this.verdicts.get(macro);
    if (verdict === undefined) {
      const replaced = this.machine.symbols.all.some((name) => this.before.get(name) === macro && name.value !== macro);
      verdict = replaced || this.usesReplaced(macro);
      this.verdicts.set(macro, verdict);
    }
    return verdict;
  }

  private usesReplaced(macro: Macro): boolean {
    // A Set's iteration takes in what is added meanwhile.
    const reached = new Set<Value>([macro]);
    for (const value of reached) {
      if (value instanceof Pair) reached.add(value.car).add(value.cdr);
      else if (value instanceof Macro) reached.add(value.expander);
      else if (value instanceof Closure) for (const form of value.proto.source.body) reached.add(form);
      else if (value instanceof Sym && !value.protected) {
        const was = this.before.get(value);
        if (!(was instanceof Closure || was instanceof Macro)) continue;
        if (was !== value.value) return true;
        reached.add(was);
      }
    }
    return false;
  }
}

export function reload(machine: Machine, sources: readonly Source[], hooks: ReloadHooks): ReloadResult {
  const { program } = machine;
  const incoming: SourceForm[] = [];
  for (const { path, bytes } of sources) for (const form of program.read(path, bytes, incoming)) incoming.push(form);
  const present = byFingerprint(program.forms);
  const kept = incoming.map(({ form }) => present.get(fingerprint(form))?.pop());
  const staying = new Set(kept);
  const ran: TopForm[] = [];
  const removed: TopForm[] = [];
  const remove = (form: TopForm): void => {
    removed.push(form);
    hooks.onRemove?.(form);
  };
  const staleness = new Staleness(machine);
  const undo = kept.flatMap((form, i) => (form ? [move(form, incoming[i])] : []));
  try {
    for (const form of program.forms) if (!staying.has(form)) remove(form);
    const forms = incoming.map((read, i) => {
      const old = kept[i];
      if (old && !old.unit.expansions.some(({ topLevel, macro }) => topLevel && staleness.isStale(macro))) return old;
      if (old) remove(old);
      const form = program.adopt(read);
      ran.push(form);
      // The form may call functions that used a macro which an earlier form has just replaced.
      forgetStale(program.forms, staleness);
      program.run(form);
      staleness.forget();
      return form;
    });
    forgetStale(program.forms, staleness);
    program.sources = sources;
    program.forms = forms;
  } catch (error) {
    for (const takeBack of undo) takeBack();
    throw error;
  }
  return { ran, removed };
}

/** Makes the calls of stale macros inside functions expand anew when they are next reached. */
function forgetStale(forms: readonly TopForm[], staleness: Staleness): void {
  for (const { unit } of forms) {
    for (const { call, macro, topLevel } of unit.expansions) {
      if (!topLevel && staleness.isStale(macro)) unit.setExpansion(call, undefined);
    }
  }
}
