import { expose } from "comlink";

/** What a worker posts once it holds the lock that it keeps for life. */
export interface LifeLock {
  readonly lifeLock: string;
}

/** The worker's side of a `RemoteWorker`: answers its calls with `api`. */
export function serve(api: unknown): void {
  // A worker's end sends no event. Its lock comes free instead. Pages served over plain HTTP have no locks.
  const lifeLock = `worker-${Math.random()}`;
  void navigator.locks?.request(lifeLock, () => {
    self.postMessage({ lifeLock } satisfies LifeLock);
    return new Promise(() => {});
  });
  expose(api);
}
