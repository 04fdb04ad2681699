import { ask } from "../../machine/client.ts";
import { clock } from "../../machine/store.ts";
import { RemoteWorker, WorkerLost } from "../../workers/remote-worker.ts";
import type { FitFollower } from "./fit-follower.ts";
import { useFit } from "./fit-store.ts";

const REST_MS = 1000;
/** While it catches up it still rests, to leave a small computer's cores to the game. */
const SHORT_REST_MS = 150;

function startWorker(): RemoteWorker<FitFollower> {
  const worker = new Worker(new URL("./fit.worker.ts", import.meta.url), { type: "module", name: "meter" });
  return new RemoteWorker(worker, { title: "The meter's worker" });
}

/** Keeps the meter's reading up with the run, until the function that it gives is called. */
export function startMeasuring(): () => void {
  let worker: RemoteWorker<FitFollower> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isStale = true;
  let isStopped = false;

  const measure = async (): Promise<void> => {
    const afresh = !worker?.isAlive;
    const follower = worker?.isAlive ? worker : startWorker();
    worker = follower;
    isStale = false;
    const input = await ask((host) => host.runInput(afresh));
    if (!input.start && input.ticks.length === 0 && !useFit.getState().reading?.behind) return;
    useFit.setState({ reading: await follower.call((api) => api.follow(input)) });
  };

  const poll = async (): Promise<void> => {
    try {
      if (isStale || useFit.getState().reading?.behind) await measure();
    } catch (error) {
      // The worker has missed input that is not sent twice, so the next change starts a new worker.
      worker?.stop();
      useFit.setState({ reading: undefined });
      if (!(error instanceof WorkerLost)) reportError(error);
    }
    if (!isStopped) timer = setTimeout(poll, useFit.getState().reading?.behind ? SHORT_REST_MS : REST_MS);
  };

  const unsubscribe = clock.subscribe(() => {
    isStale = true;
  });
  void poll();
  return () => {
    isStopped = true;
    unsubscribe();
    clearTimeout(timer);
    worker?.stop();
  };
}
