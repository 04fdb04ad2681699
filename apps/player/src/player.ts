import type { Cart } from "@amberdeck/emulator/cart";
import type { ReplayHook } from "@amberdeck/exporter";
import { type Controls, FrameLoop, Presenter, pollGamepads, Speaker } from "@amberdeck/runtime/browser";
import { presentFrame, SCREEN_HEIGHT, SCREEN_WIDTH } from "@amberdeck/runtime/display";
import { SAMPLES_PER_TICK } from "@amberdeck/runtime/sound";
import { element, say } from "./page.ts";
import { RecordedRun } from "./run.ts";
import type { SavedDeck } from "./saved-deck.ts";
import type { Start } from "./starts.ts";

/** The audio worklet as a `data:` URL, which the build puts here. */
declare const WORKLET_URL: string;

/** Joins a run to the page's clock, display and speaker. */
export class PagePlayer {
  readonly speaker = new Speaker(WORKLET_URL);
  private readonly loop = new FrameLoop({ tick: (count) => this.step(count), poll: () => pollGamepads(this.controls) });
  private readonly presenter = new Presenter(element("display") as HTMLCanvasElement, element("screen"));
  private readonly rgba = new Uint8ClampedArray(SCREEN_WIDTH * SCREEN_HEIGHT * 4);
  private readonly samples = new Int16Array(SAMPLES_PER_TICK);
  private shown: Uint8Array | undefined;

  constructor(
    readonly cart: Cart,
    private readonly controls: Controls,
    private readonly deck: SavedDeck,
    public run: RecordedRun,
  ) {
    this.speaker.startOnInput(window);
    this.show();
  }

  get paused(): boolean {
    return !this.loop.running;
  }

  set paused(paused: boolean) {
    if (paused) this.loop.stop();
    else this.loop.start();
    element("pause").textContent = paused ? "Resume" : "Pause";
  }

  get frame(): Uint8Array {
    return this.run.session.display.frame.packed();
  }

  step(ticks: number): void {
    const samples = this.speaker.audible && !this.paused ? this.samples : undefined;
    for (let i = 0; i < ticks && !this.run.session.error; i++) {
      this.run.tick(this.controls.take(), samples);
      if (samples) this.speaker.play(samples);
    }
    this.show();
  }

  async restart(start: Start): Promise<void> {
    // The old run stands still meanwhile, or it could earn what the new one does not start with.
    const { paused } = this;
    this.loop.stop();
    this.switchTo(await RecordedRun.live(this.cart, start, this.deck));
    this.paused = paused;
  }

  readonly play: ReplayHook["play"] = async (file, bytes) => {
    this.paused = true;
    const { run, failures, shots } = RecordedRun.replayed(this.cart, file, bytes);
    if (run) this.switchTo(run);
    return { failures, shots };
  };

  private switchTo(run: RecordedRun): void {
    if (this.run.session.error) say("");
    this.run = run;
    this.controls.forget();
    this.show();
  }

  private show(): void {
    const { frame } = this;
    if (frame === this.shown) return;
    this.shown = frame;
    presentFrame(frame, this.rgba, "amber");
    this.presenter.show(this.rgba);
    if (this.run.session.error) say("The cart has stopped with an error. A saved replay shows its author how.");
  }
}
