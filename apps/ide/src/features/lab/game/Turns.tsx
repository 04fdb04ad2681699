import { findingOf, losingTick } from "@amberdeck/lab/hindsight";
import { canBeWon, isWon, spanOf, type Turn, turnAt } from "@amberdeck/lab/playtest";
import { duration, notesByTurn, type TurnNotes } from "@amberdeck/lab/report";
import type { Schema } from "@amberdeck/runtime/state";
import { type ReactNode, useCallback, useEffect, useMemo, useRef } from "react";
import { useStore } from "zustand";
import { clock } from "../../../machine/store.ts";
import { seek } from "../../../machine/transport.ts";
import { Empty, toastError, useLoaded } from "../../../widgets/index.ts";
import { hindsightOf, useHindsightSoFar } from "../play/losing-move.ts";
import { atSideTable } from "../play/tables.ts";
import type { OpenedGame } from "../store.ts";

/** A turn that is not the timeline's shows only so many of its changes, and none of its events. */
const FIRST_CHANGES = 4;

interface TurnProps extends TurnNotes {
  turn: Turn;
  number: number;
  /** The last tick before the next turn. */
  last: number;
  isCurrent: boolean;
  isLosing: boolean;
}

function TurnRow({ turn, number, last, thinking, comments, isCurrent, isLosing }: TurnProps): ReactNode {
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isCurrent || isLosing) row.current?.scrollIntoView({ block: "nearest" });
  }, [isCurrent, isLosing]);
  const changes = isCurrent ? turn.changes : turn.changes.slice(0, FIRST_CHANGES);
  const rest = turn.changes.length - changes.length;
  return (
    <li ref={row}>
      <button
        type="button"
        aria-current={isCurrent}
        data-losing={isLosing}
        onClick={() => seek(last).catch(toastError)}
      >
        <span className="dim">{number}</span>{" "}
        <span className="row">
          <b title={turn.keys.join(" ")}>{turn.move}</b> {isLosing && <strong>The losing move</strong>}{" "}
          <small className="grow">
            {thinking !== undefined && `thought ${duration(thinking)} · `}tick {turn.tick}
          </small>
        </span>{" "}
        <span className="lab-turn-changes">
          {changes.map(({ name, from, to }) => (
            <span key={name}>
              <span className="dim">{name}</span> {from} → {to}{" "}
            </span>
          ))}
          {rest > 0 && <span className="dim">and {rest} more</span>}
          {turn.changes.length === 0 && <span className="dim">No value changed</span>}
        </span>{" "}
        {isCurrent && turn.events.length > 0 && <small>{turn.events.join(" · ")}</small>}
        {comments.length > 0 && <q>{comments.join("\n")}</q>}
      </button>
    </li>
  );
}

/** The opened game, move by move. If it was not won, a search marks the move that lost it. */
export function Turns({ opened, schemas }: { opened: OpenedGame; schemas: readonly Schema[] }): ReactNode {
  const { game, source, replay, files } = opened;
  const isSearched = !isWon(game) && canBeWon(game, schemas);
  const listed = useLoaded(
    useCallback(() => atSideTable(files, (table) => table.turns(replay, spanOf(game))), [files, replay, game]),
  );
  const found = useLoaded(
    useCallback(async () => (isSearched ? hindsightOf(opened) : undefined), [isSearched, opened]),
  );
  const sofar = useHindsightSoFar(opened);
  const { turns = [], isCut = false } = listed.value ?? {};
  const notes = useMemo(() => notesByTurn(turns, source), [turns, source]);
  const current = useStore(clock, ({ tick }) => turnAt(turns, tick));
  if (listed.pending || listed.problem) return <Empty>{listed.pending ? "Reading the game…" : listed.problem}</Empty>;
  const hindsight = found.pending ? sofar : found.value;
  const lostAt = hindsight && losingTick(hindsight);
  const losing = lostAt === undefined ? undefined : turnAt(turns, lostAt);
  const looking = losing ? "This is the likeliest losing move. Checking it…" : "Looking for the losing move…";
  const finding = found.pending ? looking : (found.problem ?? (hindsight && findingOf(hindsight)));
  return (
    <section className="lab-turns" aria-label="Turn by turn">
      <header>
        <h2>Turn by turn</h2>
        <p className="lab-note">Click a turn to see it on the display. Press a deck key to take over from there.</p>
        {isSearched && <p role="status">{finding}</p>}
      </header>
      <ol className="scroll">
        {turns.map((turn, i) => (
          <TurnRow
            key={turn.tick}
            {...notes[i]}
            turn={turn}
            number={i + 1}
            last={i + 1 < turns.length ? turns[i + 1].tick - 1 : Math.max(turn.tick, spanOf(game).end - 1)}
            isCurrent={turn === current}
            isLosing={turn === losing}
          />
        ))}
        {turns.length === 0 && <li className="lab-note">No key was pressed in this game.</li>}
        {isCut && <li className="lab-note">The game goes on. Only its first turns are listed.</li>}
      </ol>
    </section>
  );
}
