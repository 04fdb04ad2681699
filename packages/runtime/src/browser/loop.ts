import { Pace } from "../pace/index.ts";

export interface LoopHost {
  /** Runs the ticks that are due. If it gives a promise, no more are asked for until that settles. */
  tick(count: number): void | Promise<void>;
  /** Called on every animation frame, for what must be polled more often than ticks come. */
  poll?(): void;
}

/** The 20 fps loop. It runs on animation frames, which a hidden tab does not get, so the deck stands still there. */
export class FrameLoop {
  private readonly pace = new Pace();
  private request: number | undefined;
  private inFlight = false;

  constructor(
    private readonly host: LoopHost,
    private readonly frames: AnimationFrameProvider = window,
  ) {}

  get running(): boolean {
    return this.request !== undefined;
  }

  start(): void {
    if (this.running) return;
    this.pace.reset();
    this.request = this.frames.requestAnimationFrame(this.onFrame);
  }

  stop(): void {
    if (this.request !== undefined) this.frames.cancelAnimationFrame(this.request);
    this.request = undefined;
  }

  private readonly onFrame = (now: number): void => {
    this.request = this.frames.requestAnimationFrame(this.onFrame);
    this.host.poll?.();
    if (this.inFlight) return;
    const count = this.pace.due(now);
    const work = count > 0 ? this.host.tick(count) : undefined;
    if (!work) return;
    this.inFlight = true;
    void work.finally(() => {
      this.inFlight = false;
    });
  };
}
