import { askChoice, toast } from "../widgets/index.ts";
import { act, ask, busyWith } from "./client.ts";
import { controls, focusDisplay } from "./input.ts";
import { restartAndReplay, upToDate } from "./loading.ts";
import { clearLog } from "./log.ts";
import { useMachine } from "./store.ts";
import { pause } from "./transport.ts";

interface Opening {
  /** For messages, and for the timeline to show. */
  readonly name: string;
  /** Where to leave the cursor. Past the end means the end. */
  readonly tick?: number;
  readonly play?: boolean;
}

/** Plays a replay on the open project's code and a copy of deck state, and puts it on the timeline. */
export async function openReplay(text: string | Uint8Array, { name, tick = 0, play = false }: Opening): Promise<void> {
  await upToDate();
  pause();
  const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
  const opened = act(async (machine) => {
    const update = await machine.openReplay(name, bytes, tick);
    clearLog();
    return update;
  });
  const { problem } = await busyWith(`Playing ${name}`, opened);
  controls.forget();
  useMachine.setState({ replay: name, selection: null, untaken: new Map(), running: play });
  focusDisplay();
  if (problem) toast(`${name} ends early: ${problem}`, { kind: "warning" });
}

async function reproduces(): Promise<boolean> {
  await upToDate();
  const checked = act((machine) => machine.reproduces());
  return (await busyWith("Checking the replay", checked)).reproduces;
}

const EDITED =
  "Code or state was edited during this run, and a replay holds only its input, which now plays differently.";

/** Sees to it that the deck shows what a replay of its input will give. False if the author would rather not. */
export async function matchReplay(): Promise<boolean> {
  pause();
  if (await reproduces()) return true;
  if (!(await askChoice({ title: "Replay the run first?", message: EDITED, choices: ["Restart and replay"] })))
    return false;
  await restartAndReplay();
  return true;
}

/** The run up to the cursor, as the text of a replay. */
export async function runAsReplay(): Promise<string> {
  if (!(await reproduces())) toast(EDITED, { kind: "warning" });
  return ask((machine) => machine.replayText([]));
}
