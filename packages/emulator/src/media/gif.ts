import { PHOSPHORS, SCREEN_HEIGHT, SCREEN_WIDTH } from "@amberdeck/runtime/display";
import { GifWriter } from "omggif";
import { concatenated } from "./bytes.ts";

const CENTISECONDS_A_TICK = 5;
const LONGEST_DELAY = 0xffff;
const ROW_BYTES = SCREEN_WIDTH / 8;
const KEEP_UNDER_NEXT = 1;
const AMBER = PHOSPHORS.amber.reduce((colour: number, level) => colour * 256 + level, 0);

/** A part of a packed frame: columns count bytes, and the ends are excluded. */
interface Patch {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

function changedPatch(before: Uint8Array, after: Uint8Array): Patch | undefined {
  const patch = { left: ROW_BYTES, top: SCREEN_HEIGHT, right: 0, bottom: 0 };
  for (let i = 0; i < after.length; i++) {
    if (before[i] === after[i]) continue;
    patch.left = Math.min(patch.left, i % ROW_BYTES);
    patch.right = Math.max(patch.right, (i % ROW_BYTES) + 1);
    patch.bottom = Math.floor(i / ROW_BYTES) + 1;
    patch.top = Math.min(patch.top, patch.bottom - 1);
  }
  return patch.bottom > 0 ? patch : undefined;
}

/** Makes a looping GIF of a run, a frame a tick. A frame that is like the last only lengthens that one's delay. */
export class GifRecorder {
  /** Room for one frame at its least compressible. */
  private readonly scratch = new Uint8Array(SCREEN_WIDTH * SCREEN_HEIGHT);
  private readonly writer = new GifWriter(this.scratch, SCREEN_WIDTH, SCREEN_HEIGHT, { loop: 0, palette: [0, AMBER] });
  private readonly parts: Uint8Array[] = [];
  /** The latest frame, which waits until its delay is known. */
  private held: { readonly frame: Uint8Array; readonly patch: Patch; delay: number } | undefined;

  /** Takes a tick's frame, at a bit a pixel. The array is kept, and must not be written to. */
  add(frame: Uint8Array): void {
    const { held } = this;
    const change = held && held.frame !== frame ? changedPatch(held.frame, frame) : undefined;
    if (held && !change && held.delay + CENTISECONDS_A_TICK <= LONGEST_DELAY) {
      held.delay += CENTISECONDS_A_TICK;
      return;
    }
    this.flush();
    const patch = change ?? { left: 0, top: 0, right: ROW_BYTES, bottom: SCREEN_HEIGHT };
    this.held = { frame, patch, delay: CENTISECONDS_A_TICK };
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.flush();
    this.parts.push(this.scratch.slice(0, this.writer.end()));
    return concatenated(this.parts);
  }

  private flush(): void {
    if (!this.held) return;
    const { frame, patch, delay } = this.held;
    const [x, width, height] = [patch.left * 8, (patch.right - patch.left) * 8, patch.bottom - patch.top];
    const pixels = new Uint8Array(width * height);
    let at = 0;
    for (let row = patch.top; row < patch.bottom; row++) {
      for (let i = row * ROW_BYTES + patch.left; i < row * ROW_BYTES + patch.right; i++) {
        for (let bit = 7; bit >= 0; bit--) pixels[at++] = (frame[i] >> bit) & 1;
      }
    }
    // The library's types ask for an array; it only indexes it.
    const indices = pixels as unknown as number[];
    const end = this.writer.addFrame(x, patch.top, width, height, indices, { delay, disposal: KEEP_UNDER_NEXT });
    this.parts.push(this.scratch.slice(0, end));
    this.writer.setOutputBufferPosition(0);
    this.held = undefined;
  }
}
