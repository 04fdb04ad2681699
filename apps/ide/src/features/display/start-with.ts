import { focusDisplay } from "../../machine/input.ts";
import { restart } from "../../machine/loading.ts";
import { type MachineState, useMachine } from "../../machine/store.ts";

/** Restarts, and hands the player the keys. A deck that was paused on purpose stays so, for stepping from its first tick. */
export async function startWith(change: Partial<Pick<MachineState, "seed" | "entry">>): Promise<void> {
  useMachine.setState(change);
  focusDisplay();
  await restart();
  useMachine.setState(({ pausedOnPurpose }) => ({ running: !pausedOnPurpose }));
}
