// The session's side of the searching bots. They are large, so a host that wants them hands them in.
import { LispError } from "@amberdeck/cart-lisp/language";
import type { Action } from "./actions.ts";
import type { SearchingBot } from "./bot-names.ts";
import { machineOf, type RunState } from "./run-state.ts";
import type { Session } from "./session.ts";

export interface SearchTurn {
  readonly bot: SearchingBot;
  /** The ticks of look-ahead for each decision; the bot's usual number if undefined. */
  readonly think: number | undefined;
  /** What it gave at its last turn, unless anything but the bot has changed the game since. */
  readonly notes: object | undefined;
}

export interface SearchAnswer {
  /** For the coming tick. */
  readonly actions: readonly Action[];
  /** A value that never changes, since it goes back and forth with snapshots. */
  readonly notes: object;
  /** What its look-ahead used, as a tick's `work` counts it. */
  readonly work: number;
  /** It is meant to play fair, and nothing has hidden the top surface's secrets from it. */
  readonly mayHaveSeen: boolean;
}

/** Plays a searching bot's turn. It may run the session as it likes: all of that is undone. */
export type Searcher = (session: Session, turn: SearchTurn) => SearchAnswer;

/** Runs `work` where no bot plays, nothing is painted, and neither the host nor the debugger hears of anything. */
function unobserved<T>(state: RunState, work: () => T): T {
  const { chassis, processor } = state.rig;
  const { aroundCommit, frame } = chassis;
  const { painting } = frame;
  const { hooks } = processor;
  const { probe } = machineOf(state.deck.main);
  probe.detach();
  chassis.aroundCommit = undefined;
  try {
    return state.rig.session.tentatively(() => {
      state.deck.touch();
      state.bot = null;
      frame.painting = false;
      return processor.withBudget(work);
    });
  } finally {
    frame.painting = painting;
    chassis.skipsDrawing = false;
    chassis.aroundCommit = aroundCommit;
    probe.attach(hooks);
  }
}

/** What a searching bot does in the coming tick. */
export function askSearcher(state: RunState, bot: SearchingBot): readonly Action[] {
  const { rig, think, searchNotes: notes } = state;
  const { searcher } = rig.options;
  if (!searcher) throw new LispError(`the bot ${bot} cannot play here`);
  const answer = unobserved(state, () => searcher(rig.session, { bot, think, notes }));
  state.deck.touch();
  state.searchNotes = Object.freeze(answer.notes);
  rig.lookAheadWork = answer.work;
  const surface = rig.session.top.name;
  if (answer.mayHaveSeen && !state.unguessed.includes(surface))
    state.unguessed = Object.freeze([...state.unguessed, surface]);
  return answer.actions;
}
