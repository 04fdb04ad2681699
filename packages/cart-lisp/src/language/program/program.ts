import { epoch, type Traced, type Tracked, type Walk } from "@amberdeck/runtime/snapshot";
import { UNIT_BYTES, Unit } from "../compile/unit.ts";
import { LispError } from "../errors.ts";
import type { Machine } from "../machine.ts";
import type { Span } from "../span.ts";
import { checkSourceSize, fileStart, openSource, type SourceForm } from "../text/reader.ts";
import { PAIR_BYTES, type Value } from "../values.ts";
import { fingerprint } from "./fingerprint.ts";
import { Footprint } from "./footprint.ts";
import type { SourceBytes } from "./places.ts";
import { Reload, type ReloadHooks } from "./reload.ts";

/** One top-level form of the program, and what running it did. */
export interface TopForm {
  /** No other form of this machine has had it. Keep this, not the form, to know which form made a definition. */
  readonly id: number;
  readonly span: Span;
  readonly unit: Unit;
  /** How it read, before the cart could change any of its constants. */
  readonly fingerprint: string;
  readonly pairs: number;
  readonly footprint: Footprint;
}

type ProgramCopy = readonly [sources: readonly SourceBytes[], forms: readonly TopForm[], loadedAt: number];

/** The sources that a machine has loaded, form by form. */
export class Program implements Traced, Tracked<ProgramCopy> {
  stamp = epoch.now;
  /** The top-level form that is running, during a load or a reload. */
  running: TopForm | undefined = undefined;
  /** Neither list is changed once a snapshot may hold it. */
  sources: readonly SourceBytes[] = [];
  forms: readonly TopForm[] = [];
  /** Whatever has a later stamp than this was written by the game, and not by loading. */
  loadedAt = 0;
  private lastId = 0;

  constructor(private readonly machine: Machine) {}

  load(path: string, bytes: Uint8Array): Value {
    const { history } = this.machine;
    const sources = [...this.sources, { path, bytes }];
    checkTotalSize(sources);
    const forms = [...this.forms];
    let value: Value = null;
    history.touch(this);
    this.sources = sources;
    this.forms = forms;
    for (const read of this.read(path, bytes, this.forms)) {
      const form = this.adopt(read, bytes);
      forms.push(form);
      value = this.run(form);
    }
    this.loadedAt = history.rearm();
    return value;
  }

  /**
   * Brings the program up to date with its new sources, all of them, and keeps the game's state. Gives the forms that
   * ran. If it throws, restore a snapshot taken before.
   */
  reload(sources: readonly SourceBytes[], hooks: ReloadHooks = {}): readonly TopForm[] {
    const { history } = this.machine;
    checkTotalSize(sources);
    history.touch(this);
    const reload = new Reload(this.machine, sources, hooks);
    this.forms = reload.run();
    this.sources = sources;
    this.loadedAt = history.rearm();
    return reload.ran;
  }

  /** Whether code was loaded from a source file, and an edit has since replaced or deleted it. */
  hasDropped(unit: Unit): boolean {
    return unit.written !== undefined && this.running === undefined && !this.forms.some((form) => form.unit === unit);
  }

  /** From now on, all that runs counts as one form of a load that never ends. It is for trying definitions out. */
  stayLoading(): void {
    this.running = this.adopt({ form: null, span: fileStart(""), spans: [fileStart("")], pairs: 0 }, new Uint8Array());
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

  /** `text` is the file that the form was read from. */
  adopt({ form, span, spans, pairs }: SourceForm, text: Uint8Array): TopForm {
    const unit = new Unit(form);
    unit.written = { text, spans };
    this.machine.processor.places.add(unit);
    return { id: ++this.lastId, span, pairs, unit, fingerprint: fingerprint(form), footprint: new Footprint() };
  }

  run(form: TopForm): Value {
    const { machine } = this;
    this.running = form;
    try {
      return form.footprint.record(machine, form.unit, () => machine.runUnit(form.unit, form.span));
    } catch (error) {
      if (error instanceof LispError) error.span ??= { ...form.span };
      throw error;
    } finally {
      this.running = undefined;
    }
  }

  trace(walk: Walk): number {
    for (const { unit, footprint } of this.forms) {
      walk.visit(unit);
      for (const { displaced } of footprint.bindings.values()) walk.visit(displaced);
    }
    return 0;
  }

  save(): ProgramCopy {
    return [this.sources, this.forms, this.loadedAt];
  }

  restore(copy: ProgramCopy): void {
    [this.sources, this.forms, this.loadedAt] = copy;
  }
}

function checkTotalSize(sources: readonly SourceBytes[]): void {
  let total = 0;
  for (const { path, bytes } of sources) {
    total += bytes.length;
    checkSourceSize(path, total);
  }
}
