import { Pin, PinOff } from "lucide-react";
import type { ReactNode } from "react";
import { isSameSubject } from "../../../machine/entry.ts";
import { Button } from "../../../widgets/index.ts";
import { type Baseline, baselineName, changesSince, hasBaseline, isPinned } from "../baseline.ts";
import { changeIn } from "../figures.ts";
import { unpinBaseline } from "../pinning.ts";
import { useLab } from "../store.ts";
import { StartAgain } from "./StartAgain.tsx";
import type { Shown } from "./shown.ts";

function noteOn(baseline: Baseline, shown: Shown | undefined): string {
  if (!shown) return `The baseline is ${baselineName(baseline)}. Simulate to compare with it.`;
  const { result, before } = shown;
  if (isPinned(baseline, result)) return "This is the baseline. Move a tunable or edit the rules, then simulate again.";
  return result.runs.some((run) => changeIn(run, before(run), { column: "ticks" }))
    ? `Since the baseline: ${changesSince(baseline, result).join(", ") || "nothing was changed"}.`
    : `Nothing to compare: the baseline is ${baselineName(baseline)}, and shares no game with these.`;
}

/** How the results on show, if there are any, stand to the baseline. */
export function BaselineNote({ shown }: { shown?: Shown }): ReactNode {
  const baseline = useLab((lab) => (hasBaseline(lab.question) ? lab.baseline : undefined));
  if (!baseline) return null;
  return (
    <div className="lab-baseline">
      <Pin aria-hidden />
      <span className="grow">{noteOn(baseline, shown)}</span>
      {!isSameSubject(baseline.choices.subject, shown?.result.choices.subject) && (
        <StartAgain question={baseline.question} subject={baseline.choices.subject} />
      )}
      <Button variant="quiet" icon={PinOff} onClick={unpinBaseline}>
        Unpin
      </Button>
    </div>
  );
}
