const CHUNK = 8192;
const NOT_ASCII = /[\u0080-\uffff]/;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** A byte string, which is how Lisp holds strings and names: one char for each byte. */
export function fromBytes(bytes: Uint8Array): string {
  const chunks: string[] = [];
  for (let at = 0; at < bytes.length; at += CHUNK) {
    chunks.push(Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + CHUNK)));
  }
  return chunks.join("");
}

export function toBytes(byteString: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(byteString.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = byteString.charCodeAt(i);
  return bytes;
}

/** The UTF-8 of some text, as a byte string. */
export function fromText(text: string): string {
  return NOT_ASCII.test(text) ? fromBytes(encoder.encode(text)) : text;
}

/** A byte string read as UTF-8, for people. */
export function toText(byteString: string): string {
  return NOT_ASCII.test(byteString) ? decoder.decode(toBytes(byteString)) : byteString;
}

/** A part of a string that does not keep the whole alive, as the engine's own slices do. */
export function detached(whole: string, from: number, to: number): string {
  const part = whole.slice(from, to);
  return part.length * 2 >= whole.length ? part : [part.slice(0, 1), part.slice(1)].join("");
}
