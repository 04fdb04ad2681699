import type { Step } from "@amberdeck/emulator/search";
import type { Action } from "@amberdeck/emulator/session";
import { counted } from "@amberdeck/runtime/fault";
import type { Exploration } from "./findings.ts";
import type { LineSpan, Proof } from "./jobs.ts";

const LONGEST_INPUT = 72;

export function lengthOf({ inputs, tick }: Proof): string {
  return `${counted(inputs, "input")}, ${counted(tick, "tick")}`;
}

/** Why the search stopped, and what that says of whatever is missing. */
export function summaryOf({ ticks, ending, isExhaustive }: Exploration): string {
  const spent = counted(ticks, "tick");
  if (ending === "found") return `Found all that was asked for in ${spent}.`;
  if (isExhaustive) return `Tried every state of one game with this seed, in ${spent}.`;
  if (ending === "exhausted") return "The cart stops with an error before it takes any input.";
  const how = ending === "cancelled" ? `Cancelled after ${spent}.` : `Searched for ${spent}.`;
  return `${how} What was not found may still be possible.`;
}

/** What to call something that was not found. */
export function absenceOf({ isExhaustive, findErrors }: Exploration, name: string): string {
  const error = findErrors?.find(({ find }) => find === name);
  if (error) return `not found, and it raised an error: ${error.message}`;
  return isExhaustive ? "impossible in one game" : "not found";
}

function isTapAt(actions: readonly Action[], at: number): boolean {
  const [down, up] = [actions[at], actions[at + 1]];
  return down?.kind === "down" && up?.kind === "up" && down.key === up.key;
}

/** The keys of a line of play that is only taps, such as `CAR CDR×3 EVAL`. Empty if it has other input, or is long. */
export function tapsIn(steps: readonly Step[]): string {
  const runs: { key: string; count: number }[] = [];
  for (const { actions } of steps) {
    for (let at = 0; at < actions.length; at += 2) {
      const action = actions[at];
      if (action.kind !== "down" || !isTapAt(actions, at)) return "";
      const last = runs.at(-1);
      if (last?.key === action.key) last.count++;
      else runs.push({ key: action.key, count: 1 });
    }
  }
  const text = runs.map(({ key, count }) => (count > 1 ? `${key}×${count}` : key)).join(" ");
  return text.length > LONGEST_INPUT ? "" : text;
}

/** Each file with its lines, such as `7, 12-15`. */
export function linesByFile(spans: readonly LineSpan[]): [file: string, lines: string][] {
  const byFile = new Map<string, string[]>();
  for (const { file, line, endLine } of spans)
    byFile.set(file, [...(byFile.get(file) ?? []), line === endLine ? `${line}` : `${line}-${endLine}`]);
  return [...byFile].map(([file, lines]) => [file, lines.join(", ")]);
}
