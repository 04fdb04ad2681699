import { proxy } from "comlink";
import { type ReactNode, useActionState, useEffect, useId, useRef, useState } from "react";
import { ask } from "../../machine/client.ts";
import { clock, useMachine } from "../../machine/store.ts";
import { currentProject } from "../../project/index.ts";
import { Button, Dialog, download, messageOf, NumberField } from "../../widgets/index.ts";
import { timeOf } from "./time.ts";

const LAST_TEN_SECONDS = 200;

/** `most` keeps each file within what a tab can hold while it is made. */
const FORMATS = {
  gif: { label: "GIF, a frame a tick", ending: "gif", type: "image/gif", most: 12_000 },
  wav: { label: "WAV, the sound", ending: "wav", type: "audio/wav", most: 36_000 },
  png: { label: "PNG of each frame, zipped", ending: "zip", type: "application/zip", most: 12_000 },
} as const;

type Format = keyof typeof FORMATS;

export function RangeDialog({ onClose }: { onClose(): void }): ReactNode {
  const form = useId();
  const { tick, first, end } = clock.getState();
  const [format, setFormat] = useState<Format>("gif");
  const [range, setRange] = useState(
    useMachine.getState().selection ?? { from: Math.max(first, tick - LAST_TEN_SECONDS), to: tick || end },
  );
  const { from, to } = range;
  const { ending, type, most } = FORMATS[format];

  const [done, setDone] = useState(0);
  const isOpen = useRef(true);
  useEffect(() => {
    isOpen.current = true;
    return () => {
      isOpen.current = false;
    };
  }, []);
  const goesOn = (share: number): boolean => {
    setDone(share);
    return isOpen.current;
  };

  const [problem, save, saving] = useActionState(async (): Promise<string> => {
    if (to < from) return `The range runs backwards, from tick ${from} to ${to}.`;
    if (to - from > most) return `This format takes ${most.toLocaleString("en")} ticks (${timeOf(most)}) at most.`;
    try {
      const bytes = await ask((host) => host.capture(format, range, proxy(goesOn)));
      if (!bytes || !isOpen.current) return "";
      download(`${currentProject().name}-${from}-${to}.${ending}`, bytes, type);
      onClose();
      return "";
    } catch (error) {
      return messageOf(error);
    }
  }, "");

  const side = (label: string, name: "from" | "to"): ReactNode => (
    <div className="field grow">
      {label}
      <NumberField
        label={label}
        value={range[name]}
        min={first}
        max={end}
        onCommit={(tick) => setRange({ ...range, [name]: tick })}
      />
    </div>
  );

  return (
    <Dialog
      title="Save a range of the timeline"
      description="Shift-drag on the timeline to select a range first."
      onClose={onClose}
      cancellable
      footer={
        <Button variant="primary" type="submit" form={form} disabled={saving}>
          {saving ? `Saving… ${Math.floor(100 * done)}%` : "Save"}
        </Button>
      }
    >
      <form id={form} action={save} className="timeline-form">
        <div className="row">
          {side("From tick", "from")}
          {side("To tick", "to")}
        </div>
        <label className="field">
          Format
          <select className="input" value={format} onChange={(event) => setFormat(event.currentTarget.value as Format)}>
            {Object.entries(FORMATS).map(([name, { label }]) => (
              <option key={name} value={name}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <p role="alert" className="field-problem">
          {problem}
        </p>
      </form>
    </Dialog>
  );
}
