import { Coverage } from "@amberdeck/cart-lisp/language";
import type { Cart } from "@amberdeck/emulator/cart";
import { guideOf, playerSpans, type Rules, rulesOf, type Step, stateKey } from "@amberdeck/emulator/search";
import { type RunSetup, Session, SetupError } from "@amberdeck/emulator/session";
import { Dash } from "./dash.ts";
import { type Find, namesInLisp, readFind } from "./find.ts";
import { Foray } from "./foray.ts";
import { Gleaner } from "./gleaner.ts";
import type { DeadEndLead, Errand, FormSeen, Job, JobResult, Lead, LineSpan, Proof, Route } from "./jobs.ts";
import type { ExplorePlan } from "./plan.ts";
import { Playthrough, stepsOf } from "./playthrough.ts";
import { type Origin, prove } from "./proof.ts";
import { showing, shrink, shrinkToTarget } from "./shrink.ts";
import { isDeadEnd, keysBeforeWayOut } from "./state-walk.ts";
import { Surveyor } from "./survey.ts";
import { reachables, type Target } from "./targets.ts";

/** What a scout needs of a plan. `setups` has one setup for each origin, and the opening belongs to the first. */
export interface Briefing extends Pick<ExplorePlan, "finds" | "opening"> {
  readonly setups: readonly RunSetup[];
}

/** What is known of the cart before any search. */
export interface Outline {
  readonly reachables: readonly string[];
  /** The cart declares an outcome or a mission, so its game is meant to end. */
  readonly isMeantToEnd: boolean;
  /** Some cart has a `defsearch`. */
  readonly isGuided: boolean;
  /** What shows before any move is made. */
  readonly shown: readonly Target[];
  /** The definitions of bots and their like, which no game runs. */
  readonly players: readonly LineSpan[];
  readonly forms: readonly FormSeen[];
}

/** What makes a replay of a target a test. A win or a figure is told by the outcomes and goals of its last tick. */
function expectsOf(target: Target, shown: readonly Target[], finds: readonly Find[]): string[] {
  const find = finds.find((each) => each.target.key === target.key);
  if (find?.kind === "lisp") return [find.code];
  return (find ? shown : [target]).flatMap((each) => (each.kind === "reached" && each.expect ? each.expect : []));
}

/** A session from one of the origins, with the coverage that watches it. */
interface Camp {
  readonly origin: number;
  readonly play: Playthrough;
  readonly coverage: Coverage;
}

/** An errand that is under way. */
interface Outing {
  readonly camp: Camp;
  readonly search: Foray | Surveyor | Dash;
  readonly drawsAlways: boolean;
}

const NOTHING_MORE: JobResult = { isOver: true, ticks: 0, leads: [], endings: [], phases: [], forms: [] };

/**
 * Where the jobs of one exploration are done: each worker thread or browser worker has one. All that it takes and gives
 * is plain data, and a job's result depends only on the earlier jobs of its own errand.
 */
export class Scout {
  private briefing: Briefing = { setups: [] };
  private finds: readonly Find[] = [];
  private rules: Rules = [];
  /** By key, whether each form that it has told of had run. */
  private readonly told = new Map<string, boolean>();
  private readonly outings = new Map<number, Outing>();
  /** Kept from an errand that is over, since loading a large cart takes as long as a short errand. */
  private spareCamp: Camp | undefined;
  /** Where replays are cut down, with no coverage. */
  private workshop: { readonly origin: number; readonly play: Playthrough } | undefined;

  constructor(private readonly cart: Cart) {}

  /** Readies it for an exploration. Gives the reason if the cart cannot be set up so, or a find cannot be read. */
  brief(briefing: Briefing): Outline | { readonly problem: string } {
    this.briefing = briefing;
    this.told.clear();
    this.outings.clear();
    this.spareCamp = this.workshop = undefined;
    try {
      const trial = new Session(this.cart, { ...briefing.setups[0], painting: false });
      trial.start();
      this.finds = trial.isLoaded ? (briefing.finds ?? []).map((text) => readFind(trial, text)) : [];
      this.rules = rulesOf(
        trial,
        this.finds.flatMap((find) => (find.kind === "lisp" ? namesInLisp(find.code) : [])),
      );
      this.spareCamp = this.campAt(0);
      const { schemas, missions } = trial.catalogue();
      return {
        reachables: reachables(trial),
        isMeantToEnd: schemas.length + missions.length > 0,
        isGuided: guideOf(trial) !== undefined,
        shown: this.spareCamp.play.shownAtOrigin,
        players: playerSpans(trial).map(({ file, line, endLine }) => ({ file, line, endLine })),
        forms: this.takeForms(this.spareCamp.coverage),
      };
    } catch (error) {
      if (error instanceof SetupError) return { problem: error.message };
      throw error;
    }
  }

  work(job: Job): JobResult {
    const outing = this.outingFor(job);
    if (!outing) return NOTHING_MORE;
    const { camp, search } = outing;
    const { spent } = camp.play;
    camp.play.budget = spent + job.ticks;
    camp.play.findErrors = {};
    const tidings = search.advance(job);
    const { findErrors } = camp.play;
    if (job.isLast || tidings.isOver) this.end(job.errand.id);
    return { ...tidings, findErrors, ticks: camp.play.spent - spent, forms: this.takeForms(camp.coverage) };
  }

  /**
   * Cuts the way to a target down, in at most `ticks`, and proves it. An error's proof comes with that run's error. Gives
   * undefined if the way does not lead there once every tick draws.
   */
  proveLead(lead: Lead, ticks: number, drawsAlways: boolean): (Proof & { readonly target: Target }) | undefined {
    const { origin, steps, target } = lead;
    const play = this.workshopAt(origin);
    const trial = showing(play, target.key);
    const passes = (line: readonly Step[], drawing: "always" | "never"): Step[] | undefined => {
      play.begin(Number.POSITIVE_INFINITY, drawing);
      return trial(line);
    };
    if (steps.length === 0) return this.proofOf(lead, play, steps);
    // An error in drawing may show sooner than the search saw it.
    const whole = passes(steps, "always");
    if (!whole) return undefined;
    if (ticks === 0) return this.proofOf(lead, play, whole);
    const cutDown = (drawing: "always" | "never"): readonly Step[] => {
      play.begin(ticks, drawing);
      return shrinkToTarget(play, this.rules, whole, target.key);
    };
    const needsDrawing = drawsAlways || !passes(whole, "never");
    const hasty = needsDrawing ? undefined : this.proofOf(lead, play, cutDown("never"));
    return hasty ?? this.proofOf(lead, play, cutDown("always"));
  }

  private proofOf(
    { origin, target }: Lead,
    play: Playthrough,
    steps: readonly Step[],
  ): (Proof & { readonly target: Target }) | undefined {
    let proved: Target | undefined;
    const proof = prove(this.originOf(origin, play), steps, {
      expects: (shown) => expectsOf(target, shown, this.finds),
      holds(_, shown) {
        proved = shown.find(({ key }) => key === target.key);
        return proved !== undefined;
      },
    });
    return proof && proved && { ...proof, target: proved };
  }

  /** The way to each target that a route shows. */
  leadsAlong({ origin, steps }: Route): readonly Lead[] {
    const play = this.workshopAt(origin);
    play.begin(Number.POSITIVE_INFINITY, "always");
    const gleaner = new Gleaner(play, origin);
    play.follow(steps);
    return gleaner.take().leads;
  }

  /** As `proveLead`. The replay must come to the very state that was found to have no way out. */
  proveDeadEnd({ origin, steps }: DeadEndLead, ticks: number): (Proof & { readonly surface: string }) | undefined {
    const play = this.workshopAt(origin);
    const dead = new Set<number>();
    play.begin(Number.POSITIVE_INFINITY, "always");
    play.follow(steps);
    dead.add(stateKey(play.session));
    play.begin(ticks, "always");
    const shortest = shrink(play, steps, (ending) => {
      if (!play.follow(ending) || play.hasEnded) return undefined;
      const [key, whole] = [stateKey(play.session), stepsOf(play.trail)];
      if (dead.has(key) || isDeadEnd(play)) dead.add(key);
      return dead.has(key) ? whole : undefined;
    });
    let surface = "";
    const proof = prove(this.originOf(origin, play), shortest, {
      holds(session) {
        surface = session.top.name;
        return dead.has(stateKey(session));
      },
    });
    return proof && { ...proof, surface };
  }

  /** Those of the dead ends, by their places in the list, that a route passes through on its way to a way out. */
  deadEndsPassedBy({ origin, steps }: Route, deadEnds: readonly Route[]): number[] {
    const play = this.workshopAt(origin);
    const keys = deadEnds.map((deadEnd) => {
      play.begin(Number.POSITIVE_INFINITY, "always");
      return deadEnd.origin === origin && play.follow(deadEnd.steps) ? stateKey(play.session) : undefined;
    });
    play.begin(Number.POSITIVE_INFINITY, "always");
    const left = keysBeforeWayOut(play, steps);
    return keys.flatMap((key, i) => (key !== undefined && left.has(key) ? i : []));
  }

  private originOf(origin: number, { session }: Playthrough): Origin {
    const opening = origin === 0 ? (this.briefing.opening ?? []) : [];
    return { cart: this.cart, setup: session.setup, opening, finds: this.finds };
  }

  /** A foray that has left drawing out starts afresh once drawing is found to matter. */
  private outingFor({ errand, isFirst, drawsAlways }: Job): Outing | undefined {
    const known = this.outings.get(errand.id);
    const isMisled = known && !known.drawsAlways && (drawsAlways || known.camp.play.isInDoubt);
    if (!isFirst && !isMisled) return known;
    this.end(errand.id);
    const camp = this.campAt(errand.origin);
    const { play, coverage } = camp;
    const always = drawsAlways || !isFirst || errand.kind !== "foray";
    play.begin(0, always ? "always" : "sometimes");
    coverage.rearm();
    const outing = { camp, search: this.searchFor(errand, camp), drawsAlways: always };
    this.outings.set(errand.id, outing);
    return outing;
  }

  private searchFor(errand: Errand, { play, coverage }: Camp): Outing["search"] {
    switch (errand.kind) {
      case "foray":
        return new Foray(play, coverage, this.rules, errand);
      case "dash":
        return new Dash(play);
      case "survey":
      case "inquest":
        return new Surveyor(play, errand);
    }
  }

  private end(id: number): void {
    const outing = this.outings.get(id);
    outing?.search.release();
    this.spareCamp = outing?.camp ?? this.spareCamp;
    this.outings.delete(id);
  }

  private campAt(origin: number): Camp {
    const { spareCamp } = this;
    this.spareCamp = undefined;
    if (spareCamp?.origin === origin) return spareCamp;
    const coverage = new Coverage();
    return { origin, coverage, play: this.playFrom(origin, coverage) };
  }

  private workshopAt(origin: number): Playthrough {
    if (this.workshop?.origin !== origin) this.workshop = { origin, play: this.playFrom(origin, undefined) };
    return this.workshop.play;
  }

  private playFrom(origin: number, coverage: Coverage | undefined): Playthrough {
    const { setups, opening = [] } = this.briefing;
    const session = new Session(this.cart, { ...setups[origin], painting: false, coverage });
    return new Playthrough(session, session.start(), origin === 0 ? opening : [], this.finds);
  }

  private takeForms(coverage: Coverage): FormSeen[] {
    return coverage.forms.flatMap(({ key, span: { file, line, endLine }, hasRun }) => {
      if (this.told.get(key) === true || this.told.get(key) === hasRun) return [];
      this.told.set(key, hasRun);
      return { key, file, line, endLine, hasRun };
    });
  }
}
