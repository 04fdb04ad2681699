import { writeReplay } from "@amberdeck/emulator/replay";
import { ticksIn } from "@amberdeck/emulator/search";
import { type RunSetup, SetupError } from "@amberdeck/emulator/session";
import { Crew, type RemoteScout } from "./crew.ts";
import { type Exploration, Findings } from "./findings.ts";
import type { DeadEndLead, Job, JobResult, Lead, Proof, Route } from "./jobs.ts";
import { type ExplorePlan, WIN } from "./plan.ts";
import type { Outline } from "./scout.ts";
import { MOST_LANES, Strategy } from "./strategy.ts";

/** More scouts than this would have nothing to do. */
export const MOST_SCOUTS = MOST_LANES;

export interface ExploreWatching {
  /** Called after each job, and after each new finding. */
  onProgress?(sofar: Exploration): void;
  /** When this settles, the exploration ends at once with what it has proved. Stop the workers afterwards. */
  readonly cancelled?: Promise<unknown>;
}

function isHeadline({ target }: Lead): boolean {
  return target.kind !== "reached";
}

/** The ticks that may go into cutting one replay down. */
function shrinkingTicks(plan: ExplorePlan, { steps }: Route, takesCare: boolean): number {
  const most = takesCare ? Math.min(200_000, Math.max(5000, plan.ticks / 5)) : Math.min(4000, plan.ticks / 50);
  return Math.min(most, 2000 * (1 + ticksIn(steps)));
}

/** The different setups of a plan, its own first, and its replays as routes from those. */
function originsOf({ setup, opening, from = [] }: ExplorePlan): { setups: RunSetup[]; replays: Route[] } {
  const header = (each: RunSetup): string => writeReplay({ setup: each, lines: [] }) + JSON.stringify(each.deck);
  const setups = [setup];
  const replays = from.map(({ setup: own, steps }) => {
    const known = setups.findIndex((other, i) => header(other) === header(own) && !(i === 0 && opening?.length));
    return { origin: known < 0 ? setups.push(own) - 1 : known, steps };
  });
  return { setups, replays };
}

/** One exploration. Results are taken in the order in which their jobs were planned, whoever did them and whenever. */
class Expedition {
  private readonly findings: Findings;
  private readonly pending: { readonly job: Job; readonly ordered: Promise<JobResult> }[] = [];
  /** By its target's key, the last line that proved each error and find. */
  private readonly headlines = new Map<string, Route>();
  /** By its target's key, the last line that proved anything, and how many of the dead ends it has been held against. */
  private readonly proved = new Map<string, { readonly route: Route; checked: number }>();
  private readonly deadEnds: (Route & Proof)[] = [];
  private planned = 0;
  /** A finding has failed its proof, which only the drawing that was left out can explain. */
  private drawsAlways = false;
  private isCancelled = false;

  constructor(
    private readonly crew: Crew,
    private readonly plan: ExplorePlan,
    private readonly outline: Outline,
    private readonly strategy: Strategy,
    private readonly watching: ExploreWatching,
  ) {
    this.findings = new Findings(plan, outline);
  }

  async run(): Promise<Exploration> {
    const { findings, pending, outline } = this;
    await this.prove(findings.newAmong(outline.shown.map((target) => ({ target, origin: 0, steps: [] }))));
    const canStart = !outline.shown.some(({ kind }) => kind === "error");
    while (canStart && !findings.hasAllFinds && !this.isCancelled) {
      this.planAhead();
      const next = pending.shift();
      if (!next) break;
      await this.takeIn(next.job, await this.crew.result(next.ordered));
      this.tell();
    }
    this.crew.dismiss();
    if (!this.isCancelled) await this.proveShorterLeads();
    const isOver = !canStart || this.strategy.isExhausted;
    return this.exploration(findings.hasAllFinds ? "found" : isOver ? "exhausted" : "budget");
  }

  cancel(): Exploration {
    this.isCancelled = true;
    this.crew.dismiss();
    return this.exploration("cancelled");
  }

  private exploration(ending: Exploration["ending"]): Exploration {
    return this.findings.exploration(ending, this.strategy.isExhaustive);
  }

  private tell(): void {
    if (!this.isCancelled) this.watching.onProgress?.(this.exploration(undefined));
  }

  private planAhead(): void {
    const { strategy, pending, plan, drawsAlways } = this;
    while (pending.length < strategy.ahead && this.planned < plan.ticks) {
      const order = strategy.next(plan.ticks - this.planned);
      if (!order) return;
      const job = { ...order, wanted: this.findings.wanted, room: strategy.room, drawsAlways };
      this.planned += job.ticks;
      pending.push({ job, ordered: this.crew.order((scout) => scout.work(job), strategy.postOf(job.errand)) });
    }
  }

  private async takeIn(job: Job, result: JobResult): Promise<void> {
    const { findings } = this;
    const ticks = Math.min(job.ticks, result.ticks);
    this.strategy.learn(job, result);
    this.planned -= job.ticks - ticks;
    findings.ticks += ticks;
    findings.lines.add(result.forms);
    findings.guideProblem ??= result.guideProblem;
    findings.findErrors = { ...result.findErrors, ...findings.findErrors };
    await this.prove(findings.newAmong(result.leads));
    await this.proveDeadEnds(findings.newDeadEndsAmong(result.deadEnds ?? []));
    await this.checkDeadEnds();
  }

  /** Errors and finds are cut down with the most care, so their lines may be the shortest to all that they pass. */
  private async proveShorterLeads(): Promise<void> {
    const { crew, findings } = this;
    const routes = this.plan.findsOnly ? [] : [...this.headlines.values()];
    for (const ordered of routes.map((route) => crew.order((scout) => scout.leadsAlong(route)))) {
      const passed = (await crew.result(ordered)).filter((lead) => !isHeadline(lead));
      await this.prove(findings.newAmong(passed));
    }
    await this.prove(findings.takeShorterLeads());
  }

  /** An error or a find is told of as it was found, since cutting it down may take a while. */
  private async prove(leads: readonly Lead[]): Promise<void> {
    const refuted = await this.proveWithin(leads.filter(isHeadline), () => 0);
    const left = leads.filter((lead) => !refuted.includes(lead));
    await this.proveWithin(left, (lead) => shrinkingTicks(this.plan, lead, isHeadline(lead)));
  }

  /** Gives the leads that failed their proof. */
  private async proveWithin(leads: readonly Lead[], ticksFor: (lead: Lead) => number): Promise<Lead[]> {
    const { crew, findings, drawsAlways } = this;
    const refuted: Lead[] = [];
    if (this.isCancelled) return refuted;
    const orders = leads.map((lead) => crew.order((scout) => scout.proveLead(lead, ticksFor(lead), drawsAlways)));
    for (const [i, ordered] of orders.entries()) {
      const proof = await crew.result(ordered);
      if (proof) findings.keep(proof);
      else refuted.push(leads[i]);
      const route = proof && { origin: leads[i].origin, steps: proof.steps };
      if (route) this.proved.set(proof.target.key, { route, checked: 0 });
      if (route && isHeadline(leads[i])) this.headlines.set(proof.target.key, route);
      this.tell();
    }
    for (const lead of refuted) findings.refute(lead);
    this.drawsAlways ||= refuted.length > 0;
    return refuted;
  }

  private async proveDeadEnds(leads: readonly DeadEndLead[]): Promise<void> {
    const { crew, plan, findings } = this;
    if (this.isCancelled) return;
    const orders = leads.map((lead) =>
      crew.order((scout) => scout.proveDeadEnd(lead, shrinkingTicks(plan, lead, true))),
    );
    for (const [i, ordered] of orders.entries()) {
      const proof = await crew.result(ordered);
      if (!proof) continue;
      findings.keepDeadEnd(proof);
      this.deadEnds.push({ ...proof, origin: leads[i].origin });
    }
  }

  /** A replay that leaves a dead end shows that the moves or the states' keys have missed something. */
  private async checkDeadEnds(): Promise<void> {
    const { crew, findings, strategy } = this;
    for (const line of this.proved.values()) {
      const unchecked = this.deadEnds.slice(line.checked);
      if (unchecked.length === 0 || this.isCancelled) continue;
      line.checked = this.deadEnds.length;
      const passed = await crew.result(crew.order((scout) => scout.deadEndsPassedBy(line.route, unchecked)));
      for (const i of passed) findings.dropDeadEnd(unchecked[i]);
      if (passed.length > 0) strategy.doubtSurvey();
    }
  }
}

/**
 * Explores a cart with one scout or many, all made for that cart. Their number changes no result. Throws a `SetupError`
 * if the cart cannot be set up as the plan says, or could never give one of its finds.
 */
export async function explore(
  scouts: readonly RemoteScout[],
  plan: ExplorePlan,
  watching: ExploreWatching = {},
): Promise<Exploration> {
  const { finds, opening, findsOnly = false, surveyOnly = false } = plan;
  const { setups, replays } = originsOf(plan);
  const [outline] = await Promise.all(scouts.map((scout) => scout.brief({ setups, finds, opening })));
  if ("problem" in outline) throw new SetupError(outline.problem);
  const strategy = new Strategy(plan.ticks, replays, {
    deadEnds: !findsOnly && outline.isMeantToEnd && !finds?.length,
    errors: !findsOnly && !finds?.length,
    surveyOnly,
    dash: outline.isGuided && Boolean(finds?.length),
    aftermath: !findsOnly && !(finds?.length === 1 && finds[0] === WIN),
  });
  const expedition = new Expedition(new Crew(scouts), plan, outline, strategy, watching);
  const cancelled = watching.cancelled?.then(() => expedition.cancel());
  return Promise.race([expedition.run(), ...(cancelled ? [cancelled] : [])]);
}
