import { BlitArea, type Bounds } from "./blit-area.ts";
import { ALL_SIXTEENTHS, keptBits } from "./dither.ts";
import type { Framebuffer } from "./framebuffer.ts";
import { LIT_565, SCREEN_WIDTH } from "./screen.ts";
import type { Inking } from "./style.ts";
import { quadTable } from "./wide-pixels.ts";

const QUADS = quadTable();

export const WORDS_IN_ROW = SCREEN_WIDTH / 32;

/** Below this width a loop beats the call to `fill`. */
const SHORT_RUN = 256;

/** Pixels that are dithered, or painted a row at a time, are read as well as written, and take about this much longer. */
const SLOW_COST = 3;

/** The bits of the `word`th 32 pixels of a row that lie from `left` up to `right`. The word must reach into that span. */
export function spanBits(word: number, left: number, right: number): number {
  const before = Math.max(0, left - 32 * word);
  const after = Math.max(0, 32 * word + 32 - right);
  return (-1 >>> before) & (-1 << after);
}

/** Where drawing lands, and what it has cost. Nothing drawn with a pen leaves its clip. */
export class Pen implements Bounds {
  /** The clip, in screen pixels. Right and bottom are excluded, and it may be empty. */
  left = 0;
  right = SCREEN_WIDTH;
  top: number;
  bottom: number;
  /** The screen pixel that (0, 0) stands for. */
  originX = 0;
  originY: number;
  /** The sixteenths of all pixels that the dither leaves out. */
  fade = 0;
  /** The sixteenths of lit pixels that the dither paints black. */
  private darkness = 0;
  /** 1 while lit pixels swap what is on the screen. */
  private xor = 0;
  /** Steps not yet charged. They are counted alike whether or not the framebuffer is painting. */
  work = 0;
  /** The steps that may be spent. Nothing is painted once `work` has passed this, and charging for it then fails. */
  allowance = Number.POSITIVE_INFINITY;
  readonly frame: Framebuffer;

  constructor(frame: Framebuffer, top: number, bottom: number) {
    this.frame = frame;
    this.top = top;
    this.bottom = bottom;
    this.originY = top;
  }

  /** Whether every pixel is painted just as it is given. */
  get isPlain(): boolean {
    return (this.fade | this.darkness | this.xor) === 0;
  }

  /** Takes on an inking for one drawing. Gives what `dropInking` needs to undo that. */
  takeInking(inking: Inking): number {
    const { fade } = this;
    const { ink } = inking;
    // The engine would allocate to pass these fractions to `sixteenths`.
    if (inking.fade > 0) this.fade = Math.max(fade, Math.round(Math.min(1, inking.fade) * ALL_SIXTEENTHS)) | 0;
    if (inking.shade < 1) this.darkness = (ALL_SIXTEENTHS - Math.round(Math.max(0, inking.shade) * ALL_SIXTEENTHS)) | 0;
    if (ink === "lit") return fade;
    if (ink === "black") this.darkness = ALL_SIXTEENTHS;
    else this.xor = 1;
    return fade;
  }

  dropInking(fade: number): void {
    this.fade = fade;
    this.darkness = 0;
    this.xor = 0;
  }

  /** Runs `draw` with the clip narrowed to a rectangle of the screen, whose sides are whole and may be of any size. */
  clipped<T>({ left, top, right, bottom }: Bounds, draw: () => T): T {
    const outer = new BlitArea().reset(this);
    const inner = new BlitArea().reset(this);
    inner.keep(left, top, right, bottom);
    Object.assign(this, inner);
    try {
      return draw();
    } finally {
      Object.assign(this, outer);
    }
  }

  /** Runs `draw` with the whole point (x, y) standing where (0, 0) does now. */
  shifted<T>(x: number, y: number, draw: () => T): T {
    const { originX, originY } = this;
    this.originX -= x;
    this.originY -= y;
    try {
      return draw();
    } finally {
      this.originX = originX;
      this.originY = originY;
    }
  }

  count(steps: number, slow = false): void {
    this.work += slow || !this.isPlain ? SLOW_COST * steps : steps;
  }

  /** Counts a clipped area at about a step for 64 pixels, and says whether to paint it. */
  covers(width: number, height: number, slow = false): boolean {
    this.count((((width + 31) >> 5) * height + 1) >> 1, slow);
    return this.paints();
  }

  /** Says whether to paint what has just been counted. */
  paints(): boolean {
    if (!this.frame.painting || this.work > this.allowance) return false;
    this.frame.touched = true;
    return true;
  }

  /** Gives the steps counted since the last call. */
  takeWork(): number {
    const { work } = this;
    this.work = 0;
    return work;
  }

  /**
   * Paints the `word`th 32 pixels of screen row `y`: those of `mask`, which must lie in the clip, as `lit` says. All
   * drawing with an ink or a dither comes through here.
   */
  paint(y: number, word: number, mask: number, lit: number): void {
    let kept = mask & keptBits(this.fade, y);
    const bright = lit & keptBits(this.darkness, y);
    if (this.xor !== 0) {
      this.frame.flipWord(y * WORDS_IN_ROW + word, kept & bright);
      kept &= ~bright;
    }
    this.frame.paintWord(y * WORDS_IN_ROW + word, kept, bright);
  }

  /** Whole coordinates, of any size. */
  fill(x: number, y: number, width: number, height: number, lit: boolean): void {
    const left = Math.max(this.left, x + this.originX);
    const right = Math.min(this.right, x + width + this.originX);
    const top = Math.max(this.top, y + this.originY);
    const bottom = Math.min(this.bottom, y + height + this.originY);
    if (left < right && top < bottom) this.fillClipped(left | 0, top | 0, right | 0, bottom | 0, lit);
  }

  /** Blacks out the whole clip, under the pen's fade. */
  clear(): void {
    if (this.left < this.right) this.fillClipped(this.left, this.top, this.right, this.bottom, false);
  }

  private fillClipped(left: number, top: number, right: number, bottom: number, lit: boolean): void {
    const width = right - left;
    if (!this.covers(width, bottom - top)) return;
    const { isPlain } = this;
    const { pixels, unaligned } = this.frame;
    const quad = QUADS[lit ? 15 : 0];
    const colour = lit ? LIT_565 : 0;
    if (isPlain && width === SCREEN_WIDTH) {
      pixels.fill(colour, top * SCREEN_WIDTH, bottom * SCREEN_WIDTH);
      return;
    }
    for (let y = top; y < bottom; y++) {
      const start = y * SCREEN_WIDTH + left;
      if (!isPlain) {
        for (let word = left >> 5; word <= (right - 1) >> 5; word++) {
          this.paint(y, word, spanBits(word, left, right), lit ? -1 : 0);
        }
      } else if (width < 4) {
        for (let i = start; i < start + width; i++) pixels[i] = colour;
      } else if (width < SHORT_RUN) {
        const last = (start + width - 4) << 1;
        for (let at = start << 1; at < last; at += 8) unaligned.setFloat64(at, quad, true);
        unaligned.setFloat64(last, quad, true);
      } else {
        pixels.fill(colour, start, start + width);
      }
    }
  }
}
