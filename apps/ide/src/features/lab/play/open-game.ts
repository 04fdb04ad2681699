import type { CartFiles } from "@amberdeck/emulator/cart";
import { type Game, haveSameFigures } from "@amberdeck/lab/playtest";
import { armTitle } from "@amberdeck/lab/report";
import { openReplay } from "../../../machine/index.ts";
import { currentProject } from "../../../project/index.ts";
import { isEdited } from "../../../project/rules.ts";
import { askChoice, toast, toastError } from "../../../widgets/index.ts";
import { columnName } from "../figures.ts";
import { type Browsing, useLab } from "../store.ts";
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
  return ending === "finished" && told.length > 0 ? told.join(", ") : `${ending} at tick ${values.ticks}`;
}

function playAgain({ result: { recorded }, run }: Browsing, { game }: Game, files: CartFiles): Promise<Game> {
  return atSideTable(files, async (table) => {
    if (!recorded) return (await table.play(run.arm, game, 1)).games[0];
    const played = await table.playRecording(recorded.recordings[game], game, recorded.rules);
    if (!played.game) throw new Error(`The cart has been edited since, and now ${played.problem?.problem}.`);
    return played.game;
  });
}

async function replayOf({ result: { recorded }, run }: Browsing, { game }: Game, files: CartFiles): Promise<string> {
  return atSideTable(files, (table) =>
    recorded ? table.rewrite(recorded.recordings[game], recorded.rules) : table.record(run.arm, game),
  );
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

async function open(browsing: Browsing): Promise<void> {
  latest = browsing;
  const { result, run, games, index } = browsing;
  const { id, files } = currentProject();
  const isWanted = (): boolean => latest === browsing && currentProject().id === id;
  const edited = isEdited(result.files, files);
  const game = edited ? await playAgain(browsing, games[index], files) : games[index];
  const text = await replayOf(browsing, game, files);
  if (!isWanted() || (edited && !(await acceptsNewGame(games[index], game)))) return;
  const name = `${game.file ?? `${armTitle({ ...run.arm, setup: { scenario: run.arm.setup.scenario } })}, seed ${game.seed}`}${edited ? ", new code" : ""}`;
  const wentWrong = game.ending === "error" || game.ending === "timeout";
  await openReplay(text, { name, tick: wentWrong ? Number.MAX_SAFE_INTEGER : 0 });
  if (isWanted()) useLab.setState({ browsing: { ...browsing, opened: { game, name } } });
}

/** Puts a game on the timeline: at its start, or at the place where it went wrong. */
export function openGame(browsing: Browsing): void {
  if (browsing.games.length > 0) open(browsing).catch(toastError);
}
