import { create } from "zustand";
import { committed, projectDatabase, type Reason, type Version } from "./database.ts";

const MB = 1024 * 1024;

/** Each kind has an allowance apart, so that no amount of typing pushes out deleted lines or a deleted file. */
const ALLOWANCES = {
  everyday: { count: 300, bytes: 32 * MB },
  cuts: { count: 2000, bytes: 64 * MB },
  losses: { count: 20_000, bytes: 96 * MB },
};

export interface PutBy {
  readonly path: string;
  readonly bytes: Uint8Array;
  readonly reason: Reason;
}

/** Counts this tab's writes to any history, for whoever shows one. */
export const useHistoryWrites = create<number>(() => 0);

const KINDS: Record<Reason, keyof typeof ALLOWANCES> = {
  edited: "everyday",
  "changed elsewhere": "everyday",
  cut: "cuts",
  unlinked: "cuts",
  replaced: "losses",
  renamed: "losses",
  deleted: "losses",
};

/** Those of `versions`, newest first, that are past their allowance. */
export function expired(versions: readonly Version[]): Version[] {
  const left = structuredClone(ALLOWANCES);
  return versions.filter(({ reason, size }) => {
    const allowance = left[KINDS[reason]];
    allowance.count--;
    allowance.bytes -= size;
    return allowance.count < 0 || allowance.bytes < 0;
  });
}

export async function addToHistory(project: string, files: readonly PutBy[]): Promise<void> {
  const time = Date.now();
  const transaction = (await projectDatabase()).transaction(["versions", "versionBytes"], "readwrite");
  const [versions, contents] = [transaction.objectStore("versions"), transaction.objectStore("versionBytes")];
  await committed(transaction, async () => {
    for (const { path, bytes, reason } of files) {
      await contents.put(bytes.slice(), await versions.add({ project, path, time, reason, size: bytes.length }));
    }
    const all = (await versions.index("project").getAll(project)) as Version[];
    await Promise.all(expired(all.reverse()).flatMap(({ id }) => [versions.delete(id), contents.delete(id)]));
  });
  useHistoryWrites.setState((count) => count + 1, true);
}

/** Newest first. */
export async function historyOf(project: string): Promise<Version[]> {
  return ((await (await projectDatabase()).getAllFromIndex("versions", "project", project)) as Version[]).reverse();
}

export async function bytesOf({ id, path }: Version): Promise<Uint8Array> {
  const bytes = await (await projectDatabase()).get("versionBytes", id);
  if (!bytes) throw new Error(`That version of ${path} is no longer kept.`);
  return bytes;
}
