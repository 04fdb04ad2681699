import type { Scout } from "./scout.ts";

/** A `Scout`, here or in another thread. */
export type RemoteScout = {
  [K in keyof Scout]: (...args: Parameters<Scout[K]>) => ReturnType<Scout[K]> | Promise<ReturnType<Scout[K]>>;
};

interface Task {
  /** The only scout that can do it, if any other cannot. */
  readonly scout: RemoteScout | undefined;
  start(scout: RemoteScout): Promise<void>;
}

/** Hands work to the scouts as they come free, oldest first. */
export class Crew {
  private readonly free: Set<RemoteScout>;
  private readonly tasks: Task[] = [];
  /** The result that somebody is waiting for. */
  private awaited: Promise<unknown> | undefined;

  constructor(private readonly scouts: readonly RemoteScout[]) {
    this.free = new Set(scouts);
  }

  /**
   * Queues work. None starts until somebody waits for a result. All work for one `post` is done by one scout, in order.
   * Work for none goes to any scout, before the rest.
   */
  order<T>(work: (scout: RemoteScout) => T | Promise<T>, post?: number): Promise<T> {
    const result: Promise<T> = new Promise<T>((resolve, reject) => {
      const start = async (scout: RemoteScout): Promise<void> => {
        try {
          resolve(await work(scout));
        } catch (error) {
          reject(error);
        }
        this.free.add(scout);
        // Whoever waits for this result may have more urgent work for the scout, or none at all.
        if (this.awaited === result) this.awaited = undefined;
        else this.dispatch();
      };
      if (post === undefined) this.tasks.unshift({ start, scout: undefined });
      else this.tasks.push({ start, scout: this.scouts[post % this.scouts.length] });
    });
    // A failure is told to whoever waits for the result, and nobody does for work that was begun in vain.
    result.catch(() => {});
    return result;
  }

  /** Keeps the scouts busy until this result is in. */
  async result<T>(ordered: Promise<T>): Promise<T> {
    this.awaited = ordered;
    this.dispatch();
    try {
      return await ordered;
    } finally {
      this.awaited = undefined;
    }
  }

  dismiss(): void {
    this.tasks.length = 0;
  }

  private dispatch(): void {
    for (const scout of [...this.free]) {
      const at = this.tasks.findIndex((task) => (task.scout ?? scout) === scout);
      if (at < 0) continue;
      this.free.delete(scout);
      void this.tasks.splice(at, 1)[0].start(scout);
    }
  }
}
