import { RandomStream } from "@amberdeck/cart-lisp/language";
import type { Session } from "../session/index.ts";
import { keyHandlerReadsClock, readsOf } from "./insides.ts";
import { stateKey } from "./state-key.ts";
import { mayWrite } from "./writes.ts";

function paintersOf({ deck }: Session): unknown[] {
  return deck.router.stack.flatMap(({ def }) => [def.onDraw, def.onHud]);
}

/** An animation has the surface drawn again at a time that is in no key, and that drawing changes the game. */
function awaitsTellingRedraw(session: Session): boolean {
  const { router, screen } = session.deck;
  if (session.top.kind === "experience" || !(screen.redrawAsked || Number.isFinite(router.top.view.staleAt)))
    return false;
  if (!mayWrite(paintersOf(session))) return false;
  const redrawn = session.tentatively(() => (session.evaluate("nil").error ? undefined : stateKey(session)));
  return redrawn !== stateKey(session);
}

/** Only a held key can reach a repeating command that comes after another for the same tap. */
function hidesRepeat({ deck }: Session): boolean {
  const taps = deck.router.top.def.commands.filter(({ gesture }) => gesture === "tap");
  return taps.some(({ key, repeats }, i) => repeats && taps.findIndex((other) => other.key === key) < i);
}

/** Watches the moves from one state for any use of what a state's key leaves out, or of what no move does. */
export class BlindSpots {
  /** The game may go on from this state in a way that its moves do not show. */
  matter: boolean;
  /** Its drawing goes by the clock or by dice. That matters only if the drawing could also change the game. */
  drawingVaries = false;
  readonly stop: () => void;
  private readonly painters: readonly unknown[];
  private reads: ReturnType<typeof readsOf>;
  private drawingHasRolled = false;

  /** Make it in the state, and `stop` it after the last move. */
  constructor(private readonly session: Session) {
    const { chassis, input } = session.deck;
    this.matter =
      input.hasWaitingPress || keyHandlerReadsClock(session) || hidesRepeat(session) || awaitsTellingRedraw(session);
    this.painters = paintersOf(session);
    this.reads = readsOf(session);
    // Labels and drawing have dice of their own.
    this.stop = chassis.history.watch((object) => {
      if (!(object instanceof RandomStream)) return false;
      this.matter ||= chassis.activity === "label";
      this.drawingHasRolled ||= chassis.activity === "draw" || chassis.activity === "hud";
      return true;
    });
  }

  /** Call it after each move, in the state that the move has led to. */
  look(): void {
    const { session, reads: before } = this;
    const reads = readsOf(session);
    const varies = this.drawingHasRolled || reads.drawingClock !== before.drawingClock;
    this.matter ||= reads.clock !== before.clock || reads.pointer !== before.pointer;
    this.matter ||= varies && mayWrite([...this.painters, ...paintersOf(session)]);
    this.drawingVaries ||= varies;
    this.drawingHasRolled = false;
    this.reads = reads;
  }
}
