import type { Cart } from "@amberdeck/emulator/cart";
import type { ReplayHook } from "@amberdeck/exporter";
import { Controls, FrameLoop, Presenter, pollGamepads, Speaker } from "@amberdeck/runtime/browser";
import { presentFrame, SCREEN_HEIGHT, SCREEN_WIDTH } from "@amberdeck/runtime/display";
import { SAMPLES_PER_TICK } from "@amberdeck/runtime/sound";
import { element, say } from "./page.ts";
import { type PageRun, RecordedRun } from "./run.ts";

/** The audio worklet as a `data:` URL, which the build puts here. */
declare const WORKLET_URL: string;

export const controls = new Controls();

/** Joins a run to the page's clock, display and speaker. It starts paused. */
export class PagePlayer {
  readonly speaker = new Speaker(WORKLET_URL);
  private readonly loop = new FrameLoop({ tick: (count) => this.step(count), poll: () => pollGamepads(controls) });
  private readonly presenter = new Presenter(element("display") as HTMLCanvasElement, element("screen"), {
    fillsSmallBox: true,
  });
  private readonly rgba = new Uint8ClampedArray(SCREEN_WIDTH * SCREEN_HEIGHT * 4);
  private readonly samples = new Int16Array(SAMPLES_PER_TICK);
  private readonly watchers: (() => void)[] = [];
  private shown: Uint8Array | undefined;
  private isPaused = true;
  private holds = 0;

  constructor(
    readonly cart: Cart,
    public run: PageRun,
  ) {
    this.speaker.startOnInput(window);
    this.show();
  }

  /** By the Pause button, or by `?paused`. */
  get paused(): boolean {
    return this.isPaused;
  }

  set paused(paused: boolean) {
    this.isPaused = paused;
    this.setClock();
  }

  /** The page itself has stopped the clock, for a dialog or until it is clicked. */
  get isHeld(): boolean {
    return this.holds > 0;
  }

  get frame(): Uint8Array {
    return this.run.session.display.frame.packed();
  }

  /** Stops the clock until `work` has settled. */
  async holdFor<T>(work: Promise<T>): Promise<T> {
    this.holds++;
    this.setClock();
    try {
      return await work;
    } finally {
      this.holds--;
      this.setClock();
    }
  }

  /** Calls `watcher` now, after ticks, when the run is another, and when the clock starts or stops. */
  watch(watcher: () => void): void {
    this.watchers.push(watcher);
    watcher();
  }

  step(ticks: number): void {
    const samples = this.speaker.audible && this.loop.running ? this.samples : undefined;
    for (let i = 0; i < ticks && !this.run.session.error; i++) {
      this.run.tick(controls.take(), samples);
      if (samples) this.speaker.play(samples);
    }
    this.show();
  }

  switchTo(run: PageRun): void {
    if (this.run.session.error) say("");
    this.run = run;
    controls.forget();
    this.show();
  }

  readonly play: ReplayHook["play"] = async (file, bytes) => {
    this.paused = true;
    const { run, failures, shots } = RecordedRun.replayed(this.cart, file, bytes);
    if (run) this.switchTo(run);
    return { failures, shots };
  };

  private setClock(): void {
    if (this.isPaused || this.isHeld) this.loop.stop();
    else this.loop.start();
    this.show();
  }

  private show(): void {
    for (const watcher of this.watchers) watcher();
    const { frame } = this;
    if (frame === this.shown) return;
    this.shown = frame;
    presentFrame(frame, this.rgba, "amber");
    this.presenter.show(this.rgba);
    if (this.run.session.error) say("The cart has stopped with an error. A saved replay shows its author how.");
  }
}
