import type { FilePlace } from "../cart/index.ts";
import type { Action, Session } from "../session/index.ts";
import { evidence, holds } from "./expect.ts";
import type { Replay, ReplayLine } from "./replay.ts";

interface ReplayFailure {
  readonly kind: "failure";
  /** It starts with the tick. */
  readonly message: string;
  readonly tick: number;
  readonly place: FilePlace | undefined;
}

/** What the host must do next: run a tick with these actions, compare the frame with a shot, or note a failure. */
export type ReplayStep =
  | { readonly kind: "tick"; readonly actions: readonly Action[] }
  | { readonly kind: "shot"; readonly name: string; readonly place: FilePlace | undefined }
  | ReplayFailure;

function failure(session: Session, message: string, place: FilePlace | undefined): ReplayFailure {
  return { kind: "failure", message: `at tick ${session.ticks}, ${message}`, tick: session.ticks, place };
}

const IDLE: ReplayStep = { kind: "tick", actions: [] };

/** Runs up to and through a line's tick. Gives why it could not, if it could not. */
function* reach(session: Session, { when, actions }: ReplayLine): Generator<ReplayStep, string | undefined> {
  let target: number;
  if (when.kind === "until") {
    for (let waited = 0; !session.error; waited++) {
      const verdict = holds(session, when.code);
      if (verdict === true) break;
      if (verdict !== false) return verdict;
      if (waited === when.ticks)
        return `${when.code} is still false after ${waited} ticks${evidence(session, when.code)}`;
      yield IDLE;
    }
    target = session.ticks + (actions.length > 0 ? 1 : 0);
  } else {
    target = when.kind === "at" ? when.tick : session.ticks + when.ticks;
  }
  if (target < session.ticks + (actions.length > 0 ? 1 : 0)) return `it is too late for this line's tick ${target}`;
  const refusal = actions.map((action) => session.refusal(action)).find(Boolean);
  if (refusal) return refusal;
  while (session.ticks < target && !session.error)
    yield session.ticks + 1 === target ? { kind: "tick", actions } : IDLE;
  return undefined;
}

/**
 * Walks a replay over a session that was started with its `setup`. The host runs each `tick` step before it asks for
 * the next. A failed `expect` lets the replay go on; it ends early when the cart has an error, which is then
 * `session.error`, or when a line cannot be reached.
 */
export function* replaySteps(session: Session, replay: Replay): Generator<ReplayStep, void> {
  for (const line of replay.lines) {
    if (session.error) return;
    const problem = yield* reach(session, line);
    if (problem) yield failure(session, problem, line.place);
    if (problem || session.error) return;
    for (const check of line.checks) {
      if (check.kind === "shot") {
        yield { kind: "shot", name: check.name, place: check.place };
        continue;
      }
      const verdict = holds(session, check.code);
      if (verdict !== true)
        yield failure(session, verdict || `expected ${check.code}${evidence(session, check.code)}`, check.place);
    }
  }
}
