import { storageError } from "@amberdeck/runtime/browser";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

const NAME = "amberdeck-projects";
const VERSION = 2;

export interface ProjectRecord {
  readonly id: string;
  readonly name: string;
  readonly deckKey?: string;
  readonly savedAt?: number;
  /** A deleted project keeps its files until it is erased. */
  readonly deletedAt?: number;
}

/** What happened to a file just after a version of it was put by. */
export type Reason = "edited" | "changed elsewhere" | "cut" | "replaced" | "renamed" | "deleted" | "unlinked";

export interface Version {
  readonly id: number;
  readonly project: string;
  readonly path: string;
  readonly time: number;
  readonly reason: Reason;
  readonly size: number;
}

interface Schema extends DBSchema {
  projects: { key: string; value: ProjectRecord };
  files: { key: [string, string]; value: { project: string; path: string; digest: string; bytes: Uint8Array } };
  versions: { key: number; value: Omit<Version, "id">; indexes: { project: string } };
  versionBytes: { key: number; value: Uint8Array };
  /** By project. The lab says what is in one. */
  baselines: { key: string; value: unknown };
  /** See `keptWithProject`. */
  kept: { key: [string, string]; value: { project: string; name: string; version: number; value: unknown } };
}

type Database = IDBPDatabase<Schema>;

let opening: Promise<Database> | undefined;

async function open(): Promise<Database> {
  const database: Database = await openDB<Schema>(NAME, VERSION, {
    upgrade(created, from) {
      if (from < 1) {
        created.createObjectStore("projects", { keyPath: "id" });
        created.createObjectStore("files", { keyPath: ["project", "path"] });
        created.createObjectStore("versions", { keyPath: "id", autoIncrement: true }).createIndex("project", "project");
        created.createObjectStore("versionBytes");
        created.createObjectStore("baselines");
      }
      if (from < 2) created.createObjectStore("kept", { keyPath: ["project", "name"] });
    },
    blocking() {
      database.close();
      opening = undefined;
    },
    terminated() {
      opening = undefined;
    },
  });
  return database;
}

/** Opens the database again whenever the browser, or a newer Amberdeck in another tab, has closed it. */
export function projectDatabase(): Promise<Database> {
  opening ??= open().catch((error: Error) => {
    opening = undefined;
    throw new Error(
      error.name === "VersionError"
        ? "The projects in this browser were saved by a newer version of Amberdeck, and are left as they are."
        : "This browser does not let Amberdeck store anything.",
      { cause: error },
    );
  });
  return opening;
}

/** The keys of all of a project's files, or of its kept values. Any string sorts before an array. */
export function keysOf(project: string): IDBKeyRange {
  return IDBKeyRange.bound([project], [project, []]);
}

/** Does the work of a transaction, whole or not at all, and waits until it is on the disk. */
export async function committed<T>(
  transaction: { done: Promise<void>; abort(): void },
  work: () => Promise<T>,
): Promise<T> {
  try {
    return (await Promise.all([work(), transaction.done]))[0];
  } catch (error) {
    try {
      transaction.abort();
    } catch {
      // It had failed by itself.
    }
    throw storageError(error);
  }
}
