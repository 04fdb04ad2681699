import { extname } from "node:path";
import { framePng, GifRecorder, isFramePng, isRunGif, isRunWav, rgbaPng, WavRecorder } from "@amberdeck/emulator/media";
import { isPlainRecording, ReplayRecorder, writeReplay } from "@amberdeck/emulator/replay";
import type { Session, TickEffects } from "@amberdeck/emulator/session";
import { drawOverlay, presentFrame, SCREEN_HEIGHT, SCREEN_WIDTH } from "@amberdeck/runtime/display";
import { SAMPLES_PER_TICK } from "@amberdeck/runtime/sound";
import type { FileKind, OutputFile, OutputGuard } from "../../output/guard.ts";
import { type RunOptions, WRITTEN_OPTIONS, type WrittenOption } from "./command.ts";

const KINDS = {
  record: { name: "a recording with nothing added to it", recognises: isPlainRecording },
  png: { name: "a frame that Amberdeck wrote", recognises: isFramePng },
  gif: { name: "a GIF that Amberdeck wrote", recognises: isRunGif },
  wav: { name: "a WAV that Amberdeck wrote", recognises: isRunWav },
} satisfies Record<WrittenOption, FileKind>;

export type Claimed = Partial<Record<WrittenOption, OutputFile>>;

/** Throws a `WrongCall` if any of the files may not be written. With a `stem`, `a.png` becomes `a-STEM.png`. */
export async function claimFiles(options: RunOptions, guard: OutputGuard, stem: string | undefined): Promise<Claimed> {
  const files: Claimed = {};
  for (const option of WRITTEN_OPTIONS) {
    const given = options[option];
    if (given === undefined) continue;
    const ending = extname(given);
    const path = stem === undefined ? given : `${given.slice(0, given.length - ending.length)}-${stem}${ending}`;
    files[option] = await guard.file(`--${option}`, path, KINDS[option]);
  }
  return files;
}

/** The files that a run was asked for. */
export class Outputs {
  /** For each tick to fill, if its sound is wanted. */
  readonly samples: Int16Array | undefined;
  private readonly replay: ReplayRecorder;
  private readonly gif = new GifRecorder();
  private readonly wav = new WavRecorder();

  constructor(
    private readonly session: Session,
    private readonly files: Claimed,
    private readonly withOverlay: boolean,
  ) {
    this.samples = files.wav && new Int16Array(SAMPLES_PER_TICK);
    this.replay = new ReplayRecorder(session.setup);
  }

  /** Takes each tick after 0. */
  add(effects: TickEffects): void {
    if (this.files.record) this.replay.add(effects);
    if (this.files.gif) this.gif.add(this.frame);
    if (this.samples) this.wav.add(this.samples);
  }

  write(): void {
    const { record, png, gif, wav } = this.files;
    record?.write(writeReplay(this.replay.replay()));
    png?.write(this.withOverlay ? this.overlaid() : framePng(this.frame));
    if (gif && this.session.ticks === 0) this.gif.add(this.frame);
    gif?.write(this.gif.finish());
    wav?.write(this.wav.finish());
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
