import { type Remote, wrap } from "comlink";
import type { Machine } from "./worker/machine.ts";

export type RemoteMachine = Remote<Machine>;

/** The worker ended during a call. */
export class MachineLost extends Error {}

/** One worker's life. */
export class Connection {
  private readonly name = `deck-${Math.random()}`;
  private readonly worker = new Worker(new URL("./worker/main.ts", import.meta.url), {
    type: "module",
    name: this.name,
  });
  private readonly machine = wrap<Machine>(this.worker);
  private readonly pending = new Set<(error: Error) => void>();
  private loss: MachineLost | undefined;

  constructor(private readonly onLost: (cause: string) => void) {
    this.worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.end(event.message ?? "it could not be loaded");
    });
    this.worker.addEventListener("message", ({ data }) => {
      if (data === "locked") void navigator.locks.request(this.name, () => this.end("it ended by itself"));
    });
  }

  call<T>(work: (machine: RemoteMachine) => Promise<T>): Promise<T> {
    if (this.loss) return Promise.reject(this.loss);
    return new Promise((resolve, reject) => {
      this.pending.add(reject);
      work(this.machine)
        .then(resolve, reject)
        .finally(() => this.pending.delete(reject));
    });
  }

  end(cause: string): void {
    if (this.loss) return;
    this.loss = new MachineLost(`The deck's worker stopped: ${cause}.`);
    this.worker.terminate();
    for (const reject of this.pending) reject(this.loss);
    this.onLost(cause);
  }
}
