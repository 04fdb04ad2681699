import { unwatchFile, watchFile } from "node:fs";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import { isArchive, MANIFEST } from "@amberdeck/emulator/cart";
import { watch } from "chokidar";
import { isStrayIn } from "../../disk/cart-folder.ts";
import { causeOf } from "../../terminal/failure.ts";
import { printError } from "../../terminal/print.ts";
import type { ServedFolder } from "./served-folder.ts";

/** An editor saves in several steps, and the IDE should see only the last. */
const SETTLE_MS = 60;
const POLL_MS = 500;

type Stop = () => unknown;

/** Tells each listening tab, as server-sent events, when something in a served cart has changed. */
export class Changes {
  private readonly listeners = new Set<ServerResponse>();
  private readonly watchers = new Map<string, Stop>();
  private timer?: NodeJS.Timeout;

  constructor(private readonly folder: ServedFolder) {
    this.follow();
  }

  /** Watches the carts that the folder's last reading found or looked for, and no others. */
  follow(): void {
    const { folders, others } = this.folder.watched;
    const files = others.map((path) => (isArchive(path) ? path : join(path, MANIFEST)));
    for (const [path, stop] of this.watchers) {
      if (folders.includes(path) || files.includes(path)) continue;
      stop();
      this.watchers.delete(path);
    }
    for (const path of [...folders, ...files]) {
      if (this.watchers.has(path)) continue;
      this.watchers.set(path, folders.includes(path) ? this.watchFolder(path) : this.pollFile(path));
    }
  }

  listen(response: ServerResponse): void {
    response.writeHead(200, { "Content-Type": "text/event-stream" });
    // Whatever changed while this tab was not listening is news to it.
    response.write("data: changed\n\n");
    this.listeners.add(response);
    response.on("close", () => this.listeners.delete(response));
  }

  async close(): Promise<void> {
    clearTimeout(this.timer);
    await Promise.all([...this.watchers.values()].map((stop) => stop()));
  }

  private watchFolder(folder: string): Stop {
    const ignored = (path: string): boolean => isStrayIn(folder, path);
    const watcher = watch(folder, { ignored, ignoreInitial: true, followSymlinks: false })
      // The watcher drops an event that comes soon after another; the raw ones have them all.
      .on("raw", () => this.tellSoon())
      .on("all", () => this.tellSoon())
      .on("ready", () => this.tellSoon())
      .on("error", (error) => printError(`warning: changes on disk may be missed: ${causeOf(error)}`));
    return () => watcher.close();
  }

  /** Polling also sees a file whose folder is not there yet. */
  private pollFile(path: string): Stop {
    const tell = (): void => this.tellSoon();
    watchFile(path, { interval: POLL_MS }, tell);
    return () => unwatchFile(path, tell);
  }

  private tellSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      for (const listener of this.listeners) listener.write("data: changed\n\n");
    }, SETTLE_MS);
  }
}
