import type { Gleanings } from "./jobs.ts";
import { type Footprints, type Playthrough, stepsOf } from "./playthrough.ts";
import type { Target } from "./targets.ts";

const MOST_TARGETS = 2000;
const MOST_ENDINGS = 16;

function isShorter(one: Footprints | undefined, other: Footprints | undefined): boolean {
  return ((one?.inputs ?? 0) - (other?.inputs ?? 0) || (one?.ticks ?? 0) - (other?.ticks ?? 0)) < 0;
}

/** Listens to a playthrough for one job, and keeps the shortest trail to each target and to each kind of ending. */
export class Gleaner {
  private readonly leads = new Map<string, { target: Target; trail: Footprints | undefined }>();
  private readonly endings = new Map<string, Footprints | undefined>();

  /** It ends the playthrough's budget once it has seen all that is `wanted`. */
  constructor(
    private readonly play: Playthrough,
    private readonly origin: number,
    private readonly wanted: readonly string[],
  ) {
    for (const target of play.shownAtOrigin) this.leads.set(target.key, { target, trail: undefined });
    play.onShown = () => this.listen();
  }

  gleanings(): Omit<Gleanings, "forms"> {
    const { origin, play } = this;
    return {
      ticks: play.spent,
      leads: [...this.leads.values()].map(({ target, trail }) => ({ target, origin, steps: stepsOf(trail) })),
      endings: [...this.endings].map(([key, trail]) => ({ key, origin, steps: stepsOf(trail) })),
    };
  }

  private listen(): void {
    const { play, leads, endings, wanted } = this;
    const { trail, shown } = play;
    for (const target of shown) {
      const known = leads.get(target.key);
      if (known ? isShorter(trail, known.trail) : leads.size < MOST_TARGETS) leads.set(target.key, { target, trail });
    }
    if (play.hasEnded && !play.session.error) {
      const key = shown.flatMap((target) => (target.kind === "reached" ? target.name : [])).join(" ");
      if (endings.has(key) ? isShorter(trail, endings.get(key)) : endings.size < MOST_ENDINGS) endings.set(key, trail);
    }
    if (wanted.length > 0 && wanted.every((key) => leads.has(key))) play.budget = play.spent;
  }
}
