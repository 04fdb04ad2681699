export { openReplay, runAsReplay } from "./replays.ts";
export { useMachine } from "./store.ts";
export { setTunable } from "./tunables.ts";

/** Writes a number as a tunable's default in the source, as one step of the editor's undo. */
export async function writeTunable(name: string, value: number): Promise<void> {
  await (await import("./write-tunable.ts")).writeTunable(name, value);
}
