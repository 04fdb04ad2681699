import type { CartFiles } from "@amberdeck/emulator/cart";
import { CartWorker } from "../../workers/pool.ts";
import type { CartScout } from "./search.worker.ts";

export function startScout(files: CartFiles): CartWorker<CartScout> {
  const worker = new Worker(new URL("./search.worker.ts", import.meta.url), { type: "module", name: "search" });
  return new CartWorker(worker, "A worker of the search", files);
}
