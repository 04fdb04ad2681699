declare const BYTES: unique symbol;

/** How Lisp holds strings and names: one character for each byte. The mark is only in the type, so it costs nothing. */
export type ByteString = (string & { readonly [BYTES]: true }) | "";

/** Ordinary text: any string that is not known to be a byte string. */
export type PlainText = string & { readonly [BYTES]?: never };

const CHUNK = 8192;
const NOT_ASCII = /[\u0080-\uffff]/;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function fromBytes(bytes: Uint8Array): ByteString {
  const chunks: ByteString[] = [];
  for (let at = 0; at < bytes.length; at += CHUNK) {
    chunks.push(Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + CHUNK)));
  }
  return joinBytes(chunks);
}

export function toBytes(byteString: ByteString): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(byteString.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = byteString.charCodeAt(i);
  return bytes;
}

/** The UTF-8 of some text, as a byte string. */
export function fromText(text: PlainText): ByteString {
  return NOT_ASCII.test(text) ? fromBytes(encoder.encode(text)) : (text as string as ByteString);
}

/** A byte string read as UTF-8, for people. */
export function toText(byteString: ByteString): string {
  return NOT_ASCII.test(byteString) ? decoder.decode(toBytes(byteString)) : byteString;
}

/** A literal in ASCII, which is the same as text and as bytes. Any other string goes through `fromText`. */
export function ascii<Literal extends string>(literal: string extends Literal ? never : Literal): ByteString {
  return literal as string as ByteString;
}

/** The string of one byte. */
export function byteChar(byte: number): ByteString {
  return String.fromCharCode(byte) as ByteString;
}

/** A template tag that builds a byte string from byte strings and numbers. Its own words must be ASCII. */
export function byteString(words: TemplateStringsArray, ...parts: readonly (ByteString | number)[]): ByteString {
  let joined = words[0];
  for (let i = 0; i < parts.length; i++) joined += parts[i] + words[i + 1];
  return joined as ByteString;
}

export function appendBytes(first: ByteString, second: ByteString): ByteString {
  return (first + second) as ByteString;
}

/** The engine keeps an appended string as a tree of its parts until it is read. Reading it frees the parts. */
export function flattened(tree: ByteString): ByteString {
  return tree.charCodeAt(0) >= 0 ? tree : "";
}

export function joinBytes(parts: readonly ByteString[], between: ByteString = ""): ByteString {
  return parts.join(between) as ByteString;
}

export function sliceBytes(whole: ByteString, from: number, to?: number): ByteString {
  return whole.slice(from, to) as ByteString;
}

/** A part of a string that does not keep the whole alive, as the engine's own slices do. */
export function detached<Kind extends string>(whole: Kind, from: number, to: number): Kind {
  const part = whole.slice(from, to);
  return (part.length * 2 >= whole.length ? part : [part.slice(0, 1), part.slice(1)].join("")) as Kind;
}
