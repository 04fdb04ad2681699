import type { Scout } from "./scout.ts";

/** A `Scout`, here or in another thread. */
export type RemoteScout = {
  [K in keyof Scout]: (...args: Parameters<Scout[K]>) => ReturnType<Scout[K]> | Promise<ReturnType<Scout[K]>>;
};

interface Order {
  start(scout: RemoteScout): Promise<void>;
}

/** Hands work to whichever scout is free, oldest first. */
export class Crew {
  private readonly free: RemoteScout[];
  private readonly orders: Order[] = [];
  /** The result that somebody is waiting for. */
  private awaited: Promise<unknown> | undefined;

  constructor(scouts: readonly RemoteScout[]) {
    this.free = [...scouts];
  }

  /** Queues work. None starts until somebody waits for a result. */
  order<T>(work: (scout: RemoteScout) => T | Promise<T>, isUrgent = false): Promise<T> {
    const result: Promise<T> = new Promise<T>((resolve, reject) => {
      const start = async (scout: RemoteScout): Promise<void> => {
        try {
          resolve(await work(scout));
        } catch (error) {
          reject(error);
        }
        this.free.unshift(scout);
        // Whoever waits for this result may have more urgent work for the scout, or none at all.
        if (this.awaited === result) this.awaited = undefined;
        else this.dispatch();
      };
      if (isUrgent) this.orders.unshift({ start });
      else this.orders.push({ start });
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
    this.orders.length = 0;
  }

  private dispatch(): void {
    while (this.free.length > 0 && this.orders.length > 0)
      void this.orders.shift()?.start(this.free.shift() as RemoteScout);
  }
}
