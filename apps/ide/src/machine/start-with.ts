import { entryOf, type Subject } from "./entry.ts";
import { focusDisplay } from "./input.ts";
import { restart } from "./loading.ts";
import { type MachineState, useMachine } from "./store.ts";

/** Restarts, and hands the player the keys. A deck that was paused on purpose stays so, for stepping from its first tick. */
export async function startWith(change: Partial<Pick<MachineState, "seed" | "entry">>): Promise<void> {
  useMachine.setState(change);
  focusDisplay();
  await restart();
  useMachine.setState(({ pausedOnPurpose }) => ({ running: !pausedOnPurpose }));
}

/** A scenario with a list of seeds starts on the first. */
export function startSubject(subject: Subject): Promise<void> {
  const entry = entryOf(subject);
  const { outline, seed } = useMachine.getState();
  const scenario = outline.scenarios.find(({ name }) => name === entry.scenario);
  return startWith({ entry, seed: scenario?.seeds.at(0) ?? seed });
}
