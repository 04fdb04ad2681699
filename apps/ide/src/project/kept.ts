import { committed, projectDatabase } from "./database.ts";

/** A value that each project keeps across reloads, in this browser. It is no file of the cart, and is never shared. */
export interface Kept<T> {
  /** Undefined if there is none, if a newer Amberdeck wrote it, or if the browser stores nothing. */
  read(project: string): Promise<T | undefined>;
  /** Undefined removes it. What a newer Amberdeck wrote is left as it is. Rejects if the browser cannot store it. */
  write(project: string, value: T | undefined): Promise<void>;
  /** Writes what `change` makes of the stored value. No other tab can write in between. */
  update(project: string, change: (stored: T | undefined) => T | undefined): Promise<void>;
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
  const valueIn = (stored?: { readonly version: number; readonly value: unknown }): T | undefined => {
    if (!stored || stored.version > version) return undefined;
    return stored.version === version ? (stored.value as T) : upgrade?.(stored.value, stored.version);
  };
  const update: Kept<T>["update"] = async (project, change) => {
    const transaction = (await projectDatabase()).transaction("kept", "readwrite");
    const { store } = transaction;
    await committed(transaction, async () => {
      const stored = await store.get([project, name]);
      if (stored && stored.version > version) return;
      const value = change(valueIn(stored));
      await (value === undefined ? store.delete([project, name]) : store.put({ project, name, version, value }));
    });
  };
  return {
    read: (project) =>
      projectDatabase()
        .then((database) => database.get("kept", [project, name]))
        // Storage that cannot be read is reported where a project is opened or saved.
        .catch(() => undefined)
        .then(valueIn),
    write: (project, value) => update(project, () => value),
    update,
  };
}
