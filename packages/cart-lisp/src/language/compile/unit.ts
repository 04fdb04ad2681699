import { changedEntries, epoch, type Slotted, type Traced, type Walk } from "@amberdeck/runtime/snapshot";
import type { AnyMacro } from "../procedures.ts";
import type { Span } from "../span.ts";
import type { Pair, Value } from "../values.ts";
import type { Site } from "./site.ts";

/** What a top-level form counts as live data, beside its pairs. */
export const UNIT_BYTES = 256;

/** A macro call that has expanded. */
export interface Expansion {
  readonly call: Pair;
  readonly macro: AnyMacro;
  readonly form: Value;
  /** Whether the call is outside any function, so that it has run for the last time. */
  readonly topLevel: boolean;
  /** What its code counts as live data. */
  readonly modelBytes: number;
}

type Expansions = ReadonlyMap<Pair, Expansion>;

/**
 * One top-level form, with the state that its code depends on: its constants, and which of its macro calls have
 * expanded. It lives as long as any of its functions does.
 */
export class Unit implements Traced, Slotted<Expansions, Pair, Expansion | undefined> {
  stamp = epoch.now;
  /** For a form of a source file: every span within it, in the order read, and the text that they are places in. */
  written: { text: Uint8Array; readonly spans: readonly Span[] } | undefined = undefined;
  private readonly byCall = new Map<Pair, Expansion>();
  /** The compiled calls, which must follow `byCall`. One form is compiled more than once if it stands in two places. */
  private readonly sites = new Map<Pair, Site[]>();

  /** The core library's units call values without asking whether they are macros. */
  constructor(
    readonly form: Value,
    readonly isLibrary = false,
  ) {}

  get expansions(): readonly Expansion[] {
    return [...this.byCall.values()];
  }

  expansionOf(call: Pair): Expansion | undefined {
    return this.byCall.get(call);
  }

  /** Records a call's expansion, or with `undefined` takes it back. */
  put(call: Pair, expansion: Expansion | undefined): void {
    if (expansion) this.byCall.set(call, expansion);
    else this.byCall.delete(call);
    for (const site of this.sites.get(call)?.slice() ?? []) site.follow(expansion);
  }

  register(site: Site): void {
    const sites = this.sites.get(site.form);
    site.slot = sites ? sites.push(site) - 1 : 0;
    if (!sites) this.sites.set(site.form, [site]);
    const expansion = this.byCall.get(site.form);
    if (expansion) site.follow(expansion);
  }

  unregister(site: Site): void {
    const sites = this.sites.get(site.form);
    if (sites?.[site.slot] !== site) return;
    const last = sites.pop() as Site;
    last.slot = site.slot;
    if (last !== site) sites[site.slot] = last;
    if (sites.length === 0) this.sites.delete(site.form);
  }

  trace(walk: Walk): number {
    let bytes = UNIT_BYTES;
    walk.visit(this.form);
    for (const expansion of this.byCall.values()) {
      walk.visit(expansion.form);
      bytes += expansion.modelBytes;
    }
    return bytes;
  }

  save(): Expansions {
    return new Map(this.byCall);
  }

  restore(saved: Expansions): void {
    for (const [call, expansion] of changedEntries(this.byCall, saved)) this.put(call, expansion);
  }

  changesSince(saved: Expansions): Map<Pair, Expansion | undefined> {
    return changedEntries(saved, this.byCall);
  }
}
