import type { Analysis, Diagnostic } from "@amberdeck/cart-lisp/analysis";
import { type Remote, wrap } from "comlink";
import { currentProject } from "../../project/index.ts";
import type { AnalysisService, Question } from "./service.ts";

const ANALYSED = /\.lsp$|^cart\.toml$/i;

interface Connection {
  readonly project: string;
  readonly worker: Worker;
  readonly service: Remote<AnalysisService>;
  /** Settles if the worker dies, or is ended. */
  readonly lost: Promise<undefined>;
  readonly end: () => void;
  sent: ReadonlyMap<string, Uint8Array>;
}

let connection: Connection | undefined;
/** Questions go one at a time, so that those the author has typed past can be dropped unasked. */
let turn: Promise<unknown> = Promise.resolve();

function connect(project: string): Connection {
  const worker = new Worker(new URL("./analysis.worker.ts", import.meta.url), { type: "module" });
  let settle: (nothing: undefined) => void;
  const lost = new Promise<undefined>((resolve) => {
    settle = resolve;
  });
  const end = (): void => {
    worker.terminate();
    if (connection?.worker === worker) connection = undefined;
    settle(undefined);
  };
  worker.addEventListener("error", end);
  return { project, worker, service: wrap(worker), lost, end, sent: new Map() };
}

/** The worker of the open project, told of its files as they are now. One that has died is replaced. */
function current(): Connection {
  const { id, files } = currentProject();
  if (connection?.project !== id) connection?.end();
  connection ??= connect(id);
  const { sent, service } = connection;
  const now = new Map([...files].filter(([path]) => ANALYSED.test(path)));
  const changed = [...new Set([...sent.keys(), ...now.keys()])].filter((path) => sent.get(path) !== now.get(path));
  if (changed.length > 0) void service.change(changed.map((path) => [path, now.get(path)]));
  connection.sent = now;
  return connection;
}

function inTurn<T>(
  work: (service: Remote<AnalysisService>) => Promise<T>,
  isWanted: () => boolean,
): Promise<T | undefined> {
  const answer = turn.then(() => {
    if (!isWanted()) return undefined;
    const { service, lost } = current();
    return Promise.race([work(service), lost]);
  });
  turn = answer.catch(() => {});
  return answer;
}

/** Gives undefined if the answer is no longer wanted when its turn comes. */
export function ask<Q extends Question>(
  file: string,
  isWanted: () => boolean,
  question: Q,
  ...args: Parameters<Analysis[Q]>
): Promise<ReturnType<Analysis[Q]> | undefined> {
  return inTurn((service) => service.ask(file, question, args) as Promise<ReturnType<Analysis[Q]>>, isWanted);
}

export function askDiagnostics(isWanted: () => boolean): Promise<Diagnostic[] | undefined> {
  return inTurn((service) => service.diagnostics(), isWanted);
}

/** Whether two states of a project differ in anything that is analysed. */
export function differ(a: ReadonlyMap<string, Uint8Array>, b: ReadonlyMap<string, Uint8Array>): boolean {
  return [...a.keys(), ...b.keys()].some((path) => a.get(path) !== b.get(path) && ANALYSED.test(path));
}
