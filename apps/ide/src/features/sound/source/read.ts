import { headOf, type ListNode, type Node, nameOf, textOf } from "@amberdeck/cart-lisp/analysis/syntax";
import { CHANNELS, MOST_STEPS } from "@amberdeck/runtime/sound";
import { type Argument, NO_VOICES, type Pattern, type Settings, type Tune, UNNAMED } from "./model.ts";

/** The form has a shape that the editor could damage. */
export class Uneditable extends Error {}

/** What `read` gives, or else why it cannot. */
export function unlessUneditable<T>(read: () => T): T | Uneditable {
  try {
    return read();
  } catch (error) {
    if (error instanceof Uneditable) return error;
    throw error;
  }
}

/** The deck refuses a sound that is this long, and showing it would stall the page. */
function checkCount({ length }: readonly unknown[], what: string): void {
  if (length > MOST_STEPS) throw new Uneditable(`it has more than ${MOST_STEPS} ${what}`);
}

/** The clauses of a tune that are not settings. */
export const TUNE_BLOCKS: readonly string[] = ["channel", "voice", "pattern"];

/** The clauses after the head and the subject of a form, a pattern or a voice. */
export function clausesOf(block: ListNode, head: string): ListNode[] {
  return block.items.slice(2).filter((item): item is ListNode => headOf(item) === head);
}

/** The `channel` or `voice` clauses for one channel. */
export function clausesFor(block: ListNode, head: "channel" | "voice", channel: number): ListNode[] {
  return clausesOf(block, head).filter(({ items }) => items[1]?.kind === "number" && items[1].value === channel);
}

export function argumentOf(node: Node): Argument {
  const text = textOf(node);
  // The node's own value is rounded to 32 bits, so 0.3 would not be 0.3.
  return node.kind === "number" && Number.isFinite(Number(text)) ? Number(text) : text;
}

/** Reads every clause but those with the heads in `blocks`. */
export function readSettings(block: ListNode, blocks: readonly string[] = []): Settings {
  const settings = new Map<string, Argument[]>();
  for (const item of block.items.slice(2)) {
    const head = headOf(item);
    if (item.kind !== "list" || head === undefined || item.marked || item.tail || block.tail) {
      throw new Uneditable(`${textOf(item).slice(0, 40)} is not a clause`);
    }
    if (settings.has(head)) throw new Uneditable(`${head} is given twice`);
    if (!blocks.includes(head)) settings.set(head, item.items.slice(1).map(argumentOf));
  }
  for (const written of settings.values()) checkCount(written, "steps");
  return Object.fromEntries(settings);
}

function readBlock(block: ListNode, name: string): Pattern {
  for (const head of ["channel", "voice"] as const) {
    const known = CHANNELS.flatMap((channel) => clausesFor(block, head, channel));
    if (known.length < clausesOf(block, head).length)
      throw new Uneditable(`a ${head}'s number is not a plain 0, 1 or 2`);
  }
  const voices = CHANNELS.map((channel) => {
    const [voice, second] = clausesFor(block, "voice", channel);
    if (second) throw new Uneditable(`channel ${channel} has two voices`);
    return voice ? readSettings(voice) : {};
  });
  const channels = CHANNELS.map((channel) =>
    clausesFor(block, "channel", channel).flatMap(({ items }) => items.slice(2).map(textOf)),
  );
  for (const words of channels) checkCount(words, "steps");
  return { name, settings: readSettings(block, TUNE_BLOCKS), voices, channels };
}

export function readTune(form: ListNode): Tune {
  const { settings, voices, channels } = readBlock(form, UNNAMED);
  const patterns = clausesOf(form, "pattern").map((block) => readBlock(block, nameOf(block.items[1]) ?? UNNAMED));
  if (patterns.length === 0) {
    return { settings, voices, patterns: [{ name: UNNAMED, settings: {}, voices: NO_VOICES, channels }] };
  }
  checkCount(patterns, "patterns");
  const names = new Set(patterns.map(({ name }) => name));
  if (names.size < patterns.length || names.has(UNNAMED)) throw new Uneditable("each pattern needs a name of its own");
  if (clausesOf(form, "channel").length > 0) throw new Uneditable("a channel stands outside the patterns");
  const unknown = settings.order?.find((name) => !names.has(String(name)));
  if (unknown !== undefined) throw new Uneditable(`the order names ${unknown}, which is no pattern`);
  if (settings.order?.length === 0) throw new Uneditable("the order is empty");
  return { settings, voices, patterns };
}
