import { Gleaner } from "./gleaner.ts";
import type { Job, SurveyErrand, Tidings } from "./jobs.ts";
import type { Playthrough } from "./playthrough.ts";
import { StateWalk } from "./state-walk.ts";

/** A survey looks for dead ends among its states whenever the number that it has tried has grown by this factor. */
const RECKONING_GROWTH = 1.25;

/** A survey or an inquest, which goes on from one job to the next. */
export class Surveyor {
  private readonly gleaner: Gleaner;
  private walk: StateWalk | undefined;
  private reckonAt = 0;

  constructor(
    private readonly play: Playthrough,
    private readonly errand: SurveyErrand,
  ) {
    this.gleaner = new Gleaner(play, errand.origin);
  }

  advance({ wanted }: Job): Tidings {
    const { play, gleaner, errand } = this;
    const isInquest = errand.kind === "inquest";
    gleaner.wanted = wanted;
    if (!this.walk && play.follow(errand.steps) && !play.session.error) this.walk = new StateWalk(play);
    const { walk } = this;
    if (!walk) return { ...gleaner.take(), isOver: true };
    // Once it is inexact, a survey can never show that it has tried everything.
    const isEnough = (): boolean => (isInquest ? walk.hasWayOut : walk.isInexact);
    const { tried } = walk;
    walk.run(isEnough);
    const isOver = walk.isOver || isEnough() || walk.tried === tried;
    const reckons = isInquest ? isOver && !walk.hasWayOut : isOver || walk.tried >= this.reckonAt;
    if (reckons) this.reckonAt = walk.tried * RECKONING_GROWTH;
    const surveyed = {
      untried: walk.untried / (walk.tried + walk.untried),
      isComplete: walk.isComplete,
      drawingVaries: walk.drawingVaries,
    };
    const deadEnds = reckons ? walk.deadEnds(errand.origin) : [];
    return { ...gleaner.take(), isOver, deadEnds, ...(!isInquest && { surveyed }) };
  }

  release(): void {
    this.walk?.release();
  }
}
