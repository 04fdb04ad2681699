import type { CartFiles } from "@amberdeck/emulator/cart";
import type { ProxyMarked, Remote } from "comlink";
import { RemoteWorker } from "../../workers/remote-worker.ts";
import type { CartScout } from "./search.worker.ts";

export type CartScouts = readonly Remote<CartScout>[];

/** Runs `work` on new workers that have the cart, and then ends them. It fails as soon as one is lost. */
export async function withScouts<T>(
  files: CartFiles,
  count: number,
  work: (scouts: CartScouts) => Promise<T>,
): Promise<T> {
  const workers = Array.from(
    { length: count },
    () =>
      new RemoteWorker<(files: CartFiles) => CartScout & ProxyMarked>(
        new Worker(new URL("./search.worker.ts", import.meta.url), { type: "module", name: "search" }),
        { title: "A worker of the search" },
      ),
  );
  const working = Promise.all(workers.map((worker) => worker.call((open) => open(files)))).then(work);
  try {
    return await Promise.race(workers.map((worker) => worker.call(() => working)));
  } finally {
    for (const worker of workers) worker.stop();
  }
}
