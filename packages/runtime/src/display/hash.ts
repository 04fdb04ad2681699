function avalanche(value: number): number {
  let h = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
  return h ^ (h >>> 16);
}

function hex(word: number): string {
  return (word >>> 0).toString(16).padStart(8, "0");
}

/** A packed frame's hash, as 16 hex digits. Each round is a bijection, so a frame that differs in one pixel never collides. */
export function hashFrame(packed: Uint8Array): string {
  let a = 0x243f6a88;
  let b = 0x13198a2e;
  for (let i = 0; i < packed.length; i += 4) {
    const word = (packed[i] << 24) | (packed[i + 1] << 16) | (packed[i + 2] << 8) | packed[i + 3];
    a = avalanche(a ^ word);
    b = (Math.imul((b << 13) | (b >>> 19), 0x9e3779b1) + a) | 0;
  }
  return hex(a) + hex(avalanche(b));
}
