import { Turns } from "@amberdeck/runtime/browser";
import { Connection, type RemoteMachine } from "./connection.ts";
import { log } from "./log.ts";
import { output } from "./output.ts";
import type { Update } from "./protocol.ts";
import { clock, useMachine } from "./store.ts";
import { saveDeck } from "./stored-deck.ts";

/** Work that ends sooner than this is not worth a word. */
const BUSY_AFTER_MS = 200;

const turns = new Turns();
let connection: Connection;

export function connect(onLost: (cause: string) => void): void {
  connection = new Connection(onLost);
}

/** Ends the worker, as if it had crashed. */
export function abandon(cause: string): void {
  connection.end(cause);
}

/** Asks the worker something that changes nothing. Calls go one at a time, in the order made. */
export function ask<T>(question: (machine: RemoteMachine) => Promise<T>): Promise<T> {
  return turns.take(() => connection.call(question));
}

/** Makes a call that may move the deck, and shows what came of it. */
export function act<T extends Update>(call: (machine: RemoteMachine) => Promise<T>): Promise<T> {
  return ask(async (machine) => {
    const update = await call(machine);
    const { status, deck } = update;
    output(update);
    log(update.log);
    clock.setState(update.clock, true);
    if (Object.keys(status).length > 0) useMachine.setState("stop" in status ? { ...status, frame: 0 } : status);
    if (deck) await saveDeck(deck);
    return update;
  });
}

/** Says what the deck is doing, if it takes long. */
export async function busyWith<T>(doing: string, work: Promise<T>): Promise<T> {
  const timer = setTimeout(() => useMachine.setState({ busy: doing }), BUSY_AFTER_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    if (useMachine.getState().busy === doing) useMachine.setState({ busy: null });
  }
}
