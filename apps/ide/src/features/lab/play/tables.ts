import type { CartFiles } from "@amberdeck/emulator/cart";
import { type Remote, wrap } from "comlink";
import { isEdited } from "../rules.ts";
import type { LabTable } from "./table.worker.ts";

const MOST_WORKERS = 8;

export type RemoteTable = Remote<LabTable>;

/** A worker with one state of the cart. */
class TableWorker {
  readonly table: Promise<RemoteTable>;
  /** A worker that has failed never answers, so every wait on it races this. */
  readonly failure: Promise<never>;
  private readonly worker = new Worker(new URL("./table.worker.ts", import.meta.url), { type: "module", name: "lab" });

  constructor(readonly files: CartFiles) {
    this.failure = new Promise((_, reject) => {
      this.worker.onerror = (event): void => {
        event.preventDefault();
        reject(new Error(`A worker of the lab stopped: ${event.message ?? "it could not be loaded"}`));
      };
    });
    this.table = wrap<(files: CartFiles) => RemoteTable>(this.worker)(files);
  }

  stop(): void {
    this.worker.terminate();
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
  try {
    return await Promise.race([
      Promise.all(workers.map(({ table }) => table)).then(work),
      new Promise<never>((_, reject) => signal.addEventListener("abort", () => reject(signal.reason))),
      ...workers.map(({ failure }) => failure),
    ]);
  } finally {
    for (const worker of workers) worker.stop();
  }
}

let side: TableWorker | undefined;
let turn: Promise<unknown> = Promise.resolve();

function closeSideTable(): void {
  side?.stop();
  side = undefined;
}

/** Runs a short job, such as one replay or heat map, on a worker that is kept warm and never waits for the pool. */
export function atSideTable<T>(files: CartFiles, work: (table: RemoteTable) => Promise<T>): Promise<T> {
  const job = turn.then(() => {
    if (side && isEdited(side.files, files)) closeSideTable();
    side ??= new TableWorker(files);
    return Promise.race([side.table.then(work), side.failure]);
  });
  turn = job.catch(closeSideTable);
  return job;
}
