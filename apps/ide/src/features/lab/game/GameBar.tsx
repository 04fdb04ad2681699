import { ChevronLeft, ChevronRight, ListOrdered, Undo2, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "../../../widgets/index.ts";
import { closeGame, endingOf, openGame } from "../play/open-game.ts";
import { type Browsing, type OpenedGame, useLab } from "../store.ts";

/** Says which game is on the timeline, and leafs through the others of its bar. */
export function GameBar({ browsing }: { browsing: Browsing & { opened: OpenedGame } }): ReactNode {
  const showsTurns = useLab((lab) => lab.showsTurns);
  const { games, why, index, opened } = browsing;
  const move = (by: number): void => openGame({ ...browsing, index: (index + by + games.length) % games.length });
  return (
    <section className="lab-game" aria-label="Open game">
      <div className="row">
        <span className="grow truncate" title={endingOf(opened.game)}>
          <b>{opened.name}</b>: {endingOf(opened.game)}
        </span>
        <IconButton icon={X} label="Hide this bar" onClick={closeGame} />
      </div>
      <div className="row">
        <Button icon={showsTurns ? Undo2 : ListOrdered} onClick={() => useLab.setState({ showsTurns: !showsTurns })}>
          {showsTurns ? "Back to the results" : "Turn by turn"}
        </Button>
        <span className="grow truncate dim" title={why}>
          {why}
        </span>
        <IconButton icon={ChevronLeft} label="Previous game" disabled={games.length < 2} onClick={() => move(-1)} />
        <span>
          {index + 1} of {games.length}
        </span>
        <IconButton icon={ChevronRight} label="Next game" disabled={games.length < 2} onClick={() => move(1)} />
      </div>
    </section>
  );
}
