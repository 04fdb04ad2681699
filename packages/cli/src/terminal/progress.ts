/** Work that is over sooner shows no bar at all. */
const PATIENCE_MS = 400;

export interface ProgressLine {
  update(done: number): void;
  /** Takes the bar off the screen, before other output or at the end. The next update brings it back. */
  clear(): void;
}

/** A bar on standard error, if that is a terminal. */
export async function startProgress(total: number, unit: string): Promise<ProgressLine> {
  if (!process.stderr.isTTY) return { update() {}, clear() {} };
  const { SingleBar, Presets } = await import("cli-progress");
  const format = `{bar} {value} of {total} ${unit}, {eta_formatted} left`;
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true, barsize: 30 }, Presets.shades_classic);
  let showAt = performance.now() + PATIENCE_MS;
  let shown = false;
  return {
    update(done) {
      if (shown) bar.update(done);
      else if (performance.now() >= showAt) {
        bar.start(total, done);
        shown = true;
      }
    },
    clear() {
      if (shown) bar.stop();
      shown = false;
      showAt = performance.now() + PATIENCE_MS;
    },
  };
}
