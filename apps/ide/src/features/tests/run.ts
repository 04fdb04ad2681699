import { replayPaths, type ShotResult } from "@amberdeck/emulator/suite";
import { wrap } from "comlink";
import { currentProject, onProjectChange, wholeProject, writeFile } from "../../project/index.ts";
import { toastError } from "../../widgets/index.ts";
import { isStale, useTests } from "./results.ts";
import type { Suite } from "./suite.worker.ts";

const WATCH_DELAY_MS = 600;

let worker: Worker | undefined;
let watchTimer: ReturnType<typeof setTimeout> | undefined;

/** A worker that is ended never answers, so the run that waits on it goes no further. */
export function stopTests(): void {
  worker?.terminate();
  worker = undefined;
  useTests.setState({ queue: [] });
}

/** Runs these replays, or all, together with any that a run under way has yet to finish. */
export async function runTests(paths?: readonly string[]): Promise<void> {
  const { id, files } = await wholeProject();
  if (id !== currentProject().id) return;
  const waiting = useTests.getState().queue;
  const queue = replayPaths(files).filter((path) => !paths || paths.includes(path) || waiting.includes(path));
  stopTests();
  if (queue.length === 0) return;
  useTests.setState({ queue });
  const own = new Worker(new URL("./suite.worker.ts", import.meta.url), { type: "module", name: "tests" });
  worker = own;
  own.onerror = (event): void => {
    event.preventDefault();
    stopTests();
    toastError(`The tests stopped: ${event.message ?? "their worker could not be loaded"}`);
  };
  try {
    const suite = await new (wrap<typeof Suite>(own))(files);
    for (const path of queue) {
      const tested = { ...(await suite.test(path)), files };
      if (worker !== own) return;
      useTests.setState((tests) => ({
        results: new Map(tests.results).set(path, tested),
        queue: tests.queue.slice(1),
      }));
    }
  } finally {
    if (worker === own) stopTests();
  }
}

function runStale(): Promise<void> {
  const { files } = currentProject();
  const isDue = (path: string): boolean => {
    const tested = useTests.getState().results.get(path);
    return !tested || isStale(tested, files);
  };
  return runTests(replayPaths(files).filter(isDue));
}

export async function setWatching(watching: boolean): Promise<void> {
  useTests.setState({ watching });
  if (watching) await runStale();
}

/** Makes these shots the goldens, and runs again each replay that uses one. */
export function acceptShots(shots: readonly ShotResult[]): Promise<void> {
  for (const { golden, png } of shots) writeFile(golden, png);
  const uses = (shot: ShotResult): boolean => shots.some(({ golden }) => golden === shot.golden);
  return runTests(
    [...useTests.getState().results.values()].filter((tested) => tested.shots.some(uses)).map(({ path }) => path),
  );
}

onProjectChange((project, before) => {
  clearTimeout(watchTimer);
  if (project.id !== before?.id) {
    stopTests();
    useTests.setState({ results: new Map() });
  }
  if (useTests.getState().watching) watchTimer = setTimeout(() => runStale().catch(toastError), WATCH_DELAY_MS);
});
