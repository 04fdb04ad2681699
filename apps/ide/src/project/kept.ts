import { committed, projectDatabase } from "./database.ts";

/** A value that each project keeps across reloads, in this browser. It is no file of the cart, and is never shared. */
export interface Kept<T> {
  /** Undefined if there is none, if a newer Amberdeck wrote it, or if the browser stores nothing. */
  read(project: string): Promise<T | undefined>;
  /** Undefined removes it. What a newer Amberdeck wrote is left as it is. Rejects if the browser cannot store it. */
  write(project: string, value: T | undefined): Promise<void>;
}

/**
 * Declares a kept value: anything that `structuredClone` can copy. When its shape changes, raise `version`, and give
 * the `upgrade` that makes the present shape of an earlier one.
 */
export function keptWithProject<T>(
  name: string,
  version: number,
  upgrade?: (value: unknown, version: number) => T,
): Kept<T> {
  return {
    async read(project) {
      const stored = await projectDatabase()
        .then((database) => database.get("kept", [project, name]))
        // Storage that cannot be read is reported where a project is opened or saved.
        .catch(() => undefined);
      if (!stored || stored.version > version) return undefined;
      return stored.version === version ? (stored.value as T) : upgrade?.(stored.value, stored.version);
    },
    async write(project, value) {
      const transaction = (await projectDatabase()).transaction("kept", "readwrite");
      const { store } = transaction;
      await committed(transaction, async () => {
        if (((await store.get([project, name]))?.version ?? 0) > version) return;
        await (value === undefined ? store.delete([project, name]) : store.put({ project, name, version, value }));
      });
    },
  };
}
