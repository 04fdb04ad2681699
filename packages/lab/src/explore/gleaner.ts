import type { Tidings } from "./jobs.ts";
import { type Footprints, type Playthrough, stepsOf } from "./playthrough.ts";
import type { Target } from "./targets.ts";

const MOST_TARGETS = 2000;
const MOST_ENDINGS = 16;

/** The shortest trail to something, and whether it has been handed over. */
interface Gleaned {
  readonly trail: Footprints | undefined;
  isTaken: boolean;
}

function isShorter(one: Footprints | undefined, other: Footprints | undefined): boolean {
  return ((one?.inputs ?? 0) - (other?.inputs ?? 0) || (one?.ticks ?? 0) - (other?.ticks ?? 0)) < 0;
}

function takeNew<T extends Gleaned>(gleaned: ReadonlyMap<string, T>): [string, T][] {
  const fresh = [...gleaned].filter(([, { isTaken }]) => !isTaken);
  for (const [, each] of fresh) each.isTaken = true;
  return fresh;
}

/** Listens to a playthrough for one errand, and keeps the shortest trail to each target and to each kind of ending. */
export class Gleaner {
  /** It ends the playthrough's budget once it has seen the targets with all of these keys. */
  wanted: readonly string[] = [];
  private readonly leads = new Map<string, Gleaned & { readonly target: Target }>();
  private readonly endings = new Map<string, Gleaned>();

  constructor(
    private readonly play: Playthrough,
    private readonly origin: number,
  ) {
    for (const target of play.shownAtOrigin) this.leads.set(target.key, { target, trail: undefined, isTaken: false });
    play.onShown = () => this.listen();
  }

  /** What is new or shorter since the last call. */
  take(): Pick<Tidings, "leads" | "endings"> {
    const { origin } = this;
    return {
      leads: takeNew(this.leads).map(([, { target, trail }]) => ({ target, origin, steps: stepsOf(trail) })),
      endings: takeNew(this.endings).map(([key, { trail }]) => ({ key, origin, steps: stepsOf(trail) })),
    };
  }

  private listen(): void {
    const { play, leads, endings, wanted } = this;
    const { trail, shown } = play;
    for (const target of shown) {
      const known = leads.get(target.key);
      if (known ? isShorter(trail, known.trail) : leads.size < MOST_TARGETS)
        leads.set(target.key, { target, trail, isTaken: false });
    }
    if (play.hasEnded && !play.session.error) {
      const key = shown.flatMap((target) => (target.kind === "reached" ? target.name : [])).join(" ");
      const known = endings.get(key);
      if (known ? isShorter(trail, known.trail) : endings.size < MOST_ENDINGS)
        endings.set(key, { trail, isTaken: false });
    }
    if (wanted.length > 0 && wanted.every((key) => leads.has(key))) play.budget = play.spent;
  }
}
