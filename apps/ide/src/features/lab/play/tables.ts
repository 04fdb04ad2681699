import type { CartFiles } from "@amberdeck/emulator/cart";
import type { Remote } from "comlink";
import pLimit from "p-limit";
import { isEdited } from "../../../project/rules.ts";
import { CartWorker, withWorkers } from "../../../workers/pool.ts";
import type { LabTable } from "./table.worker.ts";

const MOST_WORKERS = 8;

export type RemoteTable = Remote<LabTable>;

function startTable(files: CartFiles): CartWorker<LabTable> {
  const worker = new Worker(new URL("./table.worker.ts", import.meta.url), { type: "module", name: "lab" });
  return new CartWorker(worker, "A worker of the lab", files);
}

/** Runs `work` on a pool that leaves a core for the page. An abort ends it at once, even in the middle of a game. */
export function withPool<T>(
  files: CartFiles,
  signal: AbortSignal,
  work: (tables: RemoteTable[]) => Promise<T>,
): Promise<T> {
  const size = Math.min(MOST_WORKERS, Math.max(2, navigator.hardwareConcurrency - 1));
  return withWorkers(size, () => startTable(files), work, signal);
}

let side: CartWorker<LabTable> | undefined;
const inTurn = pLimit(1);

function closeSideTable(): void {
  side?.stop();
  side = undefined;
}

/** Runs a short job, such as one replay or heat map, on a worker that is kept warm and never waits for the pool. */
export function atSideTable<T>(files: CartFiles, work: (table: RemoteTable) => Promise<T>): Promise<T> {
  return inTurn(async () => {
    if (side && isEdited(side.files, files)) closeSideTable();
    side ??= startTable(files);
    try {
      return await side.during(side.opened.then(work));
    } catch (error) {
      closeSideTable();
      throw error;
    }
  });
}
