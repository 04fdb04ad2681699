import type { CartFiles } from "@amberdeck/emulator/cart";
import { changedPaths } from "../project/home.ts";
import { currentProject, onProjectChange, type Project } from "../project/index.ts";
import { isRuleFile } from "../project/rules.ts";
import { toast, toastError } from "../widgets/index.ts";
import { act, ask, busyWith } from "./client.ts";
import { type Entry, subjectOf, WHOLE_CART } from "./entry.ts";
import { clearLog } from "./log.ts";
import { forgetInput } from "./presses.ts";
import type { FileChanges } from "./protocol.ts";
import { clock, useMachine } from "./store.ts";
import { loadDeck } from "./stored-deck.ts";

const DEBOUNCE_MS = 200;

let sent: CartFiles = new Map();
let debounce: number | undefined;
let opened: () => void;
const firstProject = new Promise<void>((resolve) => {
  opened = resolve;
});

function changesFrom(before: CartFiles, { files }: Project): FileChanges {
  const paths = changedPaths(before, files).filter(isRuleFile);
  return new Map(paths.map((path) => [path, files.get(path) ?? null]));
}

function takeChanges(): FileChanges {
  clearTimeout(debounce);
  const project = currentProject();
  const changes = changesFrom(sent, project);
  sent = project.files;
  return changes;
}

/** If an edit has taken away what was picked, the deck plays the whole cart and the picker says so. */
async function unpickIfGone(picked: Entry, started: Entry): Promise<void> {
  const { entry, error, refusal, outline } = useMachine.getState();
  const subject = subjectOf(picked);
  if (entry !== picked || refusal || subject === WHOLE_CART) return;
  // The deck passes over a missing scenario or surface by itself. A mission is started by a line of Lisp, which fails.
  const lacksMission = error?.file === "<init>" && !outline.missions.includes(subject.name);
  // A cart that does not load may have it again once it is mended.
  if (!lacksMission && (error || subjectOf(started) !== WHOLE_CART)) return;
  toast(`The whole cart is played, since it no longer has ${subject.name}.`);
  useMachine.setState({ entry: {} });
  if (lacksMission) await restart();
}

/** Loads the project's cart anew, on the stored deck. */
export async function restart(): Promise<void> {
  const changes = takeChanges();
  const cartKey = currentProject().deckKey;
  let picked: Entry = {};
  const { input } = await act(async (host) => {
    const { seed, entry, moved, breakpoints, bot } = useMachine.getState();
    picked = entry;
    await host.setBreakpoints(breakpoints);
    const setup = { seed, ...entry, tunables: [...moved], deck: await loadDeck(), cartKey };
    const update = await host.start(changes, setup, bot);
    clearLog();
    forgetInput();
    useMachine.setState({ replay: null, selection: null, untaken: new Map(), storing: {} });
    return update;
  });
  if (input?.setup) await unpickIfGone(picked, input.setup);
}

/** Starts again in a worker that knows nothing. */
export function restartAfresh(): Promise<void> {
  sent = new Map();
  return restart();
}

async function reload(): Promise<void> {
  const changes = takeChanges();
  if (changes.size === 0) return;
  const start = performance.now();
  await act((host) => host.reload(changes, useMachine.getState().breakpoints));
  performance.clearMeasures("hot-reload");
  performance.measure("hot-reload", { start });
}

/** Makes a call right behind the open project's latest edit, so that nothing which the user does next comes between. */
export async function afterEdits<T>(call: () => Promise<T>): Promise<T> {
  await firstProject;
  return (await Promise.all([reload(), call()]))[1];
}

/** Settles when the deck has the open project's latest edit, or has refused it. */
export function upToDate(): Promise<void> {
  return afterEdits(() => ask(async () => {}));
}

export async function restartAndReplay(): Promise<void> {
  const replay = (): Promise<unknown> =>
    act(async (host) => {
      const update = await host.replayAgain();
      clearLog();
      return update;
    });
  await busyWith(`Replaying ${clock.getState().tick} ticks`, afterEdits(replay));
}

/** Keeps the deck on the open project. `onOpen` has ended before another project starts. */
export function followProject(onOpen: (project: Project) => Promise<void>): void {
  onProjectChange((project, before) => {
    if (project.id !== before?.id) {
      ask(async () => {
        useMachine.setState({ moved: new Map(), untaken: new Map(), bot: null });
        await onOpen(project);
      }).catch(toastError);
      restart().catch(toastError);
      opened();
    } else if (changesFrom(before.files, project).size > 0) {
      clearTimeout(debounce);
      debounce = window.setTimeout(() => reload().catch(toastError), DEBOUNCE_MS);
    }
  });
}
