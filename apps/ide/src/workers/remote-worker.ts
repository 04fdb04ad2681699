import { type Remote, wrap } from "comlink";
import type { LifeLock } from "./serve.ts";

/** The worker ended before it answered. */
export class WorkerLost extends Error {}

export interface WorkerOptions {
  /** Begins the message of its loss: "The deck's worker". */
  readonly title: string;
  /** Called once if the worker dies or is abandoned, but not when it is stopped. */
  readonly onLost?: (cause: string) => void;
}

/** One worker's life, from the page's side. Its script calls `serve`. No call waits for ever on a worker that is gone. */
export class RemoteWorker<Api> {
  private readonly api: Remote<Api>;
  private readonly pending = new Set<(loss: WorkerLost) => void>();
  private loss: WorkerLost | undefined;

  /** The caller makes the `Worker`, because the bundler must see `new Worker(new URL(...))` written out. */
  constructor(
    private readonly worker: Worker,
    private readonly options: WorkerOptions,
  ) {
    this.api = wrap<Api>(worker);
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.abandon(event.message ?? "it could not be loaded");
    });
    worker.addEventListener("message", ({ data }: MessageEvent<Partial<LifeLock>>) => {
      if (data.lifeLock) void navigator.locks.request(data.lifeLock, () => this.abandon("it ended by itself"));
    });
  }

  get isAlive(): boolean {
    return this.loss === undefined;
  }

  /** Runs `work`, which may make many calls. It fails with `WorkerLost` as soon as the worker ends. */
  call<T>(work: (api: Remote<Api>) => Promise<T>): Promise<T> {
    if (this.loss) return Promise.reject(this.loss);
    return new Promise((resolve, reject) => {
      this.pending.add(reject);
      work(this.api)
        .then(resolve, reject)
        .finally(() => this.pending.delete(reject));
    });
  }

  /** Ends a worker that is no longer needed, even in the middle of a call. */
  stop(): void {
    if (this.isAlive) this.end("it was no longer needed");
  }

  /** Ends the worker as if it had crashed. */
  abandon(cause: string): void {
    if (!this.isAlive) return;
    this.end(cause);
    this.options.onLost?.(cause);
  }

  private end(cause: string): void {
    this.loss = new WorkerLost(`${this.options.title} stopped: ${cause}.`);
    this.worker.terminate();
    for (const reject of this.pending) reject(this.loss);
  }
}
