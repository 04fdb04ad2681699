import type { CartFiles } from "@amberdeck/emulator/cart";
import { committed, keysOf, type ProjectRecord, projectDatabase } from "./database.ts";
import { digestOf } from "./digest.ts";
import { type Home, type Write, type WriteResult, withFiles } from "./home.ts";

const CHANNEL = "amberdeck.projects";

/** A project's stored files, or undefined if it is not stored. */
export async function storedFiles(id: string, known: CartFiles = new Map()): Promise<CartFiles | undefined> {
  const transaction = (await projectDatabase()).transaction(["projects", "files"]);
  const [record, files] = await Promise.all([
    transaction.objectStore("projects").get(id),
    transaction.objectStore("files").getAll(keysOf(id)),
  ]);
  const reused = (path: string, digest: string): Uint8Array | undefined =>
    digestOf(known.get(path)) === digest ? known.get(path) : undefined;
  return record && new Map(files.map(({ path, digest, bytes }) => [path, reused(path, digest) ?? bytes]));
}

/** A project in IndexedDB. One that is not there, being untouched or evicted, is put there whole by the next write. */
export class BrowserHome implements Home {
  private channel?: BroadcastChannel;

  /** `whole` gives the files that the project has if it is not stored. */
  constructor(
    private readonly record: ProjectRecord,
    private whole: () => Promise<CartFiles>,
  ) {}

  async read(known: CartFiles): Promise<CartFiles> {
    const stored = await storedFiles(this.record.id, known).catch(() => undefined);
    if (!stored) return this.whole();
    this.whole = async () => stored;
    return stored;
  }

  async write(writes: readonly Write[]): Promise<WriteResult[]> {
    const project = this.record.id;
    const whole = await this.whole();
    const transaction = (await projectDatabase()).transaction(["projects", "files"], "readwrite", {
      durability: "strict",
    });
    const [projects, files] = [transaction.objectStore("projects"), transaction.objectStore("files")];
    const put = (at: string, content: Uint8Array): Promise<unknown> =>
      // A view would take the whole of its buffer along.
      files.put({ project, path: at, digest: digestOf(content), bytes: content.slice() });
    const writeOne = async ({ path, bytes, base }: Write): Promise<WriteResult> => {
      const found = (await files.get([project, path]))?.digest ?? "";
      if (found !== base && found !== digestOf(bytes)) return "conflict";
      await (bytes ? put(path, bytes) : files.delete([project, path]));
      return "written";
    };
    const outcomes = await committed(transaction, async () => {
      const stored = await projects.get(project);
      if (!stored) await Promise.all([...whole].map((file) => put(...file)));
      await projects.put({ ...(stored ?? this.record), savedAt: Date.now(), deletedAt: undefined });
      return Promise.all(writes.map(writeOne));
    });
    const next = withFiles(
      whole,
      writes.filter((_, index) => outcomes[index] === "written"),
    );
    this.whole = async () => next;
    this.channel?.postMessage(project);
    return outcomes;
  }

  watch(changed: () => void, signal: AbortSignal): void {
    this.channel = new BroadcastChannel(CHANNEL);
    this.channel.addEventListener("message", ({ data }) => data === this.record.id && changed(), { signal });
    signal.addEventListener("abort", () => {
      this.channel?.close();
      this.channel = undefined;
    });
  }
}
