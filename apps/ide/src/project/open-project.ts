import type { CartFiles } from "@amberdeck/emulator/cart";
import { create } from "zustand";
import { messageOf, toast } from "../widgets/index.ts";
import type { ProjectRecord } from "./database.ts";
import { addToHistory, type PutBy } from "./history.ts";
import type { Home } from "./home.ts";
import { type Project, useProject } from "./store.ts";
import { Steps } from "./undo/steps.ts";
import { UnsavedLog } from "./unsaved-log.ts";
import { WorkingCopy } from "./working-copy.ts";

const SAVE_AFTER_MS = 150;
const RETRY_AFTER_MS = 2000;

export type Saving = { kind: "saved" } | { kind: "saving" } | { kind: "failed"; cause: string };

export const useSaving = create<Record<string, Saving | undefined>>(() => ({}));

/** The last file that was changed here and elsewhere at once, and the copy that holds this tab's text. */
export const useLastConflict = create(() => ({ path: "", copy: "" }));

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

const exporting = (): Promise<typeof import("./export.ts")> => import("./export.ts");

/** A project that this tab has opened: saves its working copy as it changes, and tells the user how that goes. */
export class OpenProject {
  readonly copy: WorkingCopy;
  readonly steps = new Steps();
  private timer?: ReturnType<typeof setTimeout>;
  private watching?: AbortController;
  private dismissFailure?: () => void;
  private readonly unsavedLog: UnsavedLog;

  constructor(
    public record: ProjectRecord,
    private readonly home: Home,
    saved: CartFiles,
  ) {
    this.unsavedLog = new UnsavedLog(record.id, newId(), () => localStorage);
    this.copy = new WorkingCopy(saved, {
      home,
      unsavedLog: this.unsavedLog,
      now: Date.now,
      putBy: (versions) => addToHistory(record.id, versions).catch((error) => this.offerLosses(versions, error)),
      filesChanged: (before, reason) => {
        if (reason === "changed elsewhere") this.steps.recordForeign(before, this.copy.files);
        this.changed();
      },
      conflict: (path, copy) => useLastConflict.setState({ path, copy }),
    });
  }

  get project(): Project {
    const { id, name, deckKey } = this.record;
    return { id, name, deckKey, files: this.copy.files };
  }

  get atRisk(): boolean {
    return !this.copy.logged || this.saving?.kind === "failed";
  }

  private get saving(): Saving | undefined {
    return useSaving.getState()[this.record.id];
  }

  /** Puts it on show, in place of the one that is. */
  show(): void {
    const { unsaved, refused } = this.unsavedLog.take();
    this.copy.recover(unsaved);
    if (refused > 0) {
      toast("Unsaved changes that a newer version of Amberdeck left here are kept as they are.", { kind: "warning" });
    }
    useProject.getState().open?.watching?.abort();
    this.watching = new AbortController();
    this.home.watch(() => this.refresh(), this.watching.signal);
    useProject.setState({ open: this, project: this.project });
  }

  refresh(): Promise<void> {
    return this.copy.refresh().catch((error) => void toast(messageOf(error), { kind: "warning" }));
  }

  changed(): void {
    if (this.copy.unsaved.length > 0) this.saveIn(SAVE_AFTER_MS);
    if (useProject.getState().open === this) useProject.setState({ project: this.project });
  }

  /** Gives whether all is saved. */
  async save(): Promise<boolean> {
    clearTimeout(this.timer);
    this.timer = undefined;
    try {
      await this.copy.save();
    } catch (error) {
      this.failed(messageOf(error));
      return false;
    }
    this.dismissFailure?.();
    this.tell({ kind: "saved" });
    if (this.copy.unsaved.length > 0) this.saveIn(0);
    return true;
  }

  private saveIn(delay: number): void {
    if (this.saving?.kind !== "failed") this.tell({ kind: "saving" });
    this.timer ??= setTimeout(() => this.save(), delay);
  }

  private tell(saving: Saving): void {
    useSaving.setState({ [this.record.id]: saving });
  }

  private failed(cause: string): void {
    if (this.saving?.kind !== "failed") {
      this.dismissFailure = toast(`${this.record.name} is not saved. ${cause}`, {
        kind: "error",
        action: {
          label: "Download a zip",
          run: async () => (await exporting()).downloadProject(this.record.name, this.copy.files),
        },
      });
    }
    this.tell({ kind: "failed", cause });
    this.saveIn(RETRY_AFTER_MS);
  }

  private offerLosses(versions: readonly PutBy[], error: unknown): void {
    const lost = versions.filter(({ reason }) => reason === "replaced" || reason === "deleted");
    if (lost.length === 0) return;
    const files = new Map(lost.map(({ path, bytes }) => [path, bytes]));
    const what = lost.length === 1 ? lost[0].path : `${lost.length} files`;
    toast(`The history could not keep the old ${what}. ${messageOf(error)}`, {
      kind: "warning",
      action: {
        label: "Download",
        run: async () => (await exporting()).downloadZip(`${this.record.name}-before`, files),
      },
    });
  }
}
