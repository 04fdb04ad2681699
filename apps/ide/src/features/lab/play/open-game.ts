import type { CartFiles } from "@amberdeck/emulator/cart";
import {
  type ArmResults,
  type Game,
  type GameSource,
  haveSameFigures,
  type Recording,
  sourceOf,
  spanOf,
} from "@amberdeck/lab/playtest";
import { armTitle, type Remark } from "@amberdeck/lab/report";
import { openReplay, useMachine } from "../../../machine/index.ts";
import { currentProject } from "../../../project/index.ts";
import { isEdited } from "../../../project/rules.ts";
import { askChoice, toast, toastError } from "../../../widgets/index.ts";
import { columnName } from "../figures.ts";
import { type Browsing, type Result, useLab } from "../store.ts";
import { dropHindsight } from "./losing-move.ts";
import { atSideTable } from "./tables.ts";

const TOLD_FIELDS = 4;

/** How a game ended, in a few words. */
export function endingOf({ ending, values, error }: Game): string {
  if (ending === "error") return error ? `error: ${error.message}` : "does not play";
  const told = Object.entries(values)
    .filter(([name, value]) => /^(mission$|fields\.)/.test(name) && typeof value !== "object")
    .sort(([a], [b]) => Number(b === "mission") - Number(a === "mission"))
    .slice(0, TOLD_FIELDS)
    .map(([name, value]) => `${columnName(name)} ${value}`);
  return ending === "finished" && told.length > 0
    ? told.join(", ")
    : `${ending.replace("-", " ")} at tick ${values.ticks}`;
}

function playAgain(source: GameSource, then: Game, files: CartFiles): Promise<Game> {
  return atSideTable(files, async (table) => {
    if ("arm" in source) return (await table.play(source.arm, source.game, 1)).games[0];
    const { games, problem } = await table.playRecording(source.recording, then.game, source.rules);
    const now = games.find(({ file }) => file === then.file);
    if (!now) throw new Error(`The cart has been edited since, and now ${problem?.problem ?? "that game is gone"}.`);
    return now;
  });
}

function nameOf({ arm }: ArmResults, { player, file, seed }: Game): string {
  const { scenario } = arm.setup;
  if (player === undefined && file !== undefined) return file;
  return `${armTitle({ ...arm, bot: player ?? arm.bot, setup: { scenario } })}, seed ${seed}`;
}

/** Puts a replay on the timeline, with what its player's file says. */
async function show(replay: string | Uint8Array, name: string, tick: number, recording?: Recording): Promise<void> {
  await dropHindsight(useLab.getState().browsing?.opened);
  await openReplay(replay, { name, tick });
  const { comments, thinking } = recording?.testimony ?? {};
  useMachine.setState({ playerNotes: comments && thinking ? { replay: name, comments, thinking } : null });
}

/** The timeline plays the present code, on which the game may be another. False if the designer does not want that one. */
async function acceptsNewGame(then: Game, now: Game): Promise<boolean> {
  if (haveSameFigures(then, now)) {
    toast("The cart has been edited since. This game was played again on the new code, and has the same figures.");
    return true;
  }
  const [before, after] = [then, now].map(endingOf);
  const difference =
    before === after
      ? `It still ends with ${before}, but its other figures differ.`
      : `In the results: ${before}. On the new code: ${after}.`;
  const message = `The cart has been edited since this game was played. ${difference}`;
  const choices = ["Open it on the new code"];
  return (await askChoice({ title: "This game now plays differently", message, choices })) !== undefined;
}

let latest: Browsing | undefined;

/** A game opens at its start, or at the place where it went wrong. */
function usualTick(game: Game): number {
  const { start, end } = spanOf(game);
  if (game.ending === "error") return Number.MAX_SAFE_INTEGER;
  if (game.ending === "timeout" || game.ending === "gave-up") return end;
  // The tick that starts a later game may also be the last of the game before.
  return start === 0 ? 0 : start + 1;
}

async function open(browsing: Browsing, tick: number | undefined): Promise<void> {
  latest = browsing;
  const { result, run, games, index } = browsing;
  const { id, files } = currentProject();
  const isWanted = (): boolean => latest === browsing && currentProject().id === id;
  const edited = isEdited(result.files, files);
  const then = games[index];
  const game = edited ? await playAgain(sourceOf(run, then, result.recorded), then, files) : then;
  const source = sourceOf(run, game, result.recorded);
  const replay = await atSideTable(files, (table) => table.record(source));
  if (!isWanted() || (edited && !(await acceptsNewGame(then, game)))) return;
  const name = `${nameOf(run, game)}${edited ? ", new code" : ""}`;
  await show(replay, name, tick ?? usualTick(game), "recording" in source ? source.recording : undefined);
  if (isWanted()) useLab.setState({ browsing: { ...browsing, opened: { game, name, source, replay, files } } });
}

/** Puts a game on the timeline. */
export function openGame(browsing: Browsing, tick?: number): void {
  if (browsing.games.length > 0) open(browsing, tick).catch(toastError);
}

/** Opens the moment at which a comment was written. Its game may be one that was set aside. */
export function openRemark(result: Result, { game: number, tick, file }: Remark): void {
  const isIt = (game: Game): boolean => game.game === number && spanOf(game).start <= tick;
  const run = result.runs.find(({ isRecorded, games }) => isRecorded && games.some(isIt));
  const recording = result.recorded?.recordings[number];
  if (run) openGame({ result, run, games: run.games.filter(isIt).slice(-1), why: "a comment", index: 0 }, tick);
  else if (recording) show(recording.bytes, file, tick, recording).catch(toastError);
}

/** The game stays on the timeline, and the lab lets go of it. */
export function closeGame(): void {
  dropHindsight(useLab.getState().browsing?.opened).catch(toastError);
  useLab.setState({ browsing: undefined, showsTurns: false });
}
