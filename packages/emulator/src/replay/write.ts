import { cartState, type DeckState, NEW_DECK } from "@amberdeck/runtime/state";
import { type Action, DEFAULT_SEED } from "../session/index.ts";
import { type Check, REPLAY_VERSION, type Replay, type ReplayLine, type When } from "./replay.ts";

function quoted(text: string): string {
  return `"${text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n").replaceAll("\r", "\\r")}"`;
}

/** Code that may end in a comment gets a line's end before the bracket that closes it. */
function code(text: string): string {
  const trimmed = text.trim() || "nil";
  return trimmed.includes(";") ? `${trimmed}\n` : trimmed;
}

/** A cart's saved values and last outcomes, as quoted JSON, if it has any. */
function memoryOf(deck: DeckState, cartKey: string): string | undefined {
  const { saved, schemas } = cartState(deck, cartKey);
  const last = schemas
    .filter(({ outcomes }) => outcomes.length > 0)
    .map((each) => ({ ...each, outcomes: each.outcomes.slice(-1) }));
  return saved.length + last.length > 0 ? quoted(JSON.stringify({ saved, schemas: last })) : undefined;
}

function usedParts(deck: DeckState, usedKeys: readonly string[]): string[] {
  return usedKeys.flatMap((key) => {
    const memory = memoryOf(deck, key);
    return memory ? `(memory-of ${quoted(key)} ${memory})` : [];
  });
}

/** Only what the run's carts can read goes in, so that a shared replay tells nothing of other games. */
function deckParts(deck: DeckState, cartKey: string): string[] {
  const memory = memoryOf(deck, cartKey);
  return [
    deck.handle !== NEW_DECK.handle && `(handle ${quoted(deck.handle)})`,
    deck.credits !== 0 && `(credits ${deck.credits})`,
    deck.reputation !== 0 && `(reputation ${deck.reputation})`,
    memory !== undefined && `(memory ${memory})`,
  ].filter((part) => part !== false);
}

/** It gives version 1 to a replay that uses nothing newer. */
function writeHeader({ setup, lines }: Replay): string {
  const { seed = DEFAULT_SEED, tunables = [], init, surface, scenario } = setup;
  const { deck = NEW_DECK, cartKey = "", usedKeys = [] } = setup;
  const thinks = lines.some(({ actions }) => actions.some((action) => action.kind === "bot" && action.think));
  const used = usedParts(deck, usedKeys);
  const parts = [...deckParts(deck, cartKey), ...used];
  const options = [
    `(seed ${seed})`,
    ...(scenario === undefined ? [] : [`(scenario ${scenario})`]),
    ...tunables.map(([name, value]) => `(set ${name} ${value})`),
    ...(init === undefined ? [] : [`(init ${code(init)})`]),
    ...(surface ? [`(surface ${surface.name}${surface.args === undefined ? "" : ` ${code(surface.args)}`})`] : []),
    ...(parts.length > 0 ? [`(deck ${parts.join(" ")})`] : []),
  ];
  return `(replay ${scenario === undefined && used.length === 0 && !thinks ? 1 : REPLAY_VERSION} ${options.join(" ")})`;
}

function isTap(first: Action | undefined, second: Action | undefined): boolean {
  return first?.kind === "down" && second?.kind === "up" && first.key === second.key;
}

function writeActions(actions: readonly Action[]): string[] {
  return actions.flatMap((action, i) => {
    if (action.kind === "point") return `(point ${action.dx} ${action.dy})`;
    if (action.kind === "set") return `(set ${action.name} ${action.value})`;
    if (action.kind === "bot") return `(bot ${action.name ?? "nil"}${action.think ? ` ${action.think}` : ""})`;
    if (isTap(actions[i - 1], action)) return [];
    return `(${isTap(action, actions[i + 1]) ? "tap" : action.kind} ${action.key})`;
  });
}

function writeWhen(when: When): string {
  if (when.kind === "until") return `until ${code(when.code)} ${when.ticks}`;
  return when.kind === "at" ? `at ${when.tick}` : `after ${when.ticks}`;
}

function writeCheck(check: Check): string {
  return check.kind === "shot" ? `(shot ${quoted(check.name)})` : `(expect ${code(check.code)})`;
}

function writeLine({ when, actions, checks }: ReplayLine): string {
  return `(${[writeWhen(when), ...writeActions(actions), ...checks.map(writeCheck)].join(" ")})`;
}

/** A setup with a deck must name its `cartKey`, as a session's `setup` does. */
export function writeReplay(replay: Replay): string {
  return `${[writeHeader(replay), ...replay.lines.map(writeLine)].join("\n")}\n`;
}
