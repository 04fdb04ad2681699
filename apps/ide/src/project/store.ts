import type { CartFiles } from "@amberdeck/emulator/cart";
import { create } from "zustand";
import { archiveAround } from "./cart-roots.ts";
import type { Reason } from "./database.ts";
import { digestOf } from "./digest.ts";
import { changedPaths, withFile, withFiles } from "./home.ts";
import type { OpenProject } from "./open-project.ts";
import type { UndoStep } from "./undo/steps.ts";

export interface Project {
  readonly id: string;
  /** What the user sees it listed as. */
  readonly name: string;
  /** Keys the cart's part of the deck state in place of the name in `cart.toml`, when another project has that name. */
  readonly deckKey?: string;
  /** A new map after each change. An unchanged file keeps the very same bytes, so `===` tells what changed. */
  readonly files: CartFiles;
}

/** The project on show, and what saves it. There is none until loading ends, so nothing can be written before. */
export const useProject = create<{ project?: Project; open?: OpenProject }>(() => ({}));

export function currentOpen(): OpenProject {
  const { open } = useProject.getState();
  if (!open) throw new Error("No project is open yet.");
  return open;
}

export function currentProject(): Project {
  return currentOpen().project;
}

/** The open project once all its files are in: a shipped cart's replays come after its first frame. */
export async function wholeProject(): Promise<Project> {
  const open = currentOpen();
  await open.refresh();
  return open.project;
}

/** Calls `listener` after each keystroke or other change, and when a project opens: then its id is not `before`'s. */
export function onProjectChange(listener: (project: Project, before?: Project) => void): () => void {
  return useProject.subscribe(({ project }, before) => {
    // A listener before this one may have written a file: then this one hears of both changes as they now stand.
    if (project) listener(useProject.getState().project ?? project, before.project);
  });
}

export function readText(path: string): string | undefined {
  const bytes = useProject.getState().project?.files.get(path);
  return bytes && new TextDecoder().decode(bytes);
}

/** Gives the open project these files, and gives the step of undo that the change is part of. */
export function changeFiles(files: CartFiles, reason: Reason, typedIn?: string): UndoStep | undefined {
  const { copy, steps } = currentOpen();
  for (const path of changedPaths(copy.files, files)) {
    const archive = archiveAround(files, path);
    if (archive !== undefined && copy.files.has(archive)) throw new Error(`What is in ${archive} cannot be changed.`);
  }
  const step = steps.record(copy.files, files, reason, typedIn);
  copy.change(files, reason);
  return step;
}

/**
 * Makes the project `id`, which is open, hold `files` and no others. If they were worked out from `base`, only what
 * differs from that is changed, since the user may have typed meanwhile. Files that read the same are left alone.
 */
export async function replaceFiles(id: string, files: CartFiles, base?: CartFiles): Promise<void> {
  await wholeProject();
  const { id: openId, files: old } = currentProject();
  if (openId !== id) throw new Error("Another project was opened meanwhile, so nothing was changed.");
  const paths = changedPaths(base ?? old, files).filter(
    (path) => digestOf(old.get(path)) !== digestOf(files.get(path)),
  );
  changeFiles(
    withFiles(
      old,
      paths.map((path) => ({ path, bytes: files.get(path) })),
    ),
    "replaced",
  );
}

/**
 * Creates or replaces a file. It is saved by itself, and what it replaces goes to the project's history. Files that are
 * written with no wait between them are one step of undo.
 */
export function writeFile(
  path: string,
  content: Uint8Array | string,
  reason: Reason = "replaced",
): UndoStep | undefined {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  return changeFiles(withFile(currentProject().files, path, bytes), reason);
}
