import { ChevronLeft, ChevronRight, X } from "lucide-react";
import type { ReactNode } from "react";
import { useMachine } from "../../../machine/index.ts";
import { IconButton } from "../../../widgets/index.ts";
import { endingOf, openGame } from "../play/open-game.ts";
import { useLab } from "../store.ts";

/** Says which game is on the timeline, and leafs through the others of its bar. */
export function GameBar(): ReactNode {
  const browsing = useLab((lab) => lab.browsing);
  const onTimeline = useMachine((machine) => machine.replay);
  if (!browsing || browsing.opened.name !== onTimeline) return null;
  const { games, why, index, opened } = browsing;
  const move = (by: number): void => openGame({ ...browsing, index: (index + by + games.length) % games.length });
  return (
    <section className="lab-game" aria-label="Open game">
      <div className="grow">
        <div className="truncate" title={endingOf(opened.game)}>
          <b>{opened.name}</b>: {endingOf(opened.game)}
        </div>
        <div className="truncate lab-note">On the timeline. Step through it, and press a deck key to take over.</div>
      </div>
      <span className="truncate dim" title={why}>
        {why}
      </span>
      <IconButton icon={ChevronLeft} label="Previous game" disabled={games.length < 2} onClick={() => move(-1)} />
      <span>
        {index + 1} of {games.length}
      </span>
      <IconButton icon={ChevronRight} label="Next game" disabled={games.length < 2} onClick={() => move(1)} />
      <IconButton icon={X} label="Hide this bar" onClick={() => useLab.setState({ browsing: undefined })} />
    </section>
  );
}
