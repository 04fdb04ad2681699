import type { CartFiles } from "@amberdeck/emulator/cart";
import type { ProxyMarked, Remote } from "comlink";
import { RemoteWorker } from "./remote-worker.ts";

/** A worker with one state of the cart. Its script serves a function that opens the cart's files as an `Api`. */
export class CartWorker<Api> {
  readonly opened: Promise<Remote<Api>>;
  private readonly worker: RemoteWorker<(files: CartFiles) => ProxyMarked>;

  /** `title` begins the message of its loss. */
  constructor(
    worker: Worker,
    title: string,
    readonly files: CartFiles,
  ) {
    this.worker = new RemoteWorker(worker, { title });
    this.opened = this.worker.call<unknown>((open) => open(files)) as Promise<Remote<Api>>;
  }

  /** Fails as soon as the worker ends, whatever `work` is waiting for. */
  during<T>(work: Promise<T>): Promise<T> {
    return this.worker.call(() => work);
  }

  stop(): void {
    this.worker.stop();
  }
}

/** Runs `work` on new workers, and then ends them. It fails as soon as one is lost, or `signal` is aborted. */
export async function withWorkers<Api, T>(
  count: number,
  start: () => CartWorker<Api>,
  work: (opened: Remote<Api>[]) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  signal?.throwIfAborted();
  const workers = Array.from({ length: count }, start);
  const stop = (): void => {
    signal?.removeEventListener("abort", stop);
    for (const worker of workers) worker.stop();
  };
  signal?.addEventListener("abort", stop);
  const working = Promise.all(workers.map(({ opened }) => opened)).then(work);
  return Promise.race(workers.map((worker) => worker.during(working))).finally(stop);
}
