// What only a page's own player reads is written in base 85, which is a sixteenth shorter than base64. The usual
// alphabets hold `<`, which could end a block, so this one is the characters from `(` to `}` without it.
const FIRST = "(".charCodeAt(0);
const SKIPPED = "<".charCodeAt(0);
const BASE = 85;

/** Four bytes make five characters. The last group is filled with zeros, which a deflated stream does not mind. */
export function toBase85(bytes: Uint8Array): string {
  const padded = new Uint8Array(Math.ceil(bytes.length / 4) * 4);
  padded.set(bytes);
  const words = new DataView(padded.buffer);
  const codes = new Uint8Array((padded.length / 4) * 5);
  for (let group = 0; group < padded.length / 4; group++) {
    for (let i = 4, rest = words.getUint32(group * 4); i >= 0; i--, rest = Math.floor(rest / BASE)) {
      const code = FIRST + (rest % BASE);
      codes[group * 5 + i] = code < SKIPPED ? code : code + 1;
    }
  }
  return new TextDecoder().decode(codes);
}

export function fromBase85(text: string): Uint8Array {
  const words = new DataView(new ArrayBuffer(Math.floor(text.length / 5) * 4));
  for (let group = 0; group < words.byteLength / 4; group++) {
    let word = 0;
    for (let i = 0; i < 5; i++) {
      const code = text.charCodeAt(group * 5 + i);
      word = word * BASE + (code < SKIPPED ? code : code - 1) - FIRST;
    }
    words.setUint32(group * 4, word);
  }
  return new Uint8Array(words.buffer);
}
