import { writeReplay } from "@amberdeck/emulator/replay";
import { ticksIn } from "@amberdeck/emulator/search";
import { type RunSetup, SetupError } from "@amberdeck/emulator/session";
import { Crew, type RemoteScout } from "./crew.ts";
import { type Exploration, Findings } from "./findings.ts";
import type { DeadEndLead, Gleanings, Lead, Route } from "./jobs.ts";
import { type ExplorePlan, WIN } from "./plan.ts";
import type { Outline } from "./scout.ts";
import { type Assignment, Strategy } from "./strategy.ts";

/**
 * How many jobs are planned ahead of the results, at first and at most. It is what bounds the use of more threads, and
 * it does not depend on how many there are.
 */
const FEWEST_AHEAD = 2;
const MOST_AHEAD = 32;
/** More scouts than this would have nothing to do. */
export const MOST_SCOUTS = MOST_AHEAD;
/** A job that could do nothing still counts as this many ticks, so that the budget soon runs out. */
const LEAST_JOB_TICKS = 50;
const JOBS_FOR_ONE_MORE_AHEAD = 8;

export interface ExploreWatching {
  /** Called after each job, and after each new finding. */
  onProgress?(sofar: Exploration): void;
  /** When this settles, the exploration ends at once with what it has proved. Stop the workers afterwards. */
  readonly cancelled?: Promise<unknown>;
}

/** A job that is under way. Awaiting it keeps the crew busy, and gives what takes its result in. */
type Pending = () => Promise<void>;

/** The ticks that may go into cutting one replay down. */
function shrinkingTicks(plan: ExplorePlan, { steps }: Route, isHeadline: boolean): number {
  const most = isHeadline ? Math.min(200_000, Math.max(10_000, plan.ticks / 5)) : Math.min(4000, plan.ticks / 50);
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
  private readonly pending: Pending[] = [];
  private planned = 0;
  private jobs = 0;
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
    await this.prove(findings.newAmong(outline.shown.map((target) => ({ target, origin: 0, steps: [] }))), []);
    const canStart = !outline.shown.some(({ kind }) => kind === "error");
    while (canStart && !findings.hasAllFinds && !this.isCancelled) {
      this.planAhead();
      const next = pending.shift();
      if (!next) break;
      await next();
      this.jobs++;
      this.tell();
    }
    this.crew.dismiss();
    if (!this.isCancelled) await this.prove(findings.takeShorterLeads(), []);
    const isOver = !canStart || this.strategy.isExhausted;
    return this.exploration(findings.hasAllFinds ? "found" : isOver ? "exhausted" : "budget");
  }

  cancel(): Exploration {
    this.isCancelled = true;
    this.crew.dismiss();
    return this.exploration("cancelled");
  }

  private exploration(ending: Exploration["ending"]): Exploration {
    return this.findings.exploration(ending, this.strategy.isExhausted);
  }

  private tell(): void {
    if (!this.isCancelled) this.watching.onProgress?.(this.exploration(undefined));
  }

  private planAhead(): void {
    const ahead = Math.min(MOST_AHEAD, FEWEST_AHEAD + Math.floor(this.jobs / JOBS_FOR_ONE_MORE_AHEAD));
    while (this.pending.length < ahead && this.planned < this.plan.ticks) {
      const assignment = this.strategy.next(this.plan.ticks - this.planned);
      if (!assignment) return;
      this.planned += assignment.job.ticks;
      this.pending.push(this.order(assignment));
    }
  }

  private order(assignment: Assignment): Pending {
    const { crew, strategy, findings } = this;
    const { wanted } = findings;
    if (assignment.kind === "foray") {
      const { job, isAftermath } = assignment;
      const ordered = crew.order((scout) => scout.foray({ ...job, wanted }));
      return async () => {
        const result = await crew.result(ordered);
        strategy.learnFromForay(job, result, isAftermath);
        findings.guideProblem ??= result.guideProblem;
        await this.takeIn(job.ticks, result, []);
      };
    }
    const { job } = assignment;
    const ordered = crew.order((scout) => scout.survey({ ...job, wanted }));
    return async () => {
      const result = await crew.result(ordered);
      strategy.learnFromSurvey(job, result);
      await this.takeIn(job.ticks, result, result.deadEnds);
    };
  }

  private async takeIn(allowed: number, result: Gleanings, deadEnds: readonly DeadEndLead[]): Promise<void> {
    const { findings } = this;
    const ticks = Math.min(allowed, Math.max(LEAST_JOB_TICKS, result.ticks));
    this.planned -= allowed - ticks;
    findings.ticks += ticks;
    findings.lines.add(result.forms);
    await this.prove(findings.newAmong(result.leads), findings.newDeadEndsAmong(deadEnds));
  }

  private async prove(leads: readonly Lead[], deadEnds: readonly DeadEndLead[]): Promise<void> {
    const { crew, plan, findings } = this;
    if (this.isCancelled) return;
    const proving = leads.map((lead) => {
      const ticks = shrinkingTicks(plan, lead, lead.target.kind !== "reached");
      return crew.order((scout) => scout.proveLead(lead, ticks), true);
    });
    const provingDead = deadEnds.map((lead) =>
      crew.order((scout) => scout.proveDeadEnd(lead, shrinkingTicks(plan, lead, true)), true),
    );
    for (const ordered of proving) {
      const proof = await crew.result(ordered);
      if (proof) findings.keep(proof);
      this.tell();
    }
    for (const ordered of provingDead) {
      const proof = await crew.result(ordered);
      if (proof) findings.keepDeadEnd(proof);
      this.tell();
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
  const { finds, opening, findsOnly = false } = plan;
  const { setups, replays } = originsOf(plan);
  const [outline] = await Promise.all(scouts.map((scout) => scout.brief({ setups, finds, opening })));
  if ("problem" in outline) throw new SetupError(outline.problem);
  const strategy = new Strategy(setups.length, replays, {
    deadEnds: !findsOnly && outline.isMeantToEnd && !finds?.length,
    aftermath: !findsOnly && !(finds?.length === 1 && finds[0] === WIN),
  });
  const expedition = new Expedition(new Crew(scouts), plan, outline, strategy, watching);
  const cancelled = watching.cancelled?.then(() => expedition.cancel());
  return Promise.race([expedition.run(), ...(cancelled ? [cancelled] : [])]);
}
