import type { LiveRun } from "@amberdeck/emulator/live";
import type { Timeline } from "@amberdeck/emulator/timeline";
import type { InputNews, TickInput } from "../protocol.ts";

/** Remembers how much of a run's input the page has been told. */
export class InputFeed {
  private told: { readonly tape: Timeline["tape"]; readonly cuts: number; readonly end: number } | undefined;

  next({ timeline: { tape }, session, wasPlayed, debugger: { holdsTick } }: LiveRun): InputNews | undefined {
    const { told } = this;
    const goesOn = told?.tape === tape && told.cuts === tape.cuts;
    // A bot has not yet chosen its moves for a tick that the debugger holds.
    const end = !wasPlayed ? 0 : holdsTick ? tape.end - 1 : tape.end;
    if (goesOn && end <= told.end) return undefined;
    const ticks: TickInput[] = [];
    for (let tick = goesOn ? told.end + 1 : 1; tick <= end; tick++) {
      const actions = tape.inputOf(tick);
      if (actions.length > 0) ticks.push({ tick, actions });
    }
    this.told = { tape, cuts: tape.cuts, end };
    return { setup: goesOn ? undefined : session.setup, ticks, end };
  }
}
