import { CONTENT_HEIGHT, CONTENT_WIDTH } from "@amberdeck/runtime/display";
import type { CartKey } from "@amberdeck/runtime/input";
import type { Action, Session } from "../session/index.ts";
import type { Chance } from "./chance.ts";
import { readsOf } from "./insides.ts";
import { controlKeys, type Grip, gripActions, MOMENT_TICKS, type Move, type Step } from "./moves.ts";

/** The longest that a run leaves the controls as they are, in ticks. */
const TEMPOS = { lively: [4, 8, 16, 16, 32], calm: [12, 32, 64, 64] };
/** How much a run likes a control. Some runs work one all the time, and others never touch it. */
const LIKINGS = [0.03, 1, 1, 3];
/** In pixels. */
const POINTER_JUMPS = [8, 40, 160];
const POINTER_SPEEDS = [3, 10, 30];

export type Temper = keyof typeof TEMPOS;

/** How a run uses the trackpoint: not at all, by a jump at each change of the controls, or by a push in every tick. */
type Pointing = "none" | "jumps" | "pushes";

/** Makes up moves for an experience. All are equally long, and controls stay held from one to the next. */
export class Controller {
  private readonly pointerReads: number;
  private readonly likings = new Map<CartKey, number>();
  private tempo = 1;
  private pointing: Pointing | undefined;
  /** The ticks until it next changes the controls, and what it does in each of them. */
  private holding = 0;
  private meanwhile: readonly Action[] = [];

  constructor(
    private readonly session: Session,
    private readonly chance: Chance,
    private readonly temper: Temper,
  ) {
    this.pointerReads = readsOf(session).pointer;
  }

  beginRun(): void {
    const { chance } = this;
    this.likings.clear();
    this.tempo = chance.pick(TEMPOS[this.temper]);
    this.pointing = undefined;
    this.meanwhile = [];
    // The controls that led to a state worth keeping may well lead further.
    this.holding = chance.odds(0.4) ? 1 + chance.below(this.tempo) : 0;
  }

  next(): Move {
    const steps: Step[] = [];
    for (let left = MOMENT_TICKS; left > 0; ) {
      const actions = this.holding > 0 ? this.meanwhile : this.change();
      const ticks = this.meanwhile.length > 0 ? 1 : Math.min(left, this.holding);
      steps.push({ actions, ticks });
      this.holding -= ticks;
      left -= ticks;
    }
    return steps;
  }

  private liking(key: CartKey): number {
    const liking = this.likings.get(key) ?? this.chance.pick(LIKINGS);
    this.likings.set(key, liking);
    return liking;
  }

  /** Works one control and leaves the others as they are, or else takes hold of a few anew. */
  private change(): Action[] {
    const { session, chance } = this;
    const keys = controlKeys(session);
    const likings = keys.map((key) => this.liking(key));
    const worked = chance.odds(0.5) ? chance.weighted(likings) : undefined;
    const grips = keys.map((key, i): Grip => {
      const isDown = session.isKeyDown(key);
      if (worked !== undefined && i !== worked) return isDown ? "hold" : "free";
      if (i === worked && isDown) return chance.odds(0.7) ? "free" : "press";
      if (i !== worked && !chance.odds(Math.min(0.45, 1.2 / keys.length) * Math.min(1.8, likings[i]))) return "free";
      return chance.odds(0.2) ? "tap" : "hold";
    });
    this.holding = 1 + chance.below(this.tempo);
    return [...this.point(keys.length), ...gripActions(session, keys, grips)];
  }

  /** A game with few controls is more likely to need the trackpoint. */
  private point(controls: number): Action[] {
    const { session, chance } = this;
    if (readsOf(session).pointer === this.pointerReads) return [];
    this.pointing ??= chance.odds(controls < 2 ? 0.9 : controls < 4 ? 0.4 : 0.15)
      ? chance.pick(["jumps", "jumps", "jumps", "pushes"])
      : "none";
    if (this.pointing === "none") return [];
    const reach = chance.pick(this.pointing === "jumps" ? POINTER_JUMPS : POINTER_SPEEDS);
    const along = (): number => chance.below(2 * reach + 1) - reach;
    if (this.pointing === "pushes") {
      this.meanwhile = [{ kind: "point", dx: along(), dy: along() }];
      return [...this.meanwhile];
    }
    if (chance.odds(0.5)) return [{ kind: "point", dx: along(), dy: along() }];
    const { pointerX, pointerY } = session.deck.router.top;
    return [{ kind: "point", dx: chance.below(CONTENT_WIDTH) - pointerX, dy: chance.below(CONTENT_HEIGHT) - pointerY }];
  }
}
