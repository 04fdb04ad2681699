import type { ShotResult } from "@amberdeck/emulator/suite";
import { type ReactNode, useState } from "react";
import { Button, Dialog, Png } from "../../widgets/index.ts";

export type Verdict = "accept" | "open";

export function ShotDialog({ shot, close }: { shot: ShotResult; close(verdict?: Verdict): void }): ReactNode {
  const { name, tick, expected, png, difference } = shot;
  const all: [string, Uint8Array | undefined][] = [
    ["Expected", expected],
    ["Actual", png],
    ["Difference", difference?.image],
  ];
  const pictures = all.flatMap(([label, bytes]) => (bytes ? [{ label, bytes }] : []));
  const [large, setLarge] = useState(pictures.length - 1);
  const footer = (
    <>
      <Button onClick={() => close("open")}>{`Open tick ${tick} on the timeline`}</Button>
      <Button variant="primary" onClick={() => close("accept")}>
        Accept the new shot
      </Button>
    </>
  );
  const legend = difference?.image ? " Red went dark, and green is newly lit." : "";
  return (
    <Dialog
      title={`Shot "${name}"`}
      description={`At tick ${tick}, ${difference?.summary}.${legend}`}
      className="shot"
      width={1062}
      footer={footer}
      onClose={() => close()}
    >
      {pictures.length > 1 && (
        <div className="shot-row">
          {pictures.map(({ label, bytes }, index) => (
            <button
              key={label}
              type="button"
              className="shot-choice"
              aria-pressed={index === large}
              onClick={() => setLarge(index)}
            >
              <Png bytes={bytes} alt="" />
              <span className="legend">{label}</span>
            </button>
          ))}
        </div>
      )}
      <Png className="shot-large" bytes={pictures[large].bytes} alt={`${pictures[large].label}, enlarged`} />
    </Dialog>
  );
}
