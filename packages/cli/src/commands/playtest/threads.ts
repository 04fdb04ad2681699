import type { Cart } from "@amberdeck/emulator/cart";
import { GameTable, type Table } from "@amberdeck/lab/playtest";
import { withThreads } from "../../playing/threads.ts";

/** Runs `work` with a table on each of `count` threads. One alone is on this thread. */
export function withTables<T>(cart: Cart, count: number, work: (tables: readonly Table[]) => Promise<T>): Promise<T> {
  return count === 1 ? work([new GameTable(cart)]) : withThreads<GameTable, T>("table.thread.js", cart, count, work);
}
