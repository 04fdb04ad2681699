import type { CartFiles } from "@amberdeck/emulator/cart";
import type { Reason } from "../database.ts";
import { changedPaths } from "../home.ts";

const MOST_STEPS = 2000;
const MOST_BYTES = 128 * 1024 * 1024;

export type Way = "undo" | "redo";

/** A file before a step and after it. A side is absent where the file does not exist. */
interface Sides {
  readonly before?: Uint8Array;
  readonly after?: Uint8Array;
}

/** What one action did to a project's files. */
export interface UndoStep {
  readonly changes: Map<string, Sides>;
  readonly reason: Reason;
  /** Brings what it changed into sight, if the source text is not the best place to see that. */
  show?(): void;
}

function sizeOf({ changes }: UndoStep): number {
  return [...changes.values()].reduce((sum, { before }) => sum + (before?.length ?? 0), 0);
}

/** The steps that can be undone in one project, and those that can be redone. */
export class Steps {
  private readonly stacks: Record<Way, UndoStep[]> = { undo: [], redo: [] };
  /** The step of the action that is running now. */
  private acting?: UndoStep;
  /** The step that the next keystroke in its file joins. */
  private typing?: UndoStep;

  /** Changes that are made with no wait between them are one action, and so one step. */
  record(before: CartFiles, after: CartFiles, reason: Reason, typedIn?: string): UndoStep | undefined {
    const paths = changedPaths(before, after);
    if (paths.length === 0) return undefined;
    const isTypingOn = typedIn !== undefined && this.typing?.changes.has(typedIn);
    const step = this.acting ?? (isTypingOn ? this.typing : undefined) ?? this.begin(reason);
    for (const path of paths) this.note(step, path, before, after);
    this.typing = typedIn === undefined ? undefined : step;
    this.acting = step;
    queueMicrotask(() => {
      this.acting = undefined;
    });
    return step;
  }

  /** What another tab or program did is no single action, so each file that it rewrote is a step of its own. */
  recordForeign(before: CartFiles, after: CartFiles): void {
    for (const path of changedPaths(before, after)) {
      if (before.has(path) && after.has(path)) this.note(this.begin("changed elsewhere"), path, before, after);
    }
  }

  /** The next keystroke starts a new step. */
  endTyping(): void {
    this.typing = undefined;
  }

  /** The latest step that changed `file`; with no file, the latest that was made in this tab. */
  next(way: Way, file?: string): UndoStep | undefined {
    const stack = this.stacks[way];
    if (file === undefined) return stack.findLast(({ reason }) => reason !== "changed elsewhere");
    // Undoing a file's creation leaves the editor on another file, from which it must be possible to redo that.
    const isCreation = ({ changes }: UndoStep): boolean => [...changes.values()].some(({ before }) => !before);
    return stack.findLast((step) => step.changes.has(file) || (way === "redo" && isCreation(step)));
  }

  /** Notes that a step has been undone or redone. */
  turn(way: Way, step: UndoStep): void {
    this.forget(step);
    this.stacks[way === "undo" ? "redo" : "undo"].push(step);
  }

  isDue(way: Way, step: UndoStep): boolean {
    return this.stacks[way].includes(step);
  }

  forget(step: UndoStep): void {
    this.acting = undefined;
    this.typing = undefined;
    for (const way of ["undo", "redo"] as const) this.stacks[way] = this.stacks[way].filter((other) => other !== step);
  }

  private begin(reason: Reason): UndoStep {
    const step: UndoStep = { changes: new Map(), reason };
    const done = this.stacks.undo;
    let size = done.reduce((sum, each) => sum + sizeOf(each), 0);
    while (done.length >= MOST_STEPS || size > MOST_BYTES) size -= sizeOf(done.splice(0, 1)[0]);
    done.push(step);
    this.typing = undefined;
    return step;
  }

  private note({ changes }: UndoStep, path: string, before: CartFiles, after: CartFiles): void {
    changes.set(path, { before: before.get(path), ...changes.get(path), after: after.get(path) });
    this.stacks.redo = this.stacks.redo.filter((undone) => !undone.changes.has(path));
  }
}
