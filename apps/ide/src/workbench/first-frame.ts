/** A cart that takes long to load, or fails to, must not keep its author from the editor. */
const PATIENCE_MS = 10_000;

let open: () => void;

/** Whatever the first frame does not need waits for this, so as not to compete for the network. Input ends the wait. */
export const afterFirstFrame = new Promise<void>((resolve) => {
  open = resolve;
  setTimeout(resolve, PATIENCE_MS);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => resolve(), { once: true });
});

export function firstFrameShown(): void {
  if (performance.getEntriesByName("first-frame").length === 0) performance.mark("first-frame");
  open();
}
