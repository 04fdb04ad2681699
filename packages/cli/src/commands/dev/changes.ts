import type { ServerResponse } from "node:http";
import { relative, sep } from "node:path";
import { isStrayPath } from "@amberdeck/emulator/cart";
import { type FSWatcher, watch } from "chokidar";
import { causeOf } from "../../terminal/failure.ts";

/** An editor saves in several steps, and the IDE should see only the last. */
const SETTLE_MS = 60;

/** Tells each listening tab, as server-sent events, when something in the folder has changed. */
export class Changes {
  private readonly listeners = new Set<ServerResponse>();
  private readonly watcher: FSWatcher;
  private timer?: NodeJS.Timeout;

  constructor(folder: string) {
    const ignored = (path: string): boolean => isStrayPath(relative(folder, path).replaceAll(sep, "/"));
    this.watcher = watch(folder, { ignored, ignoreInitial: true, followSymlinks: false })
      // The watcher drops an event that comes soon after another; the raw ones have them all.
      .on("raw", () => this.tellSoon())
      .on("all", () => this.tellSoon())
      .on("ready", () => this.tellSoon())
      .on("error", (error) => console.error(`warning: changes on disk may be missed: ${causeOf(error)}`));
  }

  listen(response: ServerResponse): void {
    response.writeHead(200, { "Content-Type": "text/event-stream" });
    // Whatever changed while this tab was not listening is news to it.
    response.write("data: changed\n\n");
    this.listeners.add(response);
    response.on("close", () => this.listeners.delete(response));
  }

  close(): Promise<void> {
    clearTimeout(this.timer);
    return this.watcher.close();
  }

  private tellSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      for (const listener of this.listeners) listener.write("data: changed\n\n");
    }, SETTLE_MS);
  }
}
