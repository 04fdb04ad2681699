import type { Action } from "@amberdeck/emulator/session";
import { counted } from "@amberdeck/runtime/fault";
import type { Hindsight } from "./hindsight.ts";
import type { LineOfPlay, TimedInput } from "./line.ts";
import type { Miss } from "./narrowing.ts";

const ENDED = { won: "was won", lost: "was lost", error: "ended in an error", left: "was left", open: "goes on" };

function pressesIn(actions: readonly Action[]): string[] {
  return actions.flatMap((action) => (action.kind === "down" ? action.key : []));
}

function nameOf({ actions }: TimedInput): string {
  const [action] = actions;
  const presses = pressesIn(actions);
  if (presses.length > 0) return presses.join(" ");
  if (action.kind === "up") return `letting go of ${action.key}`;
  return action.kind === "set" ? `setting ${action.name}` : "moving the trackpoint";
}

/** Each key that a line presses after the tick `from`, up to the tick `last`. */
export function movesAfter({ inputs }: LineOfPlay, from: number, last: number): { tick: number; keys: string }[] {
  return inputs
    .filter(({ tick, actions }) => tick > from && tick <= last && pressesIn(actions).length > 0)
    .map((input) => ({ tick: input.tick, keys: nameOf(input) }));
}

/** The tick to mark on the run: the last from which a win was found, or else the first from which none was. */
export function markOf({ win, miss, game }: Hindsight): number {
  return win?.from ?? miss?.tick ?? game.end;
}

/** The tick that lost the game, if the searches have closed in on one. */
export function losingTick({ question, win, miss, game }: Hindsight): number | undefined {
  return question === "loss" && win && (miss?.tick ?? game.end) === win.from + 1 ? win.from + 1 : undefined;
}

function missText({ ticks, isProof, error }: Miss, where: string): string {
  if (error !== undefined)
    return `No win was found ${where}, and the Lisp that stands for one raised an error: ${error}.`;
  return isProof
    ? `No win is possible ${where}: every state was tried.`
    : `No win was found ${where}, in ${counted(ticks, "tick")} of search. There may still be one.`;
}

function solvingText({ game, win, miss, ticks }: Hindsight): string {
  if (game.verdict !== "open")
    return `This game ${ENDED[game.verdict]} at tick ${game.end}. Go back to an earlier tick to solve it.`;
  if (win) return `From tick ${win.from} there is a win, at tick ${win.line.end}.`;
  const where = `from tick ${game.start}`;
  return missText(miss ?? { tick: game.start, ticks, isProof: false }, where);
}

function losingText({ played, game, win, miss, ticks }: Hindsight): string {
  if (game.verdict === "won") return `This game was won, at tick ${game.end}.`;
  if (!win && miss) return missText(miss, miss.tick === game.start ? "even from the start" : `from tick ${miss.tick}`);
  if (!win) return `No win was found in ${counted(ticks, "tick")} of search. There may still be one.`;
  if (win.from >= game.end) return `This game is not lost: it can still be won from its last tick, ${game.end}.`;
  const lostBy = miss?.tick ?? game.end;
  const last = movesAfter(played, game.start, win.from).at(-1);
  const still = `A win was still found at tick ${win.from}${last ? `, after ${last.keys}` : ""}.`;
  const after = miss ? missText(miss, "after that") : `The game ${ENDED[game.verdict]} there.`;
  if (lostBy > win.from + 1) return `${still} The search stopped before it had tried the ticks up to ${lostBy}.`;
  const input = played.inputs.find(({ tick }) => tick === lostBy);
  const certainty = miss && (!miss.isProof || miss.error !== undefined) ? "Probably lost" : "Lost";
  return `${certainty} by ${input ? nameOf(input) : "waiting"} at tick ${lostBy}. ${still} ${after}`;
}

/** The answer in a few sentences. It calls a win impossible only where every state was tried. */
export function findingOf(hindsight: Hindsight): string {
  const text = hindsight.question === "solve" ? solvingText(hindsight) : losingText(hindsight);
  return hindsight.ending === "cancelled" ? `Cancelled. ${text}` : text;
}
