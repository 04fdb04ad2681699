import type { Analysis, Diagnostic } from "@amberdeck/cart-lisp/analysis";
import type { Remote } from "comlink";
import pLimit from "p-limit";
import { changedPaths } from "../../project/home.ts";
import { currentProject } from "../../project/index.ts";
import { RemoteWorker, WorkerLost } from "../../workers/remote-worker.ts";
import type { AnalysisQuestion, AnalysisService } from "./service.ts";

/** Sources and manifests; replays, which may be what reads a global; and zips and pages, which may be used carts. */
const ANALYSED = /\.(lsp|replay|zip|html?)$|(^|\/)cart\.toml$/i;

interface Connection {
  readonly project: string;
  readonly worker: RemoteWorker<AnalysisService>;
  sent: ReadonlyMap<string, Uint8Array>;
}

let connection: Connection | undefined;
/** Questions go one at a time, so that those the author has typed past can be dropped unasked. */
const oneAtATime = pLimit(1);

/** The worker of the open project. One that has died is replaced. */
function connectionTo(project: string): Connection {
  if (connection?.project === project && connection.worker.isAlive) return connection;
  connection?.worker.stop();
  const thread = new Worker(new URL("./analysis.worker.ts", import.meta.url), { type: "module", name: "analysis" });
  connection = { project, worker: new RemoteWorker(thread, { title: "The editor's help" }), sent: new Map() };
  return connection;
}

/** Tells the worker of the project's files as they are now, and then does the work. */
function withCurrentFiles<T>(work: (service: Remote<AnalysisService>) => Promise<T>): Promise<T> {
  const { id, files } = currentProject();
  const open = connectionTo(id);
  const { sent } = open;
  const now = new Map([...files].filter(([path]) => ANALYSED.test(path)));
  const changed = changedPaths(sent, now);
  open.sent = now;
  return open.worker.call(async (service) => {
    if (changed.length > 0) await service.change(changed.map((path) => [path, now.get(path)]));
    return work(service);
  });
}

/** A question that the worker dies on gets no answer. The next one starts another worker. */
function inTurn<T>(
  work: (service: Remote<AnalysisService>) => Promise<T>,
  isWanted: () => boolean,
): Promise<T | undefined> {
  return oneAtATime(async () => {
    try {
      return isWanted() ? await withCurrentFiles(work) : undefined;
    } catch (error) {
      if (error instanceof WorkerLost) return undefined;
      throw error;
    }
  });
}

/** Gives undefined if the answer is no longer wanted when its turn comes. */
export function ask<Q extends AnalysisQuestion>(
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

/** What is wrong with a breakpoint's condition at a line: it cannot be read, or has names that mean nothing there. */
export async function conditionFaults(file: string, line: number, code: string): Promise<string[]> {
  return (await ask(file, () => true, "conditionFaults", file, line, code)) ?? [];
}

/** Whether two states of a project differ in anything that is analysed. */
export function differ(a: ReadonlyMap<string, Uint8Array>, b: ReadonlyMap<string, Uint8Array>): boolean {
  return changedPaths(a, b).some((path) => ANALYSED.test(path));
}
