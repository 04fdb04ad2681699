// What can be told of a replay file without playing it.
import { CartError, fileText } from "../cart/index.ts";
import { formsOf } from "./read.ts";

const RECORDED_HEADER = /^\(replay \d+ \(seed -?\d+\)/;
const RECORDED_LINE = /^\(at \d+( \((tap|down|up|point|set) [^()\n]+\))*\)$/;
const SHOT = /\(\s*shot\s*(?:;[^\n]*\n\s*)?"([^"\n]{1,100})"/g;

/** Whether the file is as a recorder leaves it: a line of input for each tick, with no check, wait or comment. */
export function isPlainRecording(bytes: Uint8Array): boolean {
  try {
    const [header = "", ...lines] = Array.from(formsOf("", bytes), ({ text }) => text);
    if (!RECORDED_HEADER.test(header) || !lines.every((line) => RECORDED_LINE.test(line))) return false;
    return fileText("", bytes) === `${[header, ...lines].join("\n")}\n`;
  } catch (error) {
    if (error instanceof CartError) return false;
    throw error;
  }
}

/** The shots that the file names. It goes by the text, so that one commented out or after a fault keeps its golden. */
export function shotNames(bytes: Uint8Array): string[] {
  return Array.from(new TextDecoder().decode(bytes).matchAll(SHOT), ([, name]) => name);
}
