/** Folds a 32-bit word into a 32-bit hash. */
export function mix(hash: number, word: number): number {
  const stirred = Math.imul(hash ^ word, 0x9e3779b1) + 0x7f4a7c15;
  return Math.imul(stirred ^ (stirred >>> 15), 0x85ebca6b) ^ (hash >>> 13);
}

export function hashText(text: string): number {
  let hash = text.length;
  for (let i = 0; i < text.length; i++) hash = mix(hash, text.charCodeAt(i));
  return hash;
}

const FLOAT = new Float32Array(1);
const FLOAT_BITS = new Int32Array(FLOAT.buffer);

/** The bits of a number as a cart holds it. Engines differ in the bits of NaN, so every NaN has the same here. */
export function bitsOf(number: number): number {
  FLOAT[0] = number;
  return Number.isNaN(number) ? -1 : FLOAT_BITS[0];
}
