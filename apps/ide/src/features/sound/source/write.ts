import {
  applyTidily,
  type Edit,
  headOf,
  type ListNode,
  lineEndOf,
  type Node,
  nameOf,
  parse,
  Source,
  textOf,
} from "@amberdeck/cart-lisp/analysis/syntax";
import { CHANNELS } from "@amberdeck/runtime/sound";
import { columnOf, gather, insertLines, lastBeside, newLine, removeItem, removeItems } from "./edits.ts";
import { type Argument, isEmpty, isSame, type Pattern, type Settings, type Tune, UNNAMED } from "./model.ts";
import {
  gapBefore,
  LINE_WIDTH,
  printBlock,
  printChannel,
  printPattern,
  printSetting,
  standsAlone,
  WORDS_A_LINE,
} from "./print.ts";
import { argumentOf, clausesFor, clausesOf, readSettings, readTune, TUNE_BLOCKS } from "./read.ts";

/** Finds a list of the form as it stands now. */
type Finder = () => ListNode;

/** A form that is being rewritten. It is read again after each edit, so that no two edits can meet. */
class Draft {
  private readonly lineEnd: string;
  /** Something stands after the form, on its last line. */
  private readonly isFollowed: boolean;
  private form: ListNode;

  constructor(form: ListNode) {
    this.lineEnd = lineEndOf(form.source.text);
    this.isFollowed = /^[ \t]*\S/.test(form.source.text.slice(form.end));
    this.form = Draft.read(textOf(form).replaceAll("\r\n", "\n"));
  }

  private static read(text: string): ListNode {
    return parse(new Source("", text)).forms[0] as ListNode;
  }

  readonly root: Finder = () => this.form;

  get text(): string {
    const { source, end } = this.form;
    // Comments may have come to stand after the last bracket, and must not swallow what follows.
    const ending = this.isFollowed && end < source.text.length ? newLine(1) : "";
    return (source.text + ending).replaceAll("\n", this.lineEnd);
  }

  apply(...edits: Edit[]): void {
    if (edits.length > 0) this.form = Draft.read(applyTidily(this.form.source.text, edits));
  }
}

/** Gives the items of a clause new words, from `first` on. `gapAt` gives the space before one that is added. */
function rewritten(clause: ListNode, first: number, words: readonly Argument[], gapAt: (i: number) => string): Edit[] {
  const written = clause.items.slice(first);
  const edits = written
    .slice(0, words.length)
    .flatMap((item, i) =>
      argumentOf(item) === words[i] || textOf(item) === words[i] ? [] : replacing(item, words[i]),
    );
  if (words.length < written.length) edits.push(removeItems(clause, first + words.length));
  if (words.length > written.length) {
    const { end } = clause.items[clause.items.length - 1];
    const added = words.map((word, i) => gapAt(i) + word).slice(written.length);
    edits.push({ start: end, end, text: added.join("") });
  }
  return edits;
}

function replacing({ start, end }: Node, word: Argument): Edit {
  return { start, end, text: String(word) };
}

/** The last of the short settings that a block starts with, or else its subject. */
function endOfHeading(block: ListNode): Node {
  const isBody = (item: Node, i: number): boolean =>
    i > 1 && item.kind === "list" && isBodyClause(block, item.items.slice(1).map(argumentOf), headOf(item) ?? "");
  const body = block.items.findIndex(isBody);
  return block.items[(body < 0 ? block.items.length : body) - 1];
}

function isBodyClause(block: ListNode, written: readonly Argument[], head: string): boolean {
  return standsAlone(head, written) || (headOf(block) !== "defsfx" && TUNE_BLOCKS.includes(head));
}

function addSetting(block: ListNode, head: string, written: readonly Argument[]): Edit {
  const lines = printSetting(head, written);
  if (standsAlone(head, written)) return insertLines(block, block.items[block.items.length - 1], lines);
  const [order] = head === "loop" ? clausesOf(block, "order") : [];
  if (order) return insertLines(block, order, lines);
  const before = endOfHeading(block);
  const fits = columnOf(block, lastBeside(block, before).end) + lines[0].length < LINE_WIDTH;
  return fits ? { start: before.end, end: before.end, text: ` ${lines[0]}` } : insertLines(block, before, lines);
}

function writeSettings(draft: Draft, find: Finder, before: Settings, after: Settings): void {
  // What goes is taken out first, so that what comes has its room.
  const heads = [...Object.keys(before).filter((head) => !after[head]), ...Object.keys(after)];
  for (const head of new Set(heads)) {
    const written = after[head];
    if (isSame(before[head], written)) continue;
    const block = find();
    const [clause] = clausesOf(block, head);
    if (!written) draft.apply(removeItem(block, clause));
    else if (!clause) draft.apply(addSetting(block, head, written));
    else {
      const margin = newLine(columnOf(block, clause.items[0].end) + 1);
      draft.apply(...rewritten(clause, 1, written, (i) => (i > 0 && i % WORDS_A_LINE === 0 ? margin : " ")));
    }
  }
}

/** The item after which the first `voice` or `channel` clause for a channel goes. */
function placeFor(block: ListNode, head: "voice" | "channel", channel: number): Node {
  const earlier = CHANNELS.slice(0, channel).flatMap((each) => clausesFor(block, head, each));
  return earlier.at(-1) ?? (head === "channel" ? clausesOf(block, "voice").at(-1) : undefined) ?? endOfHeading(block);
}

function writeVoices(draft: Draft, find: Finder, before: readonly Settings[], after: readonly Settings[]): void {
  for (const channel of CHANNELS) {
    const [block, voice] = [find(), after[channel]];
    const [clause] = clausesFor(block, "voice", channel);
    if (isEmpty(voice)) {
      if (!isEmpty(before[channel])) draft.apply(removeItem(block, clause));
    } else if (clause) writeSettings(draft, () => clausesFor(find(), "voice", channel)[0], before[channel], voice);
    else draft.apply(insertLines(block, placeFor(block, "voice", channel), printBlock("voice", channel, voice)));
  }
}

/** Each clause keeps the steps that it had. More steps fill the last one up to a bar, and then go in new ones. */
function writeChannel(draft: Draft, find: Finder, channel: number, words: readonly string[]): void {
  const clauses = (): ListNode[] => clausesFor(find(), "channel", channel);
  let at = 0;
  const shares = clauses().map(({ items }, i, all) => {
    const room = i === all.length - 1 ? Math.max(items.length - 2, WORDS_A_LINE) : items.length - 2;
    at += room;
    return words.slice(at - room, at);
  });
  draft.apply(
    ...clauses().flatMap((clause, i) => (shares[i].length > 0 ? rewritten(clause, 2, shares[i], gapBefore) : [])),
  );
  for (let i = shares.length - 1; i >= 0; i--)
    if (shares[i].length === 0) draft.apply(removeItem(find(), clauses()[i]));
  const more = printChannel(channel, words.slice(at));
  if (more.length > 0) draft.apply(insertLines(find(), clauses().at(-1) ?? placeFor(find(), "channel", channel), more));
}

function writePattern(draft: Draft, before: Pattern, after: Pattern): void {
  const named = (name: string): ListNode =>
    clausesOf(draft.root(), "pattern").find(({ items }) => nameOf(items[1]) === name) ?? draft.root();
  if (before.name === UNNAMED && after.name !== UNNAMED) {
    const isChannel = (item: Node): boolean => headOf(item) === "channel";
    const { items } = draft.root();
    const opening = `(pattern ${after.name}`;
    if (items.some(isChannel)) draft.apply(gather(draft.root(), opening, isChannel));
    else draft.apply(insertLines(draft.root(), items[items.length - 1], [`${opening})`]));
  } else if (before.name !== after.name) draft.apply(replacing(named(before.name).items[1], after.name));
  const find = (): ListNode => named(after.name);
  if (after.name !== UNNAMED) {
    writeSettings(draft, find, before.settings, after.settings);
    writeVoices(draft, find, before.voices, after.voices);
  }
  for (const channel of CHANNELS) {
    const words = after.channels[channel];
    if (!isSame(before.channels[channel], words)) writeChannel(draft, find, channel, words);
  }
}

/** The text of an effect or an instrument, changed no more than it takes to have these settings. */
export function withSettings(form: ListNode, settings: Settings): string {
  const draft = new Draft(form);
  writeSettings(draft, draft.root, readSettings(form), settings);
  return draft.text;
}

/** The clause that names an instrument in a block or in one inside it, or the whole voice that says nothing else. */
function namingOf(block: ListNode, name: string): [owner: ListNode, clause: ListNode] | undefined {
  const own = clausesOf(block, "instrument").find(({ items }) => nameOf(items[1]) === name);
  if (own) return [block, own];
  for (const inner of [...clausesOf(block, "voice"), ...clausesOf(block, "pattern")]) {
    const found = namingOf(inner, name);
    if (found) return headOf(inner) === "voice" && inner.items.length === 3 ? [block, inner] : found;
  }
  return undefined;
}

/** The text of an effect or a tune, with no mention of an instrument. */
export function withoutInstrument(form: ListNode, name: string): string {
  const draft = new Draft(form);
  for (let found = namingOf(draft.root(), name); found; found = namingOf(draft.root(), name)) {
    draft.apply(removeItem(...found));
  }
  return draft.text;
}

/**
 * The text of a tune, changed no more than it takes to read as `tune`. Patterns that are new must come last, but for one
 * that has the place of a pattern that has gone: that is the same pattern with a new name.
 */
export function withTune(form: ListNode, tune: Tune): string {
  const draft = new Draft(form);
  const before = readTune(form);
  const [had, has] = [before, tune].map(({ patterns }) => new Map(patterns.map((pattern) => [pattern.name, pattern])));
  const added = new Set(tune.patterns.filter(({ name }) => !had.has(name)));
  const gone: string[] = [];
  for (const [i, old] of before.patterns.entries()) {
    const now = has.get(old.name) ?? (added.delete(tune.patterns[i]) ? tune.patterns[i] : undefined);
    if (now) writePattern(draft, old, now);
    else gone.push(old.name);
  }
  const blocks = (): ListNode[] => clausesOf(draft.root(), "pattern");
  if (added.size > 0)
    draft.apply(insertLines(draft.root(), blocks()[blocks().length - 1], [...added].flatMap(printPattern)));
  for (const name of gone) {
    const [block] = blocks().filter(({ items }) => nameOf(items[1]) === name);
    draft.apply(removeItem(draft.root(), block));
  }
  writeSettings(draft, draft.root, before.settings, tune.settings);
  writeVoices(draft, draft.root, before.voices, tune.voices);
  return draft.text;
}
