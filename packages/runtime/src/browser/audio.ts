import { SAMPLE_RATE } from "../sound/format.ts";
import { PROCESSOR_NAME } from "./audio-queue.ts";

/** The events in which a browser lets sound start. A touch counts only as it ends. */
const GESTURES = ["keydown", "pointerdown", "pointerup"];
const GLIDE_SECONDS = 0.015;

/**
 * Plays each tick's samples on the audio clock. Until the first input it is silent, and drops what it is given.
 *
 * `workletUrl` is where the host serves `@amberdeck/runtime/browser/audio-worklet`, bundled: under Vite, import that
 * with `?worker&url`. A page opened from disk needs a `data:` URL, allowed by its `script-src`.
 */
export class Speaker {
  private context: AudioContext | undefined;
  private gain: GainNode | undefined;
  private worklet: AudioWorkletNode | undefined;
  private volume = 1;
  private muted = false;
  private readonly listening = new AbortController();

  constructor(private readonly workletUrl: string) {}

  /** While this is false, the host need not have samples made. */
  get audible(): boolean {
    return this.worklet !== undefined && this.context?.state === "running" && !this.muted && this.volume > 0;
  }

  /** It goes on listening, since a browser may suspend sound again, as a phone does for a call. */
  startOnInput(target: EventTarget): void {
    const options = { capture: true, signal: this.listening.signal };
    for (const gesture of GESTURES) target.addEventListener(gesture, () => this.start().catch(reportError), options);
  }

  /** The samples are copied, so the caller may use its buffer again. */
  play(samples: Int16Array): void {
    if (this.audible) this.worklet?.port.postMessage(samples);
  }

  /** From 0 to 1, as a slider has it. */
  setVolume(volume: number): void {
    this.volume = volume > 0 ? Math.min(volume, 1) : 0;
    this.glide();
  }

  setMuted(muted: boolean): void {
    this.muted = muted;
    this.glide();
  }

  close(): void {
    this.listening.abort();
    void this.context?.close();
    this.context = undefined;
    this.gain = undefined;
    this.worklet = undefined;
  }

  private async start(): Promise<void> {
    if (this.context) return this.context.resume();
    const context = new AudioContext({ sampleRate: SAMPLE_RATE });
    this.context = context;
    try {
      await context.audioWorklet.addModule(this.workletUrl);
    } catch (error) {
      // A context remembers a failed fetch, so the next input tries with a new one.
      if (this.context !== context) return;
      this.context = undefined;
      void context.close();
      throw error;
    }
    if (this.context !== context) return;
    this.gain = new GainNode(context, { gain: this.loudness() });
    this.worklet = new AudioWorkletNode(context, PROCESSOR_NAME, { numberOfInputs: 0, outputChannelCount: [1] });
    this.worklet.connect(this.gain).connect(context.destination);
  }

  /** Squared, so that equal moves of a slider sound about equal. */
  private loudness(): number {
    return this.muted ? 0 : this.volume * this.volume;
  }

  private glide(): void {
    this.gain?.gain.setTargetAtTime(this.loudness(), this.gain.context.currentTime, GLIDE_SECONDS);
  }
}
