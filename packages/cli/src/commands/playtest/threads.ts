import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Cart } from "@amberdeck/emulator/cart";
import { GameTable, type Table } from "@amberdeck/lab/playtest";
import { wrap } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter";
import { shippedPath } from "../../disk/shipped.ts";

/** Runs `work` with a table on each of `count` threads. One alone is on this thread. */
export async function withTables<T>(
  cart: Cart,
  count: number,
  work: (tables: readonly Table[]) => Promise<T>,
): Promise<T> {
  if (count === 1) return work([new GameTable(cart)]);
  const threads = Array.from({ length: count }, () => new Worker(shippedPath("table.thread.js"), { workerData: cart }));
  // A thread that dies never answers, so its error has to end the wait.
  const deaths = threads.map(async (thread): Promise<never> => {
    throw (await once(thread, "error"))[0];
  });
  try {
    return await Promise.race([work(threads.map((thread) => wrap<GameTable>(nodeEndpoint(thread)))), ...deaths]);
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}
