import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Cart } from "@amberdeck/emulator/cart";
import { type Remote, wrap } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter";
import { shippedPath } from "../disk/shipped.ts";

/** Runs `work` with `count` threads, each started from a `*.thread.js` that serves an `Api` for the cart. */
export async function withThreads<Api, T>(
  file: string,
  cart: Cart,
  count: number,
  work: (served: readonly Remote<Api>[]) => Promise<T>,
): Promise<T> {
  const threads = Array.from({ length: count }, () => new Worker(shippedPath(file), { workerData: cart }));
  // A thread that dies never answers, so its error has to end the wait.
  const deaths = threads.map(async (thread): Promise<never> => {
    throw (await once(thread, "error"))[0];
  });
  try {
    return await Promise.race([work(threads.map((thread) => wrap<Api>(nodeEndpoint(thread)))), ...deaths]);
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}
