import { CartError, placeAt } from "./cart.ts";

function refuseWideText(file: string, bytes: Uint8Array): void {
  if (bytes[0] === 0 || bytes[1] === 0 || (bytes[0] >= 0xfe && bytes[1] >= 0xfe)) {
    throw new CartError("this is not UTF-8 text (it looks like UTF-16); save it as UTF-8", file);
  }
}

/** The text of a UTF-8 file, with `\n` at the end of each line. */
export function fileText(file: string, bytes: Uint8Array): string {
  refuseWideText(file, bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw new CartError("this is not UTF-8 text; save it as UTF-8", file);
  }
}

/** A file's JSON. An error has its place, where the engine's message tells it. */
export function parseJson(file: string, text: string): unknown {
  if (text.trim() === "") throw new CartError("this file is empty", file);
  try {
    return JSON.parse(text);
  } catch (error) {
    const [cause, position] = (error as SyntaxError).message.split(/(?: in JSON)? at position /);
    const place = placeAt(file, text, Number.parseInt(position, 10) || 0);
    throw new CartError(`not valid JSON: ${cause.replace(/\s+/g, " ")}`, place);
  }
}

const CR = 13;
const LF = 10;

/** Lisp as the reader takes it. It stays bytes, because a string may hold glyph codes that are not UTF-8. */
export function sourceBytes(file: string, bytes: Uint8Array): Uint8Array {
  refuseWideText(file, bytes);
  const body = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? bytes.subarray(3) : bytes;
  if (!body.includes(CR)) return body;
  return body.filter((byte, i) => byte !== CR || body[i + 1] !== LF).map((byte) => (byte === CR ? LF : byte));
}
