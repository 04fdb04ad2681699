import { STEPS_PER_BEAT } from "@amberdeck/runtime/sound";
import { type Argument, isEmpty, type Pattern, type Settings, type Tune } from "./model.ts";

/** A bar of notes, or this many amounts, goes on one line. */
export const WORDS_A_LINE = 16;
export const LINE_WIDTH = 100;
export const INDENT = "  ";

const MOST_IN_SHORT_CLAUSE = 4;

/** Text as lines, which are indented as if the first began at the margin. */
export type Lines = readonly string[];

export function indented(lines: Lines): string[] {
  return lines.map((line) => INDENT + line);
}

export function closed(lines: Lines): string[] {
  return lines.with(-1, `${lines.at(-1)})`);
}

function inLines<T>(words: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(words.length / WORDS_A_LINE) }, (_, line) =>
    words.slice(line * WORDS_A_LINE, (line + 1) * WORDS_A_LINE),
  );
}

/** The space before a channel's word, which is wider where a beat starts. */
export function gapBefore(step: number): string {
  return step > 0 && step % STEPS_PER_BEAT === 0 ? "  " : " ";
}

/** A clause that goes on a line of its own, at the end of its form. */
export function standsAlone(head: string, written: readonly Argument[]): boolean {
  return head === "order" || head === "notes" || written.length > MOST_IN_SHORT_CLAUSE;
}

export function printSetting(head: string, written: readonly Argument[]): Lines {
  const [first = [], ...rest] = inLines(written);
  const margin = " ".repeat(head.length + 2);
  return closed([`(${[head, ...first].join(" ")}`, ...rest.map((words) => margin + words.join(" "))]);
}

/** A form or a clause that has a subject: its short settings beside that, then `body`, then its long settings. */
export function printBlock(head: string, subject: Argument, settings: Settings, body: Lines = []): Lines {
  const top = [`(${head} ${subject}`];
  const bottom: string[] = [];
  for (const [name, written] of Object.entries(settings)) {
    if (!written) continue;
    const lines = printSetting(name, written);
    const joined = `${top.at(-1)} ${lines[0]}`;
    if (standsAlone(name, written)) bottom.push(...lines);
    else if (joined.length <= LINE_WIDTH) top[top.length - 1] = joined;
    else top.push(INDENT + lines[0]);
  }
  return closed([...top, ...indented([...body, ...bottom])]);
}

export function printChannel(channel: number, words: readonly string[]): Lines {
  return inLines(words).map((bar) => `(channel ${channel}${bar.map((word, i) => gapBefore(i) + word).join("")})`);
}

function printVoices(voices: readonly Settings[]): Lines {
  return voices.flatMap((voice, channel) => (isEmpty(voice) ? [] : printBlock("voice", channel, voice)));
}

export function printPattern({ name, settings, voices, channels }: Pattern): Lines {
  const notes = channels.flatMap((words, channel) => printChannel(channel, words));
  return printBlock("pattern", name, settings, [...printVoices(voices), ...notes]);
}

/** Its patterns must have names. */
export function printTune(name: string, { settings, voices, patterns }: Tune): Lines {
  return printBlock("defmusic", name, settings, [...printVoices(voices), ...patterns.flatMap(printPattern)]);
}
