import { Repeat1 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Button } from "../../../widgets/index.ts";
import { isPlaying } from "../playback/audition.ts";
import { PLAIN_MIX, playSound, useMix, usePlayhead } from "../playback/playing.ts";
import { keyOf } from "../source/definitions.ts";
import { lengthOf } from "../source/model.ts";
import type { Sheet } from "./use-roll.ts";

/** While it is on, the tune goes round the pattern on show, and follows the user to another. */
export function LoopButton({ sheet: { sound, first, pattern } }: { sheet: Sheet }): ReactNode {
  const [isOn, setOn] = useState(false);
  const { kind, name, file } = sound;
  const end = first + lengthOf(pattern);
  useEffect(() => {
    const key = keyOf({ kind, name, file });
    const kept = useMix.getState().key === key ? useMix.getState() : PLAIN_MIX;
    const stretch = isOn && end > first ? ([first, end] as const) : undefined;
    useMix.setState({ ...kept, key, stretch }, true);
    const { step = first } = usePlayhead.getState();
    if (stretch && isPlaying(key) && (step < first || step >= end)) playSound({ kind, name, file }, first);
  }, [kind, name, file, isOn, first, end]);
  return (
    <Button icon={Repeat1} aria-pressed={isOn} onClick={() => setOn(!isOn)}>
      Loop pattern
    </Button>
  );
}
