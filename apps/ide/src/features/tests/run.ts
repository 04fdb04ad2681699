import type { CartFiles } from "@amberdeck/emulator/cart";
import { replayPaths } from "@amberdeck/emulator/suite";
import { currentProject, onProjectChange, wholeProject } from "../../project/index.ts";
import { toastError } from "../../widgets/index.ts";
import { RemoteWorker } from "../../workers/remote-worker.ts";
import { isStale, type Tested, useTests } from "./results.ts";
import type { Suite } from "./suite.worker.ts";

const WATCH_DELAY_MS = 600;

let worker: RemoteWorker<typeof Suite> | undefined;
let latestRun: Promise<void> | undefined;
let watchTimer: ReturnType<typeof setTimeout> | undefined;

export function stopTests(): void {
  worker?.stop();
  worker = undefined;
  useTests.setState({ queue: [] });
}

async function runQueue(queue: readonly string[], files: CartFiles): Promise<void> {
  const own = new RemoteWorker<typeof Suite>(
    new Worker(new URL("./suite.worker.ts", import.meta.url), { type: "module", name: "tests" }),
    { title: "The tests' worker" },
  );
  worker = own;
  useTests.setState({ queue });
  try {
    const suite = await own.call((RemoteSuite) => new RemoteSuite(files));
    for (const path of queue) {
      const tested = { ...(await own.call(() => suite.test(path))), files };
      if (worker !== own) return;
      useTests.setState((tests) => ({
        results: new Map(tests.results).set(path, tested),
        queue: tests.queue.slice(1),
      }));
    }
  } catch (error) {
    // A run that was stopped, or that a later one took over, has not failed.
    if (worker === own) throw error;
  } finally {
    if (worker === own) stopTests();
  }
}

/**
 * Runs these replays, or all, together with any that a run under way has yet to finish. It settles when they have
 * run, even if a later call takes them over, or when the tests are stopped.
 */
export async function runTests(paths?: readonly string[]): Promise<void> {
  const { id, files } = await wholeProject();
  if (id !== currentProject().id) return;
  const waiting = useTests.getState().queue;
  const queue = replayPaths(files).filter((path) => !paths || paths.includes(path) || waiting.includes(path));
  stopTests();
  if (queue.length > 0) latestRun = runQueue(queue, files);
  while (worker) await latestRun;
}

function isDue(path: string): boolean {
  const tested = useTests.getState().results.get(path);
  return !tested || isStale(tested, currentProject().files);
}

function runStale(): Promise<void> {
  return runTests(replayPaths(currentProject().files).filter(isDue));
}

export async function setWatching(watching: boolean): Promise<void> {
  useTests.setState({ watching });
  if (watching) await runStale();
}

/** Every result that is true of the cart as it is now, once those of these replays that were stale have run again. */
export async function freshResults(paths: readonly string[]): Promise<Tested[]> {
  const due = paths.filter(isDue);
  if (due.length > 0) await runTests(due);
  return [...useTests.getState().results.values()].filter(({ path }) => !isDue(path));
}

onProjectChange((project, before) => {
  clearTimeout(watchTimer);
  if (project.id !== before?.id) {
    stopTests();
    useTests.setState({ results: new Map() });
  }
  if (useTests.getState().watching) watchTimer = setTimeout(() => runStale().catch(toastError), WATCH_DELAY_MS);
});
