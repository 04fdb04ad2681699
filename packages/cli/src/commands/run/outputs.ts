import { framePng, GifRecorder, rgbaPng, WavRecorder } from "@amberdeck/emulator/media";
import { ReplayRecorder, writeReplay } from "@amberdeck/emulator/replay";
import type { Session, TickEffects } from "@amberdeck/emulator/session";
import { drawOverlay, presentFrame, SCREEN_HEIGHT, SCREEN_WIDTH } from "@amberdeck/runtime/display";
import { SAMPLES_PER_TICK } from "@amberdeck/runtime/sound";
import { writeWhole } from "../../disk/write.ts";
import type { RunOptions } from "./command.ts";

/** The files that a run was asked for. */
export class Outputs {
  /** For each tick to fill, if its sound is wanted. */
  readonly samples: Int16Array | undefined;
  private readonly replay: ReplayRecorder;
  private readonly gif = new GifRecorder();
  private readonly wav = new WavRecorder();

  constructor(
    private readonly session: Session,
    private readonly options: RunOptions,
  ) {
    this.samples = options.wav === undefined ? undefined : new Int16Array(SAMPLES_PER_TICK);
    this.replay = new ReplayRecorder(session.setup);
  }

  /** Takes each tick after 0. */
  add(effects: TickEffects): void {
    if (this.options.record !== undefined) this.replay.add(effects);
    if (this.options.gif !== undefined) this.gif.add(this.frame);
    if (this.samples) this.wav.add(this.samples);
  }

  write(): void {
    const { record, png, overlay, gif, wav } = this.options;
    if (record !== undefined) writeWhole(record, writeReplay(this.replay.replay()));
    if (png !== undefined) writeWhole(png, overlay ? this.overlaid() : framePng(this.frame));
    if (gif !== undefined) {
      if (this.session.ticks === 0) this.gif.add(this.frame);
      writeWhole(gif, this.gif.finish());
    }
    if (wav !== undefined) writeWhole(wav, this.wav.finish());
  }

  private get frame(): Uint8Array {
    return this.session.display.frame.packed();
  }

  private overlaid(): Uint8Array {
    const rgba = new Uint8Array(SCREEN_WIDTH * SCREEN_HEIGHT * 4);
    presentFrame(this.frame, rgba, "amber");
    drawOverlay(this.session.overlay(), rgba);
    return rgbaPng(rgba);
  }
}
