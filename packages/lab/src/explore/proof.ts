import type { Cart } from "@amberdeck/emulator/cart";
import { type Check, ReplayRecorder, readReplay, replaySteps, writeReplay } from "@amberdeck/emulator/replay";
import { inputsIn, type Step, ticksIn } from "@amberdeck/emulator/search";
import { type RunSetup, Session } from "@amberdeck/emulator/session";
import type { Find } from "./find.ts";
import type { Proof } from "./jobs.ts";
import { Judge } from "./judge.ts";
import { joined } from "./played.ts";
import type { Target } from "./targets.ts";

/** Where the lines of a search begin. */
export interface Origin {
  readonly cart: Cart;
  /** As a session gives it. */
  readonly setup: RunSetup;
  readonly opening: readonly Step[];
  readonly finds: readonly Find[];
}

/** What a replay must do. */
export interface Claim {
  /** Lisp for the replay's last checks, given the targets that the last tick showed. Only what holds there is kept. */
  expects?(shown: readonly Target[]): readonly string[];
  /** Is given the session after the last tick, and the targets that this tick showed. */
  holds(session: Session, shown: readonly Target[]): boolean;
}

function replayText(setup: RunSetup, steps: readonly Step[], checks: readonly Check[]): string {
  const recorder = new ReplayRecorder(setup);
  const last = ticksIn(steps);
  let tick = 1;
  let lastActions: Step["actions"] = [];
  for (const { actions, ticks } of steps) {
    if (tick < last) recorder.add({ tick, actions });
    else lastActions = actions;
    tick += ticks;
  }
  recorder.add({ tick: last, actions: lastActions }, checks);
  return writeReplay(recorder.replay());
}

/**
 * Writes steps as a replay, reads it back, and plays it on a new deck as a playtest would, with all its drawing and no
 * snapshots. Gives undefined if it does not then do what is claimed.
 */
export function prove(
  { cart, setup, opening, finds }: Origin,
  steps: readonly Step[],
  claim: Claim,
): Proof | undefined {
  const whole = joined([...opening, ...steps]);
  const text = replayText(setup, whole, []);
  const replay = readReplay("explored.replay", new TextEncoder().encode(text));
  const session = new Session(cart, { ...replay.setup, painting: false });
  const openingTicks = ticksIn(opening);
  const first = session.start();
  const judge = new Judge(session, finds);
  let shown: Target[] = [];
  judge.see(first, shown);
  for (const step of replaySteps(session, replay)) {
    if (step.kind !== "tick") return undefined;
    shown = [];
    if (session.ticks < openingTicks) judge.forget();
    judge.see(session.tick(step.actions), shown);
  }
  if (!claim.holds(session, shown)) return undefined;
  const checks = (claim.expects?.(shown) ?? []).flatMap((code): Check[] => {
    const seen = session.peek(code, (value) => value !== null);
    return !seen.error && seen.value ? [{ kind: "expect", code }] : [];
  });
  return { replay: replayText(setup, whole, checks), steps, inputs: inputsIn(steps), tick: session.ticks };
}
