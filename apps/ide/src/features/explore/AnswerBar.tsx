import "./explore.css";
import { findingOf, type LineOfPlay, losingTick, movesAfter } from "@amberdeck/lab/hindsight";
import { Play, Square, Undo2 } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Button, toastError } from "../../widgets/index.ts";
import { CommandButton, runCommand } from "../../workbench/index.ts";
import { removeFlag, type Side, showSide, useSideShown } from "./answer-lines.ts";
import { askAgain } from "./asking.ts";
import { useChangeSince } from "./basis.ts";
import { SearchProgress } from "./SearchProgress.tsx";
import { answering } from "./searching.ts";
import { type GameAnswer, useExplore } from "./store.ts";

const MOST_MOVES = 40;

interface LaneProps {
  side: Side;
  line: LineOfPlay;
  from: number;
  last: number;
  /** The tick of the move that lost. */
  losing?: number;
  children: ReactNode;
}

/** The keys of one side after the two part. Each goes to its tick. */
function Lane({ side, line, from, last, losing, children }: LaneProps): ReactNode {
  const moves = movesAfter(line, from, last);
  return (
    <fieldset
      className="row explore-lane"
      aria-label={`The ${side}`}
      data-side={side}
      data-shown={useSideShown() === side}
    >
      <span className="legend">{side}</span>
      <div className="grow explore-moves">
        {moves.slice(0, MOST_MOVES).map(({ tick, keys }) => (
          <button
            key={tick}
            type="button"
            className="mono"
            title={`Tick ${tick}`}
            data-losing={tick === losing}
            onClick={() => showSide(side, tick).catch(toastError)}
          >
            {keys}
          </button>
        ))}
        <span className="dim">
          {moves.length > MOST_MOVES && `and ${moves.length - MOST_MOVES} more, `}to tick {last}
        </span>
      </div>
      {children}
    </fieldset>
  );
}

function Answered({ answer, change }: { answer: GameAnswer; change: string | undefined }): ReactNode {
  const { question, played, game, win } = answer.hindsight;
  const shown = useSideShown();
  const back = (
    <Button icon={Undo2} onClick={() => runCommand("explore.back")}>
      Back to the game
    </Button>
  );
  return (
    <>
      <div className="row">
        <p role="status" className={change ? "grow warn" : "grow"}>
          {change ? `Out of date. ${change}` : findingOf(answer.hindsight)}
        </p>
        {change && <Button onClick={() => askAgain(answer).catch(toastError)}>Search again</Button>}
        {(change || (!win && shown !== "game")) && back}
        <CommandButton command="explore.close" />
      </div>
      {win && !change && (
        <>
          <Lane
            side="game"
            line={played}
            from={win.from}
            last={question === "loss" ? game.end : played.end}
            losing={losingTick(answer.hindsight)}
          >
            {back}
          </Lane>
          <Lane side="win" line={win.line} from={win.from} last={win.line.end}>
            <Button variant="primary" icon={Play} onClick={() => runCommand("explore.win")}>
              Play the winning line
            </Button>
          </Lane>
        </>
      )}
    </>
  );
}

/** Under the timeline, once a win has been asked for. */
export function AnswerBar(): ReactNode {
  const answer = useExplore((explore) => explore.answer);
  const { running, failure } = answering.useStatus();
  const change = useChangeSince(answer?.basis);
  useEffect(() => {
    if (!change) return;
    answering.cancel();
    removeFlag();
  }, [change]);
  if (!answer && !running && !failure) return null;
  const known = answer?.hindsight.ending ? undefined : answer?.hindsight.win;
  return (
    <section className="explore-answer" aria-label="Search for a win">
      {running && (
        <div className="row">
          {known ? `A win is known up to tick ${known.from}` : "Looking for a win"}
          <SearchProgress {...running} />
          <Button icon={Square} onClick={() => answering.cancel()}>
            Cancel
          </Button>
        </div>
      )}
      {failure && (
        <div className="row">
          <p role="alert" className="grow bad">
            {failure}
          </p>
          <CommandButton command="explore.close" />
        </div>
      )}
      {answer && !running && !failure && <Answered answer={answer} change={change} />}
    </section>
  );
}
