import { WIN } from "@amberdeck/lab/explore";
import { type Hindsight, solveFrom, whereLost } from "@amberdeck/lab/hindsight";
import { ask } from "../../machine/client.ts";
import { openReplay, setTunable, useMachine } from "../../machine/index.ts";
import { matchReplay } from "../../machine/replays.ts";
import { clock } from "../../machine/store.ts";
import { tuningActions } from "../../machine/tunables.ts";
import { currentProject } from "../../project/index.ts";
import { fieldsAccepted } from "../../widgets/index.ts";
import { backToGame, flagOnGame, isWinAlone, plant, removeFlag, showSide, sideShown } from "./answer-lines.ts";
import { changeSince } from "./basis.ts";
import { answering } from "./searching.ts";
import { type GameAnswer, keep, restored, useExplore } from "./store.ts";

type Question = Hindsight["question"];

/** The run on the timeline. Undefined if it was edited on the way, and the user would rather not replay it. */
async function gameOnTimeline(question: Question): Promise<GameAnswer["game"] | undefined> {
  const { id } = currentProject();
  if (!(await matchReplay(question === "solve" ? "tick" : "end"))) return undefined;
  const { tick, end } = clock.getState();
  const replay = await ask((machine) => machine.replayText([], end));
  return currentProject().id === id ? { replay, tick, name: useMachine.getState().replay ?? "Your game" } : undefined;
}

/** Marks the answer on the game. The cursor moves only if the user has left it where it was. */
async function reveal({ basis, game, hindsight }: GameAnswer): Promise<void> {
  if (sideShown() !== "game" || changeSince(basis)) return;
  plant("game", flagOnGame(hindsight));
  const { win, question } = hindsight;
  if (!win || useMachine.getState().running || clock.getState().tick !== game.tick) return;
  // The user may be typing by now, and those keys are not meant for the deck.
  await showSide(question === "solve" ? "win" : "game", win.from, { focus: false });
}

async function askAboutGame(question: Question): Promise<void> {
  if (!fieldsAccepted(document.querySelector(".explore-winning"))) return;
  const game = await gameOnTimeline(question);
  if (!game) return;
  await restored();
  const { goal, answerTicks: budget } = useExplore.getState().settings;
  const pending = tuningActions(useMachine.getState().untaken);
  plant("game", { tick: game.tick, label: "Searching" });
  let answer: GameAnswer | undefined;
  await answering.run(budget, async ({ scouts, basis, cancelled, report }) => {
    const show = (hindsight: Hindsight): boolean => {
      const isWanted = report(hindsight.ticks);
      if (isWanted) useExplore.setState({ answer: { basis, game, hindsight } });
      return isWanted;
    };
    const inquiry = { ...game, goal: goal.trim() || WIN, budget, cancelled, onProgress: show };
    const [reviewer] = scouts;
    const asked =
      question === "solve" ? solveFrom(reviewer, scouts, inquiry, pending) : whereLost(reviewer, scouts, inquiry);
    if (show(await asked)) ({ answer } = useExplore.getState());
  });
  if (answer) await Promise.all([keep("answer"), reveal(answer)]);
  else if (answering.useStatus.getState().failure) removeFlag();
}

export const askForWin = (): Promise<void> => askAboutGame("solve");

/** With a winning line on the timeline, the question is about the game that it came from. */
export async function askWhereLost(): Promise<void> {
  if (isWinAlone()) await backToGame();
  await askAboutGame("loss");
}

/** Asks the same of the same input, on the cart as it is now. */
export async function askAgain({ game, hindsight }: GameAnswer): Promise<void> {
  const { untaken } = useMachine.getState();
  await openReplay(game.replay, game);
  for (const [name, value] of untaken) setTunable(name, value);
  await askAboutGame(hindsight.question);
}

export async function closeAnswer(): Promise<void> {
  await restored();
  answering.drop();
  removeFlag();
  useExplore.setState({ answer: undefined });
  await keep("answer");
}
