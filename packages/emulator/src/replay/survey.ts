// What can be told of a replay file without playing it, even if it has faults.
import { CartError, sourceBytes } from "../cart/index.ts";
import { formsOf } from "./read.ts";
import type { Written } from "./written.ts";

const RECORDED_HEADER = /^\(replay \d+ \(seed -?\d+\)/;
const RECORDED_LINE = /^\(at \d+( \((tap|down|up|point|set) [^()\n]+\))*\)$/;

/** The forms before the first that cannot be read. */
function* readableForms(bytes: Uint8Array): Generator<Written, void> {
  try {
    yield* formsOf("", bytes);
  } catch (error) {
    if (!(error instanceof CartError)) throw error;
  }
}

/** Whether the file is as a recorder leaves it: a line of input for each tick, with no check, wait or comment. */
export function isPlainRecording(bytes: Uint8Array): boolean {
  const [header, ...lines] = Array.from(readableForms(bytes), ({ text }) => text);
  if (!RECORDED_HEADER.test(header ?? "") || !lines.every((line) => RECORDED_LINE.test(line))) return false;
  return new TextDecoder().decode(sourceBytes("", bytes)) === `${[header, ...lines].join("\n")}\n`;
}

/** The names of the shots that the file takes. */
export function shotNames(bytes: Uint8Array): string[] {
  return [...readableForms(bytes)]
    .flatMap(({ items }) => items.filter(({ head }) => head === "shot"))
    .flatMap(({ items: [name] }) => (typeof name?.value === "string" ? name.string("a name") : []));
}
