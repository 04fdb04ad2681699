import type { StoreApi } from "zustand";
import { onProjectChange, useProject } from "./store.ts";

/**
 * Calls `restore` for the open project. When another opens, it resets `store` and calls `restore` again. The function
 * that it gives settles when the latest call has.
 */
export function restoreForEachProject<T>(
  store: StoreApi<T>,
  restore: (project: string) => Promise<void>,
): () => Promise<void> {
  const { project: first } = useProject.getState();
  let restoring = first && restore(first.id);
  onProjectChange((project, before) => {
    if (project.id === before?.id) return;
    store.setState(store.getInitialState(), true);
    restoring = restore(project.id);
  });
  return async () => {
    await restoring;
  };
}
