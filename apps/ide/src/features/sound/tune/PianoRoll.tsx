import { clamp } from "@amberdeck/runtime/kit";
import { HIT, LOUDEST, OCTAVE, pitchName, readPitched, STEPS_PER_BEAT } from "@amberdeck/runtime/sound";
import { type CSSProperties, type ReactNode, type RefObject, useLayoutEffect, useRef, useState } from "react";
import { changeTune } from "../changes.ts";
import { Lane } from "../Lane.tsx";
import { Playhead } from "../Playhead.tsx";
import { PIANO_KEYS } from "../piano-keys.ts";
import { playSound, useIsPlaying } from "../playback/playing.ts";
import { isComputed } from "../source/model.ts";
import { takeKey } from "./actions.ts";
import { amountsOf, voiceOf, withVolumes } from "./channels.ts";
import { pressOnDrums, pressOnPitches, pressOnRuler } from "./gestures.ts";
import { NoteBars } from "./NoteBars.tsx";
import { NoteField } from "./NoteField.tsx";
import { DRUM_ROWS, type NoteSelection } from "./notes.ts";
import { type Roll, useHand } from "./use-roll.ts";

/** In pixels. */
const GUTTER = 58;
const ROW = 14;
const RULER = 20;
const FOOT = DRUM_ROWS.length * 12;
const STEP_WIDTHS = [14, 44] as const;
/** Notes are drawn for the steps in sight, rounded out to this many. */
const SIGHT_STEPS = 32;
const ROWS_AROUND = 7;
const BAR = 4 * STEPS_PER_BEAT;

interface PianoRollProps {
  roll: Roll;
  /** What the lane under the notes shows. */
  foot: "drums" | "volume";
  scroller: RefObject<HTMLDivElement | null>;
}

function useWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return;
    const measure = (): void => setWidth(box.clientWidth);
    // The observer would first speak a frame later, and the roll would jump under the pointer.
    measure();
    const watcher = new ResizeObserver(measure);
    watcher.observe(box);
    return () => watcher.disconnect();
  }, [element]);
  return width;
}

/** Scrolls a stretch to the middle, if it is not all in the `room` that is on show from `at`. */
function scrolledTo(at: number, room: number, start: number, size: number): number {
  return start >= at && start + size <= at + room ? at : start + (size - room) / 2;
}

function VolumeLane({ roll }: { roll: Roll }): ReactNode {
  const { sound, tune, pattern, channel, instruments, length, first } = roll;
  const line = { pattern, channel };
  return (
    <Lane
      label={`Volume of channel ${channel}`}
      values={amountsOf(tune, line, "volume", instruments).map((volume) => Number(volume) || null)}
      columns={length}
      range={[0, LOUDEST]}
      stride={4}
      isLocked={isComputed(voiceOf(tune, line, instruments), "volume")}
      describe={(volume) => String(volume ?? 0)}
      onStroke={(stroke) => changeTune(sound, (now) => withVolumes(now, line, stroke, instruments))}
    >
      <Playhead {...{ sound, first }} columns={length} />
    </Lane>
  );
}

function PianoKeys({ roll: { rows, key, octave, channel, hear } }: { roll: Roll }): ReactNode {
  return rows.map((pitch) => {
    const word = pitchName(pitch, key.withFlats);
    return (
      <div
        key={pitch}
        className="sound-key"
        data-tonic={pitch % OCTAVE === key.tonic}
        data-dark={word.length > 2 || !key.has(pitch)}
      >
        <span onPointerDown={() => hear({ channel, start: 0, length: 1, word })}>
          {word}
          <kbd>{PIANO_KEYS[pitch - (octave + 1) * OCTAVE]}</kbd>
        </span>
      </div>
    );
  });
}

/** The three channels of a pattern on one grid, over a lane for drums or volumes. */
export function PianoRoll({ roll, foot, scroller }: PianoRollProps): ReactNode {
  const { sound, rows, length, cursor, channel, first } = roll;
  const [dragged, setDragged] = useState<NoteSelection>();
  const [leftmost, setLeftmost] = useState(0);
  const isPlaying = useIsPlaying(sound);
  const room = Math.max(0, useWidth(scroller) - GUTTER);
  const step = clamp(Math.floor(room / length), ...STEP_WIDTHS);
  const sight = [leftmost, leftmost + SIGHT_STEPS + Math.ceil(room / step)] as const;
  const cursorRow = rows.findLastIndex((pitch) => pitch >= cursor.pitch);
  const isMeasured = room > 0;

  // The view keeps the cursor in sight. In a channel or a pattern that is new to it, it shows the rows around too.
  const line = `${roll.place} ${channel}`;
  const lineShown = useRef("");
  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box || !isMeasured) return;
    const around = lineShown.current === line ? 0 : ROWS_AROUND;
    lineShown.current = line;
    const height = box.clientHeight - RULER - FOOT;
    box.scrollTop = scrolledTo(box.scrollTop, height, (cursorRow - around) * ROW, (2 * around + 1) * ROW);
  }, [scroller, isMeasured, cursorRow, line]);
  useLayoutEffect(() => {
    const box = scroller.current;
    if (box) box.scrollLeft = scrolledTo(box.scrollLeft, box.clientWidth - GUTTER, cursor.step * step, step);
  }, [scroller, cursor.step, step]);
  /** The view follows the playhead only while the playhead was in it, so that it never takes the user from their work. */
  const followPlayhead = (now: number, before: number): void => {
    const box = scroller.current;
    const isInSight = (at: number): boolean =>
      box !== null && scrolledTo(box.scrollLeft, room, at * step, step) === box.scrollLeft;
    if (box && !dragged && !box.matches(":hover") && isInSight(before) && !isInSight(now)) box.scrollLeft = now * step;
  };

  const field = { roll, onDrag: setDragged };
  const bars = { roll, dragged, sight };
  const style = { "--step": `${step}px`, "--steps": length, "--gutter": `${GUTTER}px`, "--cursor": cursor.step };
  return (
    <div
      ref={scroller}
      className="sound-roll"
      style={style as CSSProperties}
      data-channel={channel}
      role="application"
      aria-label="Piano roll"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keys itself
      tabIndex={0}
      onKeyDown={(event) => event.target === event.currentTarget && takeKey(roll, event) && event.preventDefault()}
      // One finger draws, and a second finger scrolls.
      onPointerMove={({ isPrimary, currentTarget, movementX, movementY }) =>
        isPrimary || currentTarget.scrollBy(-movementX, -movementY)
      }
      onScroll={({ currentTarget }) =>
        setLeftmost(SIGHT_STEPS * Math.floor(currentTarget.scrollLeft / step / SIGHT_STEPS))
      }
    >
      <div className="sound-strip sound-ruler" style={{ "--row": `${RULER}px` } as CSSProperties}>
        <div className="sound-gutter" />
        <NoteField
          {...field}
          className="sound-bar-numbers"
          rows={1}
          onPress={pressOnRuler}
          onRelease={(_, spot, { picked }) => {
            roll.setCursor({ step: spot.step, pitch: cursor.pitch });
            if (isPlaying && picked.length === 0) playSound(sound, first + spot.step);
          }}
        >
          {Array.from({ length: Math.ceil(length / BAR) }, (_, bar) => bar + 1).map((bar) => (
            <span key={bar} className="sound-bar-number">
              {bar}
            </span>
          ))}
          <div className="sound-caret" />
          <Playhead {...{ sound, first }} columns={length} onMove={followPlayhead} />
        </NoteField>
      </div>
      <div className="sound-strip sound-pitches" style={{ "--row": `${ROW}px` } as CSSProperties}>
        <div className="sound-keys">
          <PianoKeys roll={roll} />
        </div>
        <NoteField
          {...field}
          className="sound-grid"
          rows={rows.length}
          onPress={pressOnPitches}
          onRelease={({ kind }, spot, { picked }) => {
            roll.setCursor({ step: spot.step, pitch: rows[spot.row] });
            if (kind === "stretch" && picked.length === 1) useHand.setState({ length: picked[0].length });
          }}
        >
          <NoteBars {...bars} rowOf={(word) => rows.indexOf(readPitched(word)?.pitch ?? 0)} />
          <div className="sound-cursor" style={{ "--at": cursorRow } as CSSProperties} />
        </NoteField>
      </div>
      <div
        className="sound-strip sound-foot"
        style={{ "--row": `${FOOT / DRUM_ROWS.length}px`, height: FOOT } as CSSProperties}
      >
        <div className="sound-gutter">
          {foot === "drums" &&
            DRUM_ROWS.map((word, row) => (
              <span key={word}>
                {word === HIT ? "noise" : word}
                <kbd>{row + 1}</kbd>
              </span>
            ))}
        </div>
        {foot === "drums" ? (
          <NoteField {...field} className="sound-grid sound-drums" rows={DRUM_ROWS.length} onPress={pressOnDrums}>
            <NoteBars {...bars} rowOf={(word) => DRUM_ROWS.indexOf(word)} />
          </NoteField>
        ) : (
          <VolumeLane roll={roll} />
        )}
      </div>
    </div>
  );
}
