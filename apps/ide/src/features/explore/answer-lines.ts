// Puts an answer's two lines of play, the game and the win, on the timeline.
import { type Hindsight, markOf } from "@amberdeck/lab/hindsight";
import { create } from "zustand";
import { openReplay, useMachine } from "../../machine/index.ts";
import { clock, type Flag } from "../../machine/store.ts";
import { seek } from "../../machine/transport.ts";
import { changeSince, requireFresh } from "./basis.ts";
import { type GameAnswer, restored, useExplore } from "./store.ts";

export type Side = "game" | "win";

const WIN_NAME = "The winning line";
/** The winning line runs on for this long, so that it does not stop in the middle of a transition. */
const TICKS_AFTER_WIN = 20;

/** A side is on the timeline for as long as the flag that was planted on it stands. */
const usePlanted = create<{ side?: Side; flag?: Flag }>(() => ({}));

export function plant(side: Side, flag: Flag): void {
  usePlanted.setState({ side, flag });
  useMachine.setState({ flag });
}

export function sideShown(planted = usePlanted.getState(), flag = useMachine.getState().flag): Side | undefined {
  return planted.flag === flag ? planted.side : undefined;
}

export function useSideShown(): Side | undefined {
  return sideShown(
    usePlanted(),
    useMachine((machine) => machine.flag),
  );
}

/** Whether the timeline has the winning line, and nothing that was played after it. */
export function isWinAlone(): boolean {
  const win = useExplore.getState().answer?.hindsight.win;
  return sideShown() === "win" && clock.getState().end <= (win?.line.end ?? 0) + TICKS_AFTER_WIN;
}

export function removeFlag(): void {
  if (sideShown()) useMachine.setState({ flag: null });
}

function labelOf({ question, win, miss, ending }: Hindsight): string {
  if (win) return question === "loss" ? "Last win found" : "Solved from here";
  if (!ending) return "Searching";
  return miss || ending === "cancelled" ? "No win found" : "Game over";
}

export function flagOnGame(hindsight: Hindsight): Flag {
  return { tick: markOf(hindsight), label: labelOf(hindsight) };
}

async function theAnswer(): Promise<GameAnswer> {
  await restored();
  const { answer } = useExplore.getState();
  if (!answer) throw new Error('There is no search for a win yet. Start one with "Solve from here".');
  return answer;
}

/** Opens a side at a tick, unless the timeline has it already. */
export async function showSide(side: Side, tick: number, { focus = true } = {}): Promise<void> {
  const { basis, game, hindsight } = await theAnswer();
  const { win } = hindsight;
  requireFresh(basis);
  if (sideShown() === side) return seek(tick);
  if (side === "game") {
    await openReplay(game.replay, { name: game.name, tick, focus });
    plant(side, flagOnGame(hindsight));
  } else if (win) {
    await openReplay(`${win.replay}(after ${TICKS_AFTER_WIN})`, { name: WIN_NAME, tick, focus });
    plant(side, { tick: win.from, label: "The win starts here" });
  }
}

export async function playWin(): Promise<void> {
  const { win, ending } = (await theAnswer()).hindsight;
  if (!win || !ending) throw new Error(ending ? "The search found no win." : "The search is still running.");
  await showSide("win", win.from);
  useMachine.setState({ running: true });
}

/** The game can be had back even when the answer is out of date, since it is the user's own play. */
export async function backToGame(): Promise<void> {
  const { basis, game, hindsight } = await theAnswer();
  if (changeSince(basis)) await openReplay(game.replay, game);
  else await showSide("game", hindsight.win ? hindsight.win.from : game.tick);
}
