import { epoch, type Traced, type Tracked } from "../snapshot/index.ts";
import { PACKED_BYTES, SCREEN_HEIGHT, SCREEN_WIDTH } from "./screen.ts";
import { pairTable, quadTable } from "./wide-pixels.ts";

const QUADS = quadTable();
const PAIRS = pairTable();
const PAIR_KEEP = Int32Array.of(-1, 0x0000ffff, 0xffff0000, 0);
/** The top bit of both pixels of a word, which is set in a lit one. */
const TOP_BITS = 0x80008000 | 0;

const STAMP_BYTES_LIMIT = 32 * 1024 * 1024;

/** The deck's one RGB565 surface. */
export class Framebuffer implements Traced, Tracked<Uint8Array> {
  stamp = epoch.now;
  /** Off, drawing writes no pixel. It is the host's switch, and no part of a snapshot. */
  painting = true;
  /** Whoever writes a pixel sets this. */
  touched = false;
  /** How much more the blit may spend on stamps, which are only a cache. */
  stampBytesLeft = STAMP_BYTES_LIMIT;

  readonly pixels = new Uint16Array(SCREEN_WIDTH * SCREEN_HEIGHT);
  readonly unaligned = new DataView(this.pixels.buffer);
  private readonly pairs = new Int32Array(this.pixels.buffer);
  private readonly quads = new Float64Array(this.pixels.buffer);

  private readonly bits = new Uint8Array(PACKED_BYTES);
  private copy: Uint8Array | null = null;
  private changes = 0;

  /** Grows when the pixels differ from what they were when last asked. A restore never takes it back. */
  get revision(): number {
    this.pack();
    return this.changes;
  }

  /** The frame at a bit a pixel. The same array comes back until a pixel changes, so never write to it or transfer it. */
  packed(): Uint8Array {
    this.pack();
    this.copy ??= this.bits.slice();
    return this.copy;
  }

  /** Paints screen rows `top` to `bottom`, the last excluded, from a packed frame. */
  unpack(packed: Uint8Array, top: number, bottom: number): void {
    for (let i = (top * SCREEN_WIDTH) >> 3, end = (bottom * SCREEN_WIDTH) >> 3; i < end; i++)
      this.paintByte(i, packed[i]);
    this.touched = true;
  }

  /** Blacks out the pixels of screen row `y` that are not in a pattern of four, which repeats. */
  thin(y: number, kept: number): void {
    const { pairs } = this;
    const start = (y * SCREEN_WIDTH) >> 1;
    const end = start + SCREEN_WIDTH / 2;
    // A pair that is kept whole is not visited, and four to a turn spares the engine most of its checks.
    for (let half = 0; half < 2; half++) {
      const keep = ~PAIR_KEEP[(kept >> (2 - 2 * half)) & 3];
      if (keep === -1) continue;
      for (let i = start + half; i < end; i += 8) {
        pairs[i] &= keep;
        pairs[i + 2] &= keep;
        pairs[i + 4] &= keep;
        pairs[i + 6] &= keep;
      }
    }
    this.touched = true;
  }

  /** Paints the `index`th run of 8 pixels. The top bit is the leftmost. */
  paintByte(index: number, ink: number): void {
    const { quads } = this;
    quads[index << 1] = QUADS[(ink >> 4) & 15];
    quads[(index << 1) | 1] = QUADS[ink & 15];
  }

  /** Paints the `index`th run of 32 pixels: where `mask` has a bit, as `ink` says. The top bit is the leftmost. */
  paintWord(index: number, mask: number, ink: number): void {
    const { quads, pairs } = this;
    if (mask === -1) {
      for (let i = 0; i < 8; i++) quads[(index << 3) | i] = QUADS[(ink >>> (28 - 4 * i)) & 15];
      return;
    }
    let rest = mask;
    while (rest !== 0) {
      const skipped = Math.clz32(rest) >> 2;
      const shift = 28 - 4 * skipped;
      const covered = (rest >>> shift) & 15;
      const lit = (ink >>> shift) & covered;
      const quad = 8 * index + skipped;
      if (covered === 15) {
        quads[quad] = QUADS[lit];
      } else {
        pairs[2 * quad] = (pairs[2 * quad] & PAIR_KEEP[covered >> 2]) | PAIRS[lit >> 2];
        pairs[2 * quad + 1] = (pairs[2 * quad + 1] & PAIR_KEEP[covered & 3]) | PAIRS[lit & 3];
      }
      rest &= ~(15 << shift);
    }
  }

  /** Swaps lit and black in the `index`th run of 32 pixels, where `mask` has a bit. */
  flipWord(index: number, mask: number): void {
    const { pairs } = this;
    for (let rest = mask; rest !== 0; ) {
      const skipped = Math.clz32(rest) >> 1;
      const flipped = (rest >>> (30 - 2 * skipped)) & 3;
      // A flipped pixel keeps no stray bit, like one that is painted. That is how the debugger sees who wrote it.
      pairs[16 * index + skipped] = (pairs[16 * index + skipped] & (PAIR_KEEP[flipped] | PAIRS[3])) ^ PAIRS[flipped];
      rest &= ~(3 << (30 - 2 * skipped));
    }
  }

  private pack(): void {
    if (!this.touched) return;
    this.touched = false;
    const { pairs, quads, bits } = this;
    let difference = 0;
    for (let i = 0; i < PACKED_BYTES; i++) {
      let byte = 0;
      // Most of a frame is black, which two loads can tell.
      if (quads[i << 1] !== 0 || quads[(i << 1) | 1] !== 0) {
        // Four words are merged first, with the even pixels in the low half and the odd ones in the high.
        const at = i << 2;
        const merged =
          (pairs[at] & TOP_BITS) |
          ((pairs[at | 1] & TOP_BITS) >>> 2) |
          ((pairs[at | 2] & TOP_BITS) >>> 4) |
          ((pairs[at | 3] & TOP_BITS) >>> 6);
        byte = ((merged >>> 8) & 0xaa) | (merged >>> 25);
      }
      difference |= bits[i] ^ byte;
      bits[i] = byte;
    }
    if (difference === 0) return;
    this.changes++;
    this.copy = null;
  }

  trace(): number {
    return 0;
  }

  save(): Uint8Array {
    return this.packed();
  }

  restore(saved: Uint8Array): void {
    if (!this.touched && saved === this.copy) return;
    this.unpack(saved, 0, SCREEN_HEIGHT);
    this.pack();
    this.copy = saved;
  }
}
