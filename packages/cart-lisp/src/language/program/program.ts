import type { Traced, Walk } from "@amberdeck/runtime/snapshot";
import { UNIT_BYTES, Unit } from "../compile/unit.ts";
import { LispError } from "../errors.ts";
import { MAX_SOURCE_BYTES } from "../limits.ts";
import type { Machine } from "../machine.ts";
import type { Span } from "../span.ts";
import { fileStart, openSource, type SourceForm } from "../text/reader.ts";
import { PAIR_BYTES, type Value } from "../values.ts";
import { fingerprint } from "./fingerprint.ts";
import { type ReloadHooks, type ReloadResult, reload } from "./reload.ts";

export interface Source {
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** One top-level form of the program. It stays the same object for as long as reloads leave it unchanged. */
export interface TopForm {
  /** No other form of this machine has had it. Keep this, not the form, to know which form made a definition. */
  readonly id: number;
  readonly span: Span;
  readonly unit: Unit;
  /** How it read, before the cart could change any of its constants. */
  readonly fingerprint: string;
  /** Every span within it, in the order read. */
  readonly spans: readonly Span[];
  readonly pairs: number;
}

/** The sources that a machine has loaded, form by form. */
export class Program implements Traced {
  mark = 0;
  /** The top-level form that is running, during a load or a reload. */
  running: TopForm | undefined = undefined;
  /** Neither list is changed once a snapshot may hold it. */
  sources: readonly Source[] = [];
  forms: readonly TopForm[] = [];
  private lastId = 0;

  constructor(private readonly machine: Machine) {}

  load(path: string, bytes: Uint8Array): Value {
    const sources = [...this.sources, { path, bytes }];
    checkSize(sources);
    const forms = [...this.forms];
    let value: Value = null;
    this.sources = sources;
    this.forms = forms;
    for (const read of this.read(path, bytes, this.forms)) {
      const form = this.adopt(read);
      forms.push(form);
      value = this.run(form);
    }
    return value;
  }

  /**
   * Brings the program up to date with its new sources, all of them: runs only the forms that read differently, and
   * those that used a macro that has changed. If it throws, restore a snapshot taken before.
   */
  reload(sources: readonly Source[], hooks: ReloadHooks = {}): ReloadResult {
    checkSize(sources);
    return reload(this.machine, sources, hooks);
  }

  runLoose(path: string, bytes: Uint8Array): Value {
    let value: Value = null;
    for (const { form, span } of this.read(path, bytes)) value = this.machine.evaluate(form, span);
    return value;
  }

  /** Reads one form at a time, as the deck does, so those before a fault have run when it is found. */
  *read(path: string, bytes: Uint8Array, earlier: readonly { pairs: number }[] = []): Generator<SourceForm> {
    const reader = openSource(path, bytes, this.machine);
    for (const { pairs } of earlier) reader.mostPairs -= pairs;
    for (;;) {
      let next: SourceForm | undefined;
      try {
        next = reader.next();
        this.machine.allocate(UNIT_BYTES + (next?.pairs ?? 0) * PAIR_BYTES);
      } catch (error) {
        if (error instanceof LispError) error.span ??= next?.span ?? fileStart(path);
        throw error;
      }
      if (!next) return;
      yield next;
    }
  }

  adopt({ form, span, spans, pairs }: SourceForm): TopForm {
    return { id: ++this.lastId, span, spans, pairs, unit: new Unit(form), fingerprint: fingerprint(form) };
  }

  run(form: TopForm): Value {
    this.running = form;
    try {
      return this.machine.runUnit(form.unit, form.span);
    } catch (error) {
      if (error instanceof LispError) error.span ??= { ...form.span };
      throw error;
    } finally {
      this.running = undefined;
    }
  }

  trace(walk: Walk): number {
    for (const { unit } of this.forms) walk.visit(unit);
    return 0;
  }

  save(fields: unknown[]): void {
    fields.push(this.sources, this.forms);
  }

  restore(fields: readonly unknown[], at: number): number {
    this.sources = fields[at] as Source[];
    this.forms = fields[at + 1] as TopForm[];
    return at + 2;
  }
}

function checkSize(sources: readonly Source[]): void {
  let total = 0;
  for (const { path, bytes } of sources) {
    total += bytes.length;
    if (total > MAX_SOURCE_BYTES) {
      throw new LispError(`source is larger than ${MAX_SOURCE_BYTES >> 20} MB`, { span: fileStart(path) });
    }
  }
}
