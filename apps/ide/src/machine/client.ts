import type { Remote } from "comlink";
import pLimit from "p-limit";
import { RemoteWorker } from "../workers/remote-worker.ts";
import { noteInput } from "./earlier-runs.ts";
import { log } from "./log.ts";
import { output } from "./output.ts";
import type { Update } from "./protocol.ts";
import { clock, useMachine } from "./store.ts";
import type { DeckHost } from "./worker/deck-host.ts";

/** Work that ends sooner than this is not worth a word. */
const BUSY_AFTER_MS = 200;

export type RemoteDeck = Remote<DeckHost>;

const inTurn = pLimit(1);
let worker: RemoteWorker<DeckHost>;

export function connect(onLost: (cause: string) => void): void {
  const started = new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module", name: "deck" });
  worker = new RemoteWorker(started, { title: "The deck's worker", onLost });
}

/** Ends the worker, as if it had crashed. */
export function abandon(cause: string): void {
  worker.abandon(cause);
}

/** Asks the worker something that changes nothing. Calls go one at a time, in the order made. */
export function ask<T>(question: (host: RemoteDeck) => Promise<T>): Promise<T> {
  return inTurn(() => worker.call(question));
}

/** Makes a call that may move the deck, and shows what came of it. */
export function act<T extends Update>(call: (host: RemoteDeck) => Promise<T>): Promise<T> {
  return ask(async (host) => {
    const update = await call(host);
    const { status, input, storing } = update;
    output(update);
    log(update.log);
    if (input) noteInput(input);
    if (input?.setup) useMachine.setState({ flag: null });
    clock.setState(update.clock, true);
    if (Object.keys(status).length > 0) useMachine.setState("stop" in status ? { ...status, frame: 0 } : status);
    if (storing) useMachine.setState({ storing });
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
