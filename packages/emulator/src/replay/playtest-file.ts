// What a playtest page saves: one person's games, each with its replay, its comments and the time spent thinking.
import { wholeWithin } from "@amberdeck/runtime/state";
import * as v from "valibot";
import { CartError, fileNameFor, fileText, parseJson } from "../cart/index.ts";
import { LAST_TICK, SEED_RANGE } from "./replay.ts";

const VERSION = 1;
const ENDING = ".playtest.json";
const MAX_BYTES = 64 * 1024 * 1024;

/** A move is a tick in which a key went down. `ms` is how long the player looked at the game since the move before. */
export interface Thought {
  readonly tick: number;
  readonly ms: number;
}

/** What the player wrote while the display showed that tick. */
export interface PinnedComment {
  readonly tick: number;
  readonly text: string;
}

export interface PersonsGame {
  /** Null for a game of the whole cart. */
  readonly scenario: string | null;
  readonly seed: number;
  /** The text of a replay. It ends with the game, or where the player gave up, or where the file was saved. */
  readonly replay: string;
  readonly gaveUp: boolean;
  /** Absent unless the game came to its end. It shows whether the replay still plays as it did, after an edit. */
  readonly won?: boolean;
  readonly thinking: readonly Thought[];
  readonly comments: readonly PinnedComment[];
}

export interface PlaytestFile {
  readonly player: string;
  /** The cart's `name`. */
  readonly cart: string;
  /** In the order played. */
  readonly games: readonly PersonsGame[];
}

const text = v.string("must be text");
const tick = wholeWithin([0, LAST_TICK]);
const record = <Entries extends v.ObjectEntries>(entries: Entries) => v.object(entries, "must be an object");
const list = <Item extends v.GenericSchema>(item: Item) => v.array(item, "must be a list");

const Stored = record({
  version: v.literal(VERSION, `must be ${VERSION}`),
  player: text,
  cart: text,
  games: list(
    record({
      scenario: v.nullish(text, null),
      seed: wholeWithin(SEED_RANGE),
      replay: text,
      gaveUp: v.optional(v.boolean("must be true or false"), false),
      won: v.optional(v.boolean("must be true or false")),
      thinking: v.optional(list(record({ tick, ms: wholeWithin([0, Number.MAX_SAFE_INTEGER]) })), []),
      comments: v.optional(list(record({ tick, text })), []),
    }),
  ),
});

function explain(issue: v.BaseIssue<unknown>): string {
  return `${v.getDotPath(issue) ?? "it"} ${issue.received === "undefined" ? "is missing" : issue.message}`;
}

/** Whether a file is named as a playtest. A browser saves a second copy as `Ann.playtest (1).json`. */
export function isPlaytestName(file: string): boolean {
  return /\.playtest[^./\\]*\.json$/i.test(file);
}

export function playtestName({ player }: PlaytestFile): string {
  return fileNameFor(player) + ENDING;
}

export function writePlaytest({ player, cart, games }: PlaytestFile): string {
  return `${JSON.stringify({ version: VERSION, player, cart, games })}\n`;
}

/** Throws a `CartError` that names the file and the part at fault. Each game's replay is left for `readReplay`. */
export function readPlaytest(file: string, bytes: Uint8Array): PlaytestFile {
  if (bytes.length > MAX_BYTES) throw new CartError("a playtest file may be 64 MB, and this is larger", file);
  const json = parseJson(file, fileText(file, bytes));
  const { version } = Object(json) as { version?: unknown };
  if (typeof version === "number" && version > VERSION) {
    throw new CartError(
      `this playtest has version ${version}, from a newer Amberdeck; this one reads ${VERSION}`,
      file,
    );
  }
  const result = v.safeParse(Stored, json, { abortEarly: true });
  if (!result.success) throw new CartError(`this is not a playtest file: ${explain(result.issues[0])}`, file);
  const { player, cart, games } = result.output;
  return { player, cart, games };
}
