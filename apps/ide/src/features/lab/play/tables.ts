import type { CartFiles } from "@amberdeck/emulator/cart";
import type { ProxyMarked, Remote } from "comlink";
import pLimit from "p-limit";
import { isEdited } from "../../../project/rules.ts";
import { RemoteWorker } from "../../../workers/remote-worker.ts";
import type { LabTable } from "./table.worker.ts";

const MOST_WORKERS = 8;

export type RemoteTable = Remote<LabTable>;

/** A worker with one state of the cart. */
class TableWorker {
  private readonly worker = new RemoteWorker<(files: CartFiles) => LabTable & ProxyMarked>(
    new Worker(new URL("./table.worker.ts", import.meta.url), { type: "module", name: "lab" }),
    { title: "A worker of the lab" },
  );
  readonly table: Promise<RemoteTable>;

  constructor(readonly files: CartFiles) {
    this.table = this.worker.call((open) => open(files));
  }

  /** Fails as soon as the worker ends, whatever `work` is waiting for. */
  during<T>(work: Promise<T>): Promise<T> {
    return this.worker.call(() => work);
  }

  stop(): void {
    this.worker.stop();
  }
}

/** Runs `work` on a pool that leaves a core for the page. An abort ends it at once, even in the middle of a game. */
export async function withPool<T>(
  files: CartFiles,
  signal: AbortSignal,
  work: (tables: RemoteTable[]) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted();
  const size = Math.min(MOST_WORKERS, Math.max(2, navigator.hardwareConcurrency - 1));
  const workers = Array.from({ length: size }, () => new TableWorker(files));
  const stop = (): void => {
    for (const worker of workers) worker.stop();
  };
  signal.addEventListener("abort", stop);
  const working = Promise.all(workers.map(({ table }) => table)).then(work);
  return Promise.race(workers.map((worker) => worker.during(working))).finally(stop);
}

let side: TableWorker | undefined;
const inTurn = pLimit(1);

function closeSideTable(): void {
  side?.stop();
  side = undefined;
}

/** Runs a short job, such as one replay or heat map, on a worker that is kept warm and never waits for the pool. */
export function atSideTable<T>(files: CartFiles, work: (table: RemoteTable) => Promise<T>): Promise<T> {
  return inTurn(async () => {
    if (side && isEdited(side.files, files)) closeSideTable();
    side ??= new TableWorker(files);
    try {
      return await side.during(side.table.then(work));
    } catch (error) {
      closeSideTable();
      throw error;
    }
  });
}
