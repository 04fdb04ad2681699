import type { CartFiles } from "@amberdeck/emulator/cart";
import type { Score } from "@amberdeck/runtime/sound";
import pLimit from "p-limit";
import { changedPaths } from "../../../project/home.ts";
import { RemoteWorker } from "../../../workers/remote-worker.ts";
import type { SoundName } from "../source/definitions.ts";
import type { scoreAfter } from "./score.worker.ts";

let connection: { readonly worker: RemoteWorker<typeof scoreAfter>; sent: CartFiles } | undefined;

function ask(files: CartFiles, played: SoundName): Promise<Score> {
  if (!connection?.worker.isAlive) {
    const thread = new Worker(new URL("./score.worker.ts", import.meta.url), { type: "module", name: "sound" });
    connection = { worker: new RemoteWorker(thread, { title: "The Sound tab's worker" }), sent: new Map() };
  }
  const changes = new Map(changedPaths(connection.sent, files).map((path) => [path, files.get(path) ?? null]));
  connection.sent = files;
  return connection.worker.call((remote) => remote(changes, played));
}

const inTurn = pLimit(1);
const waiting = new Map<string, { readonly files: CartFiles; readonly score: Promise<Score> }>();

/**
 * Gets a score by loading the whole cart, in a worker, since that takes as long as the cart likes. Requests with one
 * `key` that wait together all get the score of the latest files.
 */
export function scoreInCart(key: string, files: CartFiles, played: SoundName): Promise<Score> {
  const load = (): Promise<Score> => {
    const latest = waiting.get(key)?.files ?? files;
    waiting.delete(key);
    return ask(latest, played);
  };
  const score = waiting.get(key)?.score ?? inTurn(load);
  waiting.set(key, { files, score });
  return score;
}
