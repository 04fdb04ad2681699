import type { CartFiles } from "@amberdeck/emulator/cart";
import { digestOf } from "../digest.ts";
import type { PutBy } from "../history.ts";
import { type Home, type Write, withFile } from "../home.ts";
import { UnsavedLog } from "../unsaved-log.ts";
import { WorkingCopy } from "../working-copy.ts";

export const bytes = (text: string) => new TextEncoder().encode(text);
export const filesFrom = (texts: Record<string, string>): CartFiles =>
  new Map(Object.entries(texts).map(([path, text]) => [path, bytes(text)]));
export const textsOf = (files: CartFiles) =>
  Object.fromEntries(
    [...files].map(([path, content]) => [path, new TextDecoder("utf-8", { ignoreBOM: true }).decode(content)]),
  );

export class MemoryStorage {
  items = new Map<string, string>();
  get length() {
    return this.items.size;
  }
  key = (index: number) => [...this.items.keys()][index] ?? null;
  getItem = (key: string) => this.items.get(key) ?? null;
  setItem = (key: string, value: string) => void this.items.set(key, value);
  removeItem = (key: string) => void this.items.delete(key);
}

/** A home and the browser that several tabs share. */
export class SharedBrowser implements Home {
  files: CartFiles;
  storage = new MemoryStorage();
  history: PutBy[] = [];
  time = 0;
  /** `refuse` fails a write before it is made; `drop` makes it and loses the answer. */
  fault?: "refuse" | "drop";
  private tabs = 0;

  constructor(texts: Record<string, string>) {
    this.files = filesFrom(texts);
  }

  async read() {
    return this.files;
  }

  async write(writes: readonly Write[]) {
    if (this.fault === "refuse") throw new Error("full");
    const outcomes = writes.map(({ path, bytes: content, base }) => {
      if (![base, digestOf(content)].includes(digestOf(this.files.get(path)))) return "conflict";
      this.files = withFile(this.files, path, content);
      return "written";
    });
    if (this.fault === "drop") throw new Error("no answer");
    return outcomes;
  }

  watch() {}

  openTab() {
    const unsavedLog = new UnsavedLog("p", `${this.tabs++}`, () => this.storage);
    const conflicts: string[] = [];
    const copy = new WorkingCopy(this.files, {
      home: this,
      unsavedLog,
      now: () => this.time,
      putBy: async (versions) => void this.history.push(...versions),
      filesChanged() {},
      conflict: (_path, name) => conflicts.push(name),
    });
    copy.recover(unsavedLog.take().unsaved);
    const type = (path: string, text?: string) =>
      copy.change(withFile(copy.files, path, text === undefined ? undefined : bytes(text)), "edited");
    const settle = async () => {
      do await copy.save();
      while (copy.unsaved.length > 0);
      await copy.refresh();
    };
    return { copy, conflicts, type, settle };
  }
}
