import { MessageSquare } from "lucide-react";
import type { ReactNode } from "react";
import { useStore } from "zustand";
import { clock, useMachine } from "../../machine/store.ts";
import { seek } from "../../machine/transport.ts";
import { useTickWindow } from "../../machine/window.ts";
import { toastError } from "../../widgets/index.ts";

const MOST_PAUSES = 600;

/** Over the track of a person's game: a bar for the time spent before each move, and a pin for each comment. */
export function PlayerNotes(): ReactNode {
  const notes = useMachine(({ playerNotes, replay }) => (playerNotes?.replay === replay ? playerNotes : null));
  const { from, span } = useTickWindow();
  const said = useStore(clock, ({ tick }) => notes?.comments.findLast((each) => each.tick <= tick));
  const pause = useStore(clock, ({ tick }) => notes?.thinking.find((each) => each.tick > tick));
  if (!notes) return null;
  const isInView = ({ tick }: { tick: number }): boolean => tick >= from && tick < from + span;
  const left = (tick: number): string => `${(100 * (tick - from)) / span}%`;
  const pauses = notes.thinking.filter(isInView).toSorted((a, b) => b.ms - a.ms);
  const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;
  return (
    <section className="timeline-notes" aria-label="The player's thinking and comments">
      <p className="row">
        <q className="grow truncate" title={said?.text} hidden={!said}>
          {said?.text}
        </q>
        <span className="dim">{pause && `Thought for ${seconds(pause.ms)} before the next move`}</span>
      </p>
      <div>
        {pauses.slice(0, MOST_PAUSES).map(({ tick, ms }) => (
          <i
            key={tick}
            title={`Thought for ${seconds(ms)}`}
            style={{ left: left(tick), height: `${(100 * ms) / (pauses[0].ms || 1)}%` }}
          />
        ))}
        {notes.comments.filter(isInView).map(({ tick, text }) => (
          <button
            key={`${tick} ${text}`}
            type="button"
            aria-label={`Comment at tick ${tick}: ${text}`}
            title={text}
            style={{ left: left(tick) }}
            onClick={() => seek(tick).catch(toastError)}
          >
            <MessageSquare aria-hidden />
          </button>
        ))}
      </div>
    </section>
  );
}
