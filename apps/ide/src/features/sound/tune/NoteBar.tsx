import { counted } from "@amberdeck/runtime/fault";
import { pitchName, readPitched } from "@amberdeck/runtime/sound";
import { ChevronDown, Pencil, SquareDashed } from "lucide-react";
import type { ReactNode } from "react";
import { Button, Menu, type MenuItem } from "../../../widgets/index.ts";
import { isSame } from "../source/model.ts";
import { CHORDS } from "../voice/chords.ts";
import { isEnabled, ROLL_ACTIONS } from "./actions.ts";
import { type Roll, useHand } from "./use-roll.ts";

const LENGTHS = [1, 2, 3, 4, 6, 8, 16];
const SLIDES = [0, 1, 2, 4, 8];

/** Where the cursor is. A screen reader is also told the channel and the selection, which the eye gets from the roll. */
function Whereabouts({ roll: { cursor, selection, key, channel } }: { roll: Roll }): ReactNode {
  const { picked } = selection;
  const inHand = picked.length === 0 ? "" : `; ${picked.length === 1 ? picked[0].word : picked.length} selected`;
  return (
    <output className="sound-whereabouts dim truncate">
      {`Step ${cursor.step + 1}, ${pitchName(cursor.pitch, key.withFlats)}`}
      <span className="visually-hidden">{`, channel ${channel}${inHand}`}</span>
    </output>
  );
}

/** The tools, and what can be done to the selected notes. `onDone` gives the keys back to the roll. */
export function NoteBar({ roll, onDone, children }: { roll: Roll; onDone(): void; children: ReactNode }): ReactNode {
  const { tool, length } = useHand();
  const pitched = roll.selection.picked.flatMap(({ word }) => readPitched(word) ?? []);
  const then = (action: () => void) => (): void => {
    action();
    onDone();
  };
  const edits = ROLL_ACTIONS.flatMap((action): MenuItem[] => {
    const { label, keys, run } = action;
    return label ? [{ label, shortcut: keys, disabled: !isEnabled(action, roll), run: then(() => run(roll)) }] : [];
  });
  const slides = SLIDES.map((slide) => ({
    label: slide === 0 ? "No slide" : `Slide in over ${counted(slide, "step")}`,
    shortcut: slide === 1 ? "/" : undefined,
    checked: pitched.every((note) => note.slide === slide),
    run: then(() => roll.repitch((note) => ({ ...note, slide }))),
  }));
  const chords = Object.entries(CHORDS).map(([label, chord]) => ({
    label,
    checked: pitched.every((note) => isSame(note.chord, chord)),
    run: then(() => roll.repitch((note) => ({ ...note, chord }))),
  }));
  return (
    <div className="toolbar sound-bar sound-tools">
      <Button
        variant="quiet"
        icon={Pencil}
        aria-pressed={tool === "draw"}
        onClick={() => useHand.setState({ tool: "draw" })}
      >
        Draw
      </Button>
      <Button
        variant="quiet"
        icon={SquareDashed}
        aria-pressed={tool === "select"}
        onClick={() => useHand.setState({ tool: "select" })}
      >
        Select
      </Button>
      <select
        className="input"
        aria-label="Length of a new note"
        title="Length of a new note"
        value={length}
        onChange={({ currentTarget }) => useHand.setState({ length: Number(currentTarget.value) })}
      >
        {[...new Set([...LENGTHS, length])].map((each) => (
          <option key={each} value={each}>
            {counted(each, "step")}
          </option>
        ))}
      </select>
      <Menu items={edits}>
        <Button icon={ChevronDown}>Edit</Button>
      </Menu>
      <Menu items={slides}>
        <Button disabled={pitched.length === 0}>Slide</Button>
      </Menu>
      <Menu items={chords}>
        <Button disabled={pitched.length === 0}>Chord</Button>
      </Menu>
      <Whereabouts roll={roll} />
      {children}
    </div>
  );
}
