import { inputsIn } from "@amberdeck/emulator/search";
import type { RunError } from "@amberdeck/emulator/session";
import type { DeadEndLead, Lead, LineSpan, Proof } from "./jobs.ts";
import type { ExplorePlan } from "./plan.ts";
import type { Outline } from "./scout.ts";
import { findKey, reachedKey, type Target } from "./targets.ts";
import { LineLedger } from "./unrun.ts";

const MOST_ERRORS = 100;
const MOST_DEAD_ENDS = 10;

/** What an exploration has found. It is plain data. Each list is in the order found, or in the cart's own. */
export interface Exploration {
  /** The ticks that the search ran, which leaves out those spent on cutting replays down and checking them. */
  readonly ticks: number;
  /** Why it stopped: its budget was spent, it had every find, it had tried every state, or it was cancelled. */
  readonly ending: "budget" | "found" | "exhausted" | "cancelled" | undefined;
  /** Every state of one game was tried, so what is missing cannot be had in one. Otherwise it was only not found. */
  readonly isExhaustive: boolean;
  readonly errors: readonly (Proof & { readonly error: RunError })[];
  readonly found: readonly (Proof & { readonly find: string })[];
  readonly missed: readonly string[];
  /** Named as figures are: `SCHEMA.FIELD.VALUE`, `goals.NAME.STATE`, `mission.RESULT`, and `surface.NAME`. */
  readonly reached: readonly (Proof & { readonly name: string })[];
  readonly unreached: readonly string[];
  readonly deadEnds: readonly (Proof & { readonly surface: string })[];
  readonly unrunLines: readonly LineSpan[];
  /** How a clause of a `defsearch` failed, if one did. That is no error of the game's. */
  readonly guideProblem?: string;
  /** The first error that the Lisp of each missed find raised, if it raised any. */
  readonly findErrors?: readonly { readonly find: string; readonly message: string }[];
}

/** Keeps what has been proved, and the leads that may give something new or shorter. */
export class Findings {
  ticks = 0;
  guideProblem: string | undefined;
  /** By the find's text. */
  findErrors: Readonly<Record<string, string>> = {};
  readonly lines = new LineLedger();
  private readonly proofs = new Map<string, Proof & { readonly target: Target }>();
  private readonly deadEnds = new Map<string, Exploration["deadEnds"][number]>();
  /** By key, the shortest lead so far, and whether it has been handed out to be proved. */
  private readonly leads = new Map<string, { readonly lead: Lead; readonly inputs: number; isTaken: boolean }>();
  private readonly deadEndKeys = new Set<string>();
  private errorCount = 0;

  constructor(
    private readonly plan: ExplorePlan,
    private readonly outline: Outline,
  ) {
    this.lines.add(outline.forms);
  }

  /** The keys of the finds that have no proof yet. */
  get wanted(): string[] {
    return this.finds.map(findKey).filter((key) => !this.proofs.has(key));
  }

  get hasAllFinds(): boolean {
    return this.finds.length > 0 && this.wanted.length === 0;
  }

  private get finds(): string[] {
    return [...new Set(this.plan.finds)];
  }

  /** Takes note of leads, and gives those that are the first to their targets. */
  newAmong(leads: readonly Lead[]): Lead[] {
    return leads.filter((lead) => {
      const { target, steps } = lead;
      const [known, inputs] = [this.leads.get(target.key), inputsIn(steps)];
      if (known ? inputs >= known.inputs : !this.hasRoomFor(target)) return false;
      this.leads.set(target.key, { lead, inputs, isTaken: !known });
      if (!known && target.kind === "error") this.errorCount++;
      return !known;
    });
  }

  /** The leads that came after their targets were proved, and that may well be cut shorter than those proofs. */
  takeShorterLeads(): Lead[] {
    return [...this.leads.values()].flatMap((kept) => {
      const proof = this.proofs.get(kept.lead.target.key);
      if (kept.isTaken || (proof && (proof.inputs <= 1 || kept.inputs > 1.5 * proof.inputs))) return [];
      kept.isTaken = true;
      return kept.lead;
    });
  }

  newDeadEndsAmong(leads: readonly DeadEndLead[]): DeadEndLead[] {
    const { deadEndKeys } = this;
    if (this.plan.findsOnly || !this.outline.isMeantToEnd) return [];
    return leads.filter(
      ({ key }) => !deadEndKeys.has(key) && deadEndKeys.size < MOST_DEAD_ENDS && deadEndKeys.add(key),
    );
  }

  keep(proof: Proof & { readonly target: Target }): void {
    const known = this.proofs.get(proof.target.key);
    if (!known || (proof.inputs - known.inputs || proof.tick - known.tick) < 0)
      this.proofs.set(proof.target.key, proof);
  }

  /** Forgets a lead that failed its proof, so that the next to its target counts as the first. */
  refute({ target }: Lead): void {
    if (this.proofs.has(target.key) || !this.leads.delete(target.key)) return;
    if (target.kind === "error") this.errorCount--;
  }

  /** Two dead ends that are cut down to one replay are one. */
  keepDeadEnd(proof: Exploration["deadEnds"][number]): void {
    this.deadEnds.set(proof.replay, proof);
  }

  dropDeadEnd({ replay }: Proof): void {
    this.deadEnds.delete(replay);
  }

  exploration(ending: Exploration["ending"], isExhaustive: boolean): Exploration {
    const { proofs, finds } = this;
    const reachables = this.plan.findsOnly ? [] : this.outline.reachables;
    const proofOf = (key: string): Proof[] => {
      const kept = proofs.get(key);
      return kept ? [{ replay: kept.replay, steps: kept.steps, inputs: kept.inputs, tick: kept.tick }] : [];
    };
    const missed = finds.filter((find) => !proofs.has(findKey(find)));
    return {
      ticks: this.ticks,
      ending,
      isExhaustive,
      guideProblem: this.guideProblem,
      errors: [...proofs.values()].flatMap(({ target, ...proof }) =>
        target.kind === "error" ? { ...proof, error: target.error } : [],
      ),
      found: finds.flatMap((find) => proofOf(findKey(find)).map((proof) => ({ ...proof, find }))),
      missed,
      findErrors: missed.flatMap((find) => (find in this.findErrors ? { find, message: this.findErrors[find] } : [])),
      reached: reachables.flatMap((name) => proofOf(reachedKey(name)).map((proof) => ({ ...proof, name }))),
      unreached: reachables.filter((name) => !proofs.has(reachedKey(name))),
      deadEnds: [...this.deadEnds.values()],
      unrunLines: this.plan.findsOnly ? [] : this.lines.unrun(this.outline.players),
    };
  }

  private hasRoomFor(target: Target): boolean {
    if (target.kind === "find") return true;
    if (this.plan.findsOnly) return false;
    return target.kind === "error" ? this.errorCount < MOST_ERRORS : this.outline.reachables.includes(target.name);
  }
}
