import { epoch, type Slotted, type Traced } from "@amberdeck/runtime/snapshot";

const GOLDEN_HIGH = 0x9e3779b9 | 0;
const GOLDEN_LOW = 0x7f4a7c15;

/** The high 32 bits of the product of two unsigned 32-bit integers. */
function multiplyHigh(a: number, b: number): number {
  const low = (a & 0xffff) * (b & 0xffff);
  const middle = (a >>> 16) * (b & 0xffff) + (low >>> 16);
  const other = (a & 0xffff) * (b >>> 16) + (middle & 0xffff);
  return ((a >>> 16) * (b >>> 16) + (middle >>> 16) + (other >>> 16)) | 0;
}

type StreamState = readonly [high: number, low: number];

/** SplitMix64, on pairs of 32-bit halves. */
export class RandomStream implements Traced, Slotted<StreamState, 0, StreamState> {
  stamp = epoch.now;
  /** The state's high and low halves, then those of the last output. */
  private readonly words = Int32Array.of(GOLDEN_HIGH, GOLDEN_LOW, 0, 0);

  constructor(seed?: number) {
    if (seed !== undefined) this.seed(seed);
  }

  /** Sets the state to a signed 32-bit integer. */
  seed(seed: number): void {
    this.words[0] = seed >> 31;
    this.words[1] = seed;
  }

  /** From 0 up to 1, with 53 bits. */
  float(): number {
    this.advance();
    return ((this.words[2] >>> 0) * 0x200000 + (this.words[3] >>> 11)) / 0x20000000000000;
  }

  /** A whole number from 0 up to `bound`, which must be a positive integer. */
  below(bound: number): number {
    this.advance();
    return ((this.words[2] >>> 0) * 0x10000 + (this.words[3] >>> 16)) % bound;
  }

  private advance(): void {
    const { words } = this;
    const sum = (words[1] >>> 0) + GOLDEN_LOW;
    words[2] = words[0] += GOLDEN_HIGH + (sum > 0xffffffff ? 1 : 0);
    words[3] = words[1] = sum;
    this.shiftIn(30);
    this.multiply(0xbf58476d | 0, 0x1ce4e5b9);
    this.shiftIn(27);
    this.multiply(0x94d049bb | 0, 0x133111eb);
    this.shiftIn(31);
  }

  /** z ^= z >> bits */
  private shiftIn(bits: number): void {
    const { words } = this;
    words[3] ^= (words[3] >>> bits) | (words[2] << (32 - bits));
    words[2] ^= words[2] >>> bits;
  }

  private multiply(high: number, low: number): void {
    const { words } = this;
    words[2] = multiplyHigh(words[3], low) + Math.imul(words[3], high) + Math.imul(words[2], low);
    words[3] = Math.imul(words[3], low);
  }

  trace(): number {
    return 0;
  }

  save(): StreamState {
    return [this.words[0], this.words[1]];
  }

  restore([high, low]: StreamState): void {
    this.words[0] = high;
    this.words[1] = low;
  }

  changesSince([high, low]: StreamState): Map<0, StreamState> {
    return new Map(this.words[0] === high && this.words[1] === low ? [] : [[0, this.save()]]);
  }

  put(_slot: 0, state: StreamState): void {
    this.restore(state);
  }
}
