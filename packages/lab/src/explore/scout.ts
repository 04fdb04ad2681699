import { Coverage } from "@amberdeck/cart-lisp/language";
import type { Cart } from "@amberdeck/emulator/cart";
import { playerSpans, type Rules, rulesOf, stateKey } from "@amberdeck/emulator/search";
import { type RunSetup, Session, SetupError } from "@amberdeck/emulator/session";
import { foray } from "./foray.ts";
import type {
  DeadEndLead,
  ForayJob,
  ForayResult,
  FormSeen,
  Lead,
  LineSpan,
  Proof,
  SurveyJob,
  SurveyResult,
} from "./jobs.ts";
import type { ExplorePlan } from "./plan.ts";
import { Playthrough, stepsOf } from "./playthrough.ts";
import { type Origin, prove } from "./proof.ts";
import { showing, shrink } from "./shrink.ts";
import { deadEndAt, survey } from "./survey.ts";
import { type Find, namesInLisp, reachables, readFind, type Target } from "./targets.ts";

/** What a scout needs of a plan. `setups` has one setup for each origin, and the opening belongs to the first. */
export interface Briefing extends Pick<ExplorePlan, "finds" | "opening"> {
  readonly setups: readonly RunSetup[];
}

/** What is known of the cart before any search. */
export interface Outline {
  readonly reachables: readonly string[];
  /** The cart declares an outcome or a mission, so its game is meant to end. */
  readonly isMeantToEnd: boolean;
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

/**
 * Where the jobs of one exploration are done: each worker thread or browser worker has one. All that it takes and gives
 * is plain data, and a job's result does not depend on the jobs before it.
 */
export class Scout {
  private briefing: Briefing = { setups: [] };
  private finds: readonly Find[] = [];
  private rules: Rules = [];
  private coverage = new Coverage();
  /** By key, whether each form that it has told of had run. */
  private readonly told = new Map<string, boolean>();
  /** The playthrough that was used last, with coverage and without. */
  private readonly plays = new Map<boolean, { readonly origin: number; readonly play: Playthrough }>();

  constructor(private readonly cart: Cart) {}

  /** Readies it for an exploration. Gives the reason if the cart cannot be set up so, or a find cannot be read. */
  brief(briefing: Briefing): Outline | { readonly problem: string } {
    this.briefing = briefing;
    this.coverage = new Coverage();
    this.told.clear();
    this.plays.clear();
    try {
      const trial = new Session(this.cart, { ...briefing.setups[0], painting: false });
      trial.start();
      this.finds = trial.isLoaded ? (briefing.finds ?? []).map((text) => readFind(trial, text)) : [];
      this.rules = rulesOf(
        trial,
        this.finds.flatMap((find) => (find.kind === "lisp" ? namesInLisp(find.code) : [])),
      );
      const { shownAtOrigin } = this.playFrom(0, true);
      const { schemas, missions } = trial.catalogue();
      return {
        reachables: reachables(trial),
        isMeantToEnd: schemas.length + missions.length > 0,
        shown: shownAtOrigin,
        players: playerSpans(trial).map(({ file, line, endLine }) => ({ file, line, endLine })),
        forms: this.takeForms(),
      };
    } catch (error) {
      if (error instanceof SetupError) return { problem: error.message };
      throw error;
    }
  }

  foray(job: ForayJob): ForayResult {
    const play = this.playFrom(job.origin, true);
    this.coverage.rearm();
    return { ...foray(play, this.coverage, this.rules, job), forms: this.takeForms() };
  }

  survey(job: SurveyJob): SurveyResult {
    const play = this.playFrom(job.origin, true);
    this.coverage.rearm();
    return { ...survey(play, job), forms: this.takeForms() };
  }

  /** Cuts the way to a target down, in at most `ticks`, and proves it. An error's proof comes with that run's error. */
  proveLead({ origin, steps, target }: Lead, ticks: number): (Proof & { readonly target: Target }) | undefined {
    const play = this.playFrom(origin, false);
    play.begin(ticks);
    const shortest = shrink(play, steps, showing(play, target.key));
    let proved: Target | undefined;
    const proof = prove(this.originOf(origin, play), shortest, {
      expects: (shown) => expectsOf(target, shown, this.finds),
      holds(_, shown) {
        proved = shown.find(({ key }) => key === target.key);
        return proved !== undefined;
      },
    });
    return proof && proved && { ...proof, target: proved };
  }

  /** As `proveLead`. The replay must come to the very state that was found to have no way out. */
  proveDeadEnd({ origin, steps }: DeadEndLead, ticks: number): (Proof & { readonly surface: string }) | undefined {
    const play = this.playFrom(origin, false);
    const dead = new Set<number>();
    play.begin(Number.POSITIVE_INFINITY);
    play.follow(steps);
    dead.add(stateKey(play.session));
    play.begin(ticks);
    const shortest = shrink(play, steps, (ending) => {
      if (!play.follow(ending) || play.hasEnded) return undefined;
      const [key, whole] = [stateKey(play.session), stepsOf(play.trail)];
      if (dead.has(key) || deadEndAt(play, origin)) dead.add(key);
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

  private originOf(origin: number, { session }: Playthrough): Origin {
    const opening = origin === 0 ? (this.briefing.opening ?? []) : [];
    return { cart: this.cart, setup: session.setup, opening, finds: this.finds };
  }

  private playFrom(origin: number, isCovered: boolean): Playthrough {
    const known = this.plays.get(isCovered);
    if (known?.origin === origin) return known.play;
    const { setups, opening = [] } = this.briefing;
    const session = new Session(this.cart, {
      ...setups[origin],
      painting: false,
      coverage: isCovered ? this.coverage : undefined,
    });
    const play = new Playthrough(session, session.start(), origin === 0 ? opening : [], this.finds);
    this.plays.set(isCovered, { origin, play });
    return play;
  }

  private takeForms(): FormSeen[] {
    return this.coverage.forms.flatMap(({ key, span: { file, line, endLine }, hasRun }) => {
      if (this.told.get(key) === true || this.told.get(key) === hasRun) return [];
      this.told.set(key, hasRun);
      return { key, file, line, endLine, hasRun };
    });
  }
}
