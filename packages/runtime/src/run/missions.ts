import { DeckFault, didYouMeanName } from "../fault/index.ts";
import { stateChanges } from "../state/change.ts";
import type { Data } from "../state/data.ts";
import { type GoalState, type MissionRecord, type Purse, withMission, withPayment } from "../state/deck-state.ts";
import { ascii, type ByteString, toText } from "../text/index.ts";
import type { CartValue, RequestSite } from "./cart-tier.ts";
import { canComplete, EMPTY_PURSE, type GoalDef, heldGoals, type MissionProgress } from "./goals.ts";
import type { MountedCart } from "./mounted-cart.ts";
import { pushOf } from "./router/router.ts";

const RECORD_STEPS = 200;
const RECORDED_PHASES = 100;

export interface PhaseDef {
  readonly name: ByteString;
  readonly surface: ByteString;
  readonly args: CartValue;
  readonly gate: CartValue;
  readonly site: RequestSite;
}

export interface MissionDef {
  readonly name: ByteString;
  readonly title: ByteString;
  readonly goals: readonly GoalDef[];
  readonly phases: readonly PhaseDef[];
}

export interface MissionRun {
  def: MissionDef;
  readonly args: CartValue;
  readonly continuation: CartValue;
  phase: PhaseDef | null;
  played: MissionRecord["phases"];
  result: MissionRecord["result"];
}

/** One cart's running mission, or else its last one: its phase chain, goals and escrow. */
export class Missions {
  run: MissionRun | null = null;
  progress: MissionProgress = { states: [], escrow: EMPTY_PURSE, record: null };

  constructor(private readonly cart: MountedCart) {}

  get running(): MissionRun | null {
    return this.run?.result === "unfinished" ? this.run : null;
  }

  start(def: MissionDef, args: CartValue, continuation: CartValue): void {
    if (this.running) throw new DeckFault(`the mission ${toText(this.running.def.name)} is still running`);
    const run: MissionRun = { def, args, continuation, phase: null, played: [], result: "unfinished" };
    this.cart.deck.router.request({ kind: "begin-phase", missions: this, run, phase: def.phases[0].name });
    this.run = run;
    const states = def.goals.map((goal) => (goal.latent ? "latent" : "open"));
    this.progress = { states, escrow: EMPTY_PURSE, record: null };
    this.cart.note("mission", def.name, "started");
  }

  /** Where a goal stands in the running mission or the last one; -1 if it has no such goal. */
  indexOf(goal: ByteString): number {
    this.cart.tier.charge(this.progress.states.length);
    return this.run?.def.goals.findIndex(({ name }) => name === goal) ?? -1;
  }

  complete(goal: ByteString): void {
    const run = this.running;
    const index = this.indexOf(goal);
    if (run && index >= 0 && canComplete(run.def.goals, this.progress.states, index)) this.earn(run, index);
  }

  fail(goal: ByteString): void {
    const run = this.running;
    const index = this.indexOf(goal);
    const state = this.progress.states[index];
    if (!run || (state !== "open" && state !== "latent")) return;
    if (run.def.goals[index].role === "primary")
      this.cart.deck.router.request({ kind: "fail-mission", missions: this });
    this.move(run, index, "failed");
  }

  reveal(goal: ByteString): void {
    const index = this.indexOf(goal);
    if (this.running && this.progress.states[index] === "latent") this.move(this.running, index, "open");
  }

  checkHolds(): void {
    const run = this.running;
    if (!run?.phase) return;
    const phase = run.phase.name;
    run.def.goals.forEach(({ name, hold }, i) => {
      if (!hold || this.progress.states[i] !== "open" || (hold.phases.length > 0 && !hold.phases.includes(phase)))
        return;
      if (this.cart.call(hold.test, [], "handler", null) === null) this.fail(name);
    });
  }

  beginPhase(run: MissionRun, name: ByteString): void {
    const { cart } = this;
    const phase = run.def.phases.find((each) => each.name === name);
    if (run !== this.running || !phase || this.isLost(run)) return;
    const args = phase.args === null ? null : cart.call(phase.args, [], "handler", null);
    run.phase = phase;
    const entry = { name: toText(name), surface: toText(phase.surface), outcome: null };
    run.played = Object.freeze([...run.played, entry].slice(-RECORDED_PHASES));
    this.record(run);
    const ask = () => pushOf(cart, cart.surfaceNamed(phase.surface), args, { kind: "phase" }, phase.site);
    cart.deck.router.push(cart.tier.blame(phase.site, `phase ${toText(name)}`, ask));
  }

  /** `outcome` is null when the phase was cancelled. */
  endPhase(outcome: Data): void {
    const { cart, running: run } = this;
    if (!run?.phase) return;
    const { phase } = run;
    run.phase = null;
    run.played = Object.freeze(run.played.with(-1, { ...run.played[run.played.length - 1], outcome }));
    if (outcome === null || this.isLost(run)) {
      this.end(run, "failure");
      return;
    }
    const verdict = phase.gate === null ? true : cart.call(phase.gate, [cart.tier.fromData(outcome)], "handler", null);
    const named = cart.tier.symbolName(verdict);
    const { phases } = run.def;
    const following = named === "done" ? undefined : phases[phases.findIndex(({ name }) => name === phase.name) + 1];
    const next = phases.find(({ name }) => name === named) ?? following;
    if (verdict === null) this.end(run, "failure");
    else if (next) cart.deck.router.request({ kind: "begin-phase", missions: this, run, phase: next.name });
    else this.conclude(run);
  }

  /** Carries out the failure of a primary goal. */
  abandon(): void {
    const { router } = this.cart.deck;
    const run = this.running;
    if (!run || !this.isLost(run)) return;
    const surface = router.stack.find(
      ({ continuation, pusher }) => continuation.kind === "phase" && pusher === this.cart,
    );
    if (surface) router.cancel(surface);
    else this.end(run, "failure");
  }

  /** Follows a reload: goals keep their states by name. A mission that lost its present phase plays on as it was. */
  relink(): void {
    const run = this.running;
    const def = run && this.cart.defs.mission.find(run.def.name);
    const phase = def?.phases.find(({ name }) => name === run?.phase?.name);
    if (!run || !def || !phase) return;
    const states = def.goals.map(
      ({ name, latent }) => this.progress.states[this.indexOf(name)] ?? (latent ? "latent" : "open"),
    );
    this.progress = { ...this.progress, states };
    run.def = def;
    run.phase = phase;
  }

  /** Refuses a goal or a phase that none of the cart's missions has, since the name must be a mistake. */
  checkName(kind: "goal" | "phase", name: ByteString): void {
    const missions = [...this.cart.defs.mission.values(), ...(this.run ? [this.run.def] : [])];
    const known: ByteString[] = [];
    for (const def of missions) for (const each of kind === "goal" ? def.goals : def.phases) known.push(each.name);
    this.cart.tier.charge(known.length);
    if (missions.length > 0 && !known.includes(name)) {
      throw new DeckFault(`no ${kind} is named ${toText(name)}${didYouMeanName(name, known)}`);
    }
  }

  private isLost(run: MissionRun): boolean {
    return run.def.goals.some((goal, i) => goal.role === "primary" && this.progress.states[i] === "failed");
  }

  private move(run: MissionRun, index: number, state: GoalState): void {
    this.progress = { ...this.progress, states: this.progress.states.with(index, state) };
    this.cart.note("goal", run.def.goals[index].name, state);
    this.record(run);
  }

  private earn(run: MissionRun, index: number): void {
    const { cart } = this;
    const { name, rewards } = run.def.goals[index];
    const { activity, owner } = cart.deck.chassis;
    const amounts = rewards.map(({ amount }) => cart.call(amount, [], activity, owner) as number);
    rewards.forEach(({ currency, onComplete }, i) => {
      const { escrow } = this.progress;
      if (onComplete) this.pay(run, name, { ...EMPTY_PURSE, [currency]: amounts[i] });
      else this.progress = { ...this.progress, escrow: { ...escrow, [currency]: escrow[currency] + amounts[i] } };
    });
    this.move(run, index, "done");
  }

  private pay(run: MissionRun, goal: ByteString | null, purse: Purse): void {
    const { cart } = this;
    const { chassis } = cart.deck;
    const before = cart.deck.run.state;
    cart.deck.run.state = withPayment(before, purse);
    const changes = stateChanges(before, cart.deck.run.state, cart.names.key);
    // A payment made during a commit is left out here, because the commit lists every change made while it ran.
    if (changes.length === 0 || chassis.activity === "commit") return;
    const mission = cart.shownName(run.def.name);
    chassis.effects.payments.push({ tick: cart.deck.run.tick, mission, goal: goal && toText(goal), changes });
  }

  private conclude(run: MissionRun): void {
    const { goals } = run.def;
    const { states } = this.progress;
    const held = heldGoals(goals, states);
    const won = goals.every((goal, i) => goal.role !== "primary" || states[i] === "done" || held.includes(i));
    if (won) for (const index of held) this.earn(run, index);
    this.end(run, won ? "success" : "failure");
  }

  private end(run: MissionRun, result: "success" | "failure"): void {
    const { cart } = this;
    run.result = result;
    if (result === "success") this.pay(run, null, this.progress.escrow);
    this.record(run);
    cart.note("mission", run.def.name, result);
    cart.handle(run.continuation, [cart.tier.symbol(ascii(result))], null);
  }

  private record(run: MissionRun): void {
    const { cart, progress } = this;
    cart.tier.charge(RECORD_STEPS);
    const record: MissionRecord = Object.freeze({
      name: toText(run.def.name),
      result: run.result,
      phases: run.played,
      goals: run.def.goals.map((goal, i) => ({ name: toText(goal.name), state: progress.states[i] })),
      escrow: progress.escrow,
    });
    cart.deck.run.state = withMission(cart.deck.run.state, cart.names.key, record, progress.record);
    this.progress = { ...progress, record };
  }
}
