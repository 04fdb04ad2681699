import type { CSSProperties, PointerEvent, ReactNode } from "react";
import { useState } from "react";
import { Playhead } from "../Playhead.tsx";
import { cellOf, pointerAt } from "../pointer.ts";
import type { Gesture, RollPress, Spot } from "./gestures.ts";
import type { NoteSelection } from "./notes.ts";
import { type Roll, useHand } from "./use-roll.ts";

interface Drag {
  readonly gesture: Gesture;
  readonly trail: readonly Spot[];
}

interface NoteFieldProps {
  roll: Roll;
  className: string;
  rows: number;
  onPress(roll: Roll, press: RollPress): Gesture;
  /** Hears of the notes as a drag would leave them, and of nothing when it is over. */
  onDrag(selection: NoteSelection | undefined): void;
  onRelease?(gesture: Gesture, spot: Spot, selection: NoteSelection): void;
  children?: ReactNode;
}

function boxStyle({ trail }: Drag): CSSProperties {
  const [from, to] = [trail[0], trail[trail.length - 1]];
  return {
    "--start": Math.min(from.step, to.step),
    "--length": Math.abs(to.step - from.step) + 1,
    "--at": Math.min(from.row, to.row),
    "--high": Math.abs(to.row - from.row) + 1,
  } as CSSProperties;
}

/** The spots after `from` as far as `to`, one for each step, so that a fast stroke leaves no gaps. */
function wayTo(from: Spot, to: Spot): Spot[] {
  const steps = Math.max(1, Math.abs(to.step - from.step));
  const at = (a: number, b: number, i: number): number => Math.round(a + ((b - a) * (i + 1)) / steps);
  return Array.from({ length: steps }, (_, i) => ({
    step: at(from.step, to.step, i),
    along: to.along,
    row: at(from.row, to.row, i),
  }));
}

/** A grid of steps and rows that the pointer works on. A drag is written when it ends, as one step of undo. */
export function NoteField({ roll, className, rows, onPress, onDrag, onRelease, children }: NoteFieldProps): ReactNode {
  const [drag, setDrag] = useState<Drag>();
  const spotOf = (event: PointerEvent): Spot => {
    const { x, y } = pointerAt(event, roll.length, rows);
    return { step: cellOf(x, roll.length), along: x % 1, row: cellOf(y, rows) };
  };
  const follow = (next: Drag): void => {
    const { kind, result } = next.gesture;
    const now = result(next.trail);
    const [note, was] = [now, drag && result(drag.trail)].map((selection) => selection?.picked[0]);
    if (kind !== "box" && note?.word !== was?.word) roll.hear(note);
    setDrag(next);
    // A click may yet take a note away, but until it ends the note stays.
    onDrag(next.trail.length === 1 && now.picked.length === 0 && kind !== "erase" ? undefined : now);
  };
  const end = (): void => {
    setDrag(undefined);
    onDrag(undefined);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the roll around it takes the keys
    <div
      className={`sound-field ${className}`}
      onContextMenu={(event) => event.preventDefault()}
      onPointerDown={(event) => {
        // A second finger means to scroll, so the first one's stroke is dropped.
        if (!event.isPrimary) return end();
        event.currentTarget.setPointerCapture(event.pointerId);
        const spot = spotOf(event);
        const selects = event.shiftKey || useHand.getState().tool === "select";
        follow({ gesture: onPress(roll, { spot, erases: event.button === 2, selects }), trail: [spot] });
      }}
      onPointerMove={(event) => {
        const [spot, last] = [spotOf(event), drag?.trail.at(-1)];
        if (drag && last && (spot.step !== last.step || spot.row !== last.row))
          follow({ ...drag, trail: [...drag.trail, ...wayTo(last, spot)] });
      }}
      onPointerUp={() => {
        if (!drag) return;
        const selection = drag.gesture.result(drag.trail);
        end();
        roll.put(selection);
        onRelease?.(drag.gesture, drag.trail[0], selection);
      }}
      onPointerCancel={end}
    >
      {children}
      {drag?.gesture.kind === "box" && <div className="sound-box" style={boxStyle(drag)} />}
      <Playhead sound={roll.sound} first={roll.first} columns={roll.length} />
    </div>
  );
}
