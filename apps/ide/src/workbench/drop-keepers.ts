import type { FileOpener } from "./feature.ts";

const keepers = new WeakMap<Event, FileOpener>();

/** Has `keeper` take its kinds of file from a drop that is under way. The other files go where they always do. */
export function keepFromDrop(drop: Event, keeper: FileOpener): void {
  keepers.set(drop, keeper);
}

export function keeperOf(drop: Event): FileOpener | undefined {
  return keepers.get(drop);
}
