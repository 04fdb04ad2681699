import type { Coverage } from "@amberdeck/cart-lisp/language";
import { Chance, Forager, guideOf, type Rules, StateReader } from "@amberdeck/emulator/search";
import { Advice } from "./advice.ts";
import { Gleaner } from "./gleaner.ts";
import type { ForayErrand, Job, Suspect, Tidings } from "./jobs.ts";
import { type Playthrough, stepsOf, type TrailMoment } from "./playthrough.ts";

const MOST_SUSPECTS = 2;
/** The share of its ticks that may go into following the lines of other forays. */
const GUESTS_SHARE = 0.2;
/** The ticks with nothing new after which the search of a phase is over. */
const PHASE_PATIENCE = 5000;

/** A random search from the end of a route, which goes on from one job to the next. */
export class Foray {
  private readonly gleaner: Gleaner;
  private readonly chance: Chance;
  private readonly advice: Advice | undefined;
  /** Made by the first job, unless that cannot get to the start. */
  private forager: Forager<TrailMoment> | undefined;
  private suspects: Suspect[] = [];
  private spentOnGuests = 0;

  constructor(
    private readonly play: Playthrough,
    private readonly coverage: Coverage,
    private readonly rules: Rules,
    private readonly errand: ForayErrand,
  ) {
    const guide = errand.isGuided ? guideOf(play.session) : undefined;
    this.gleaner = new Gleaner(play, errand.origin);
    this.chance = new Chance(errand.id);
    this.advice = guide && new Advice(guide);
  }

  advance({ wanted, guests, room }: Job): Tidings {
    const { play, gleaner } = this;
    gleaner.wanted = wanted;
    this.suspects = [];
    this.forager ??= this.start();
    const { forager } = this;
    if (!forager) return { ...gleaner.take(), isOver: true };
    forager.archive.room = Math.min(room, forager.archive.room);
    for (const steps of guests) {
      const { spent } = play;
      if (this.spentOnGuests <= GUESTS_SHARE * spent) forager.follow(steps);
      this.spentOnGuests += play.spent - spent;
    }
    forager.run();
    const champion = stepsOf(forager.archive.favourite.item.trail);
    const isOver = Boolean(this.errand.isOfPhase) && (gleaner.hasPassed || forager.archive.barren > PHASE_PATIENCE);
    return { ...gleaner.take(), isOver, champion, suspects: this.suspects, guideProblem: this.advice?.problem };
  }

  release(): void {
    this.forager?.release();
  }

  private start(): Forager<TrailMoment> | undefined {
    const { play, coverage, errand } = this;
    play.lastTick = play.session.ticks + errand.longestLine;
    if (!play.follow(errand.steps) || play.session.error) return undefined;
    coverage.takeNews();
    this.gleaner.hasPassed = false;
    const forager = new Forager(play, new StateReader(play.session, this.rules, errand.seesAll), this.chance, {
      guide: this.advice,
      coverage,
      onRecord: () => play.catchUpDrawing(),
      onStuck: (hash) => this.suspect(hash),
    });
    if (errand.studied) forager.study(errand.studied);
    return forager;
  }

  private suspect(hash: number): void {
    const { suspects, errand, play } = this;
    if (suspects.length < MOST_SUSPECTS && suspects.every((other) => other.hash !== hash))
      suspects.push({ origin: errand.origin, hash, steps: stepsOf(play.trail) });
  }
}
