import type { Tidings } from "./jobs.ts";
import { type Footprints, type Playthrough, stepsOf } from "./playthrough.ts";
import type { Target } from "./targets.ts";

const MOST_TARGETS = 2000;
/** To endings, and to phases. */
const MOST_ROUTES = 16;

/** The shortest trail to something, and whether it has been handed over. */
interface Gleaned {
  readonly trail: Footprints | undefined;
  isTaken: boolean;
}

function isShorter(one: Footprints | undefined, other: Footprints | undefined): boolean {
  return ((one?.inputs ?? 0) - (other?.inputs ?? 0) || (one?.ticks ?? 0) - (other?.ticks ?? 0)) < 0;
}

function glean(gleaned: Map<string, Gleaned>, key: string, trail: Footprints | undefined): void {
  const known = gleaned.get(key);
  if (known ? isShorter(trail, known.trail) : gleaned.size < MOST_ROUTES) gleaned.set(key, { trail, isTaken: false });
}

function takeNew<T extends Gleaned>(gleaned: ReadonlyMap<string, T>): [string, T][] {
  const fresh = [...gleaned].filter(([, { isTaken }]) => !isTaken);
  for (const [, each] of fresh) each.isTaken = true;
  return fresh;
}

/** Listens to a playthrough for one errand, and keeps the shortest trail to each target, kind of ending and phase. */
export class Gleaner {
  /** It ends the playthrough's budget once it has seen the targets with all of these keys. */
  wanted: readonly string[] = [];
  /** It has seen a game won, or a phase begin. */
  hasPassed = false;
  private readonly leads = new Map<string, Gleaned & { readonly target: Target }>();
  private readonly endings = new Map<string, Gleaned>();
  private readonly phases = new Map<string, Gleaned>();

  constructor(
    private readonly play: Playthrough,
    private readonly origin: number,
  ) {
    for (const target of play.shownAtOrigin) this.leads.set(target.key, { target, trail: undefined, isTaken: false });
    play.onShown = () => this.listen();
  }

  /** What is new or shorter since the last call. */
  take(): Pick<Tidings, "leads" | "endings" | "phases"> {
    const { origin } = this;
    const routeOf = ([key, { trail }]: [string, Gleaned]) => ({ key, origin, steps: stepsOf(trail) });
    return {
      leads: takeNew(this.leads).map(([, { target, trail }]) => ({ target, origin, steps: stepsOf(trail) })),
      endings: takeNew(this.endings).map(routeOf),
      phases: takeNew(this.phases).map(routeOf),
    };
  }

  private listen(): void {
    const { play, leads, endings, phases, wanted } = this;
    const { trail, shown } = play;
    for (const target of shown) {
      const known = leads.get(target.key);
      if (known ? isShorter(trail, known.trail) : leads.size < MOST_TARGETS)
        leads.set(target.key, { target, trail, isTaken: false });
    }
    if (play.hasEnded && !play.session.error) {
      glean(endings, shown.flatMap((target) => (target.kind === "reached" ? target.name : [])).join(" "), trail);
    }
    if (play.newPhase) glean(phases, play.newPhase, trail);
    this.hasPassed ||= Boolean(play.newPhase) || (play.hasEnded && !play.hasLost && !play.session.error);
    if (wanted.length > 0 && wanted.every((key) => leads.has(key))) play.budget = play.spent;
  }
}
