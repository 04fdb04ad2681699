import { HOLD, REST, readPitched } from "@amberdeck/runtime/sound";
import type { CSSProperties, ReactNode } from "react";
import { amountsOf } from "./channels.ts";
import { endOf, type Note, type NoteSelection, notesOf, withNotes } from "./notes.ts";
import { orderOf } from "./order.ts";
import type { Roll } from "./use-roll.ts";

interface NoteBarsProps {
  roll: Roll;
  /** What a drag would leave. */
  dragged: NoteSelection | undefined;
  /** The steps that are in sight, or nearly. */
  sight: readonly [from: number, to: number];
  /** Gives -1 for a word that has no row here. */
  rowOf(word: string): number;
}

/** The word that a channel is still holding as its pattern starts. */
function carriedOver({ tune, place }: Roll, channel: number): string {
  const before = orderOf(tune)
    .slice(0, place)
    .findLast(({ channels }) => channels[channel].some((word) => word !== HOLD));
  return before?.channels[channel].findLast((word) => word !== HOLD) ?? REST;
}

/** The notes of all three channels, with their repeats. Those of the channel in hand lie on top. */
export function NoteBars({ roll, dragged, sight: [from, to], rowOf }: NoteBarsProps): ReactNode {
  const { tune, pattern, spans, length, instruments } = roll;
  const after = dragged && withNotes(tune, pattern, dragged).patterns.find(({ name }) => name === pattern.name);
  const picked = new Set((dragged ?? roll.selection).picked.map(({ channel, start }) => `${channel} ${start}`));
  const volumes = spans.map((_, channel) => amountsOf(tune, { pattern, channel }, "volume", instruments));
  const barsOf = (note: Note): ReactNode[] => {
    const { channel } = note;
    const bars: ReactNode[] = [];
    for (let start = note.start; start < Math.min(length, to); start += spans[channel]) {
      if (endOf({ ...note, start }) <= from) continue;
      const at = rowOf(note.word === HOLD ? carriedOver(roll, channel) : note.word);
      if (at < 0) break;
      bars.push(
        <div
          key={`${channel} ${start}`}
          className="sound-note"
          style={{ "--start": start, "--length": Math.min(note.length, length - start), "--at": at } as CSSProperties}
          data-channel={channel}
          data-active={channel === roll.channel}
          data-picked={picked.has(`${channel} ${start}`)}
          data-echo={start !== note.start || note.word === HOLD}
          data-silent={volumes[channel][start] === 0}
          data-slide={Boolean(readPitched(note.word)?.slide)}
        >
          {readPitched(note.word) && note.word}
        </div>,
      );
    }
    return bars;
  };
  return (after ? notesOf(after) : roll.notes).flatMap(barsOf);
}
