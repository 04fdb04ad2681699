import type { CartFiles } from "@amberdeck/emulator/cart";
import { create } from "zustand";

export interface Project {
  readonly id: string;
  /** What the user sees it listed as. */
  readonly name: string;
  /** Keys the cart's part of the deck state in place of the name in `cart.toml`, when another project has that name. */
  readonly deckKey?: string;
  /** A new map after each change. An unchanged file keeps the very same bytes, so `===` tells what changed. */
  readonly files: CartFiles;
}

/** The open project. There is none until loading ends. */
export const useProject = create<{ project?: Project }>(() => ({}));

export function currentProject(): Project {
  const { project } = useProject.getState();
  if (!project) throw new Error("No project is open yet.");
  return project;
}

/** Calls `listener` after each keystroke or other change, and when a project opens: then its id is not `before`'s. */
export function onProjectChange(listener: (project: Project, before?: Project) => void): () => void {
  return useProject.subscribe(({ project }, before) => project && listener(project, before.project));
}

export function readText(path: string): string | undefined {
  const bytes = useProject.getState().project?.files.get(path);
  return bytes && new TextDecoder().decode(bytes);
}

/** Creates or replaces a file. It is saved by itself, and what it replaces goes to the project's history. */
export function writeFile(path: string, content: Uint8Array | string): void {
  const project = currentProject();
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  useProject.setState({ project: { ...project, files: new Map(project.files).set(path, bytes) } });
}
