import { withInterval, writerOf } from "@amberdeck/lab/report";
import { FilePen, SlidersHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import { setTunable, useMachine, writeTunable } from "../../../machine/index.ts";
import { Button, toastError } from "../../../widgets/index.ts";
import { showPanel } from "../../../workbench/index.ts";
import { counted, measureName } from "../figures.ts";
import type { Result } from "../store.ts";

/** What a search found, and the buttons that apply it. */
export function Answer({ result: { search, sweeps, plan } }: { result: Result }): ReactNode {
  const name = sweeps[0]?.name;
  const written = useMachine(({ outline }) => outline.tunables.find((tunable) => tunable.name === name)?.initial);
  const present = useMachine(({ moved }) => moved.get(name)) ?? written;
  if (!search || search.sought === undefined) return null;
  const { measure, target, sought } = search;
  if (!sought) return <p className="lab-failure">No game had {measureName(measure)}, at any value.</p>;

  const { value, estimate } = sought.best;
  const write = writerOf(measure);
  const isNear = estimate.low <= target && target <= estimate.high;
  const apply = (): void => {
    setTunable(name, value);
    showPanel("tunables");
  };
  return (
    <section className="lab-answer" aria-label="Answer">
      <div className="grow">
        <strong className="mono">
          {name} = {value}
        </strong>
        <p>
          gives {plan.bots[0]} {withInterval(estimate, write)} on {counted(estimate.count, "fresh seed")}.
        </p>
        {!isNear && (
          <p className="warn">
            {sought.reached
              ? `No step of the slider came nearer to ${write(target)}.`
              : `No value that was tried reaches ${write(target)}. This came nearest.`}
          </p>
        )}
      </div>
      <Button variant="primary" icon={SlidersHorizontal} disabled={present === value} onClick={apply}>
        {present === value ? "Applied" : "Apply"}
      </Button>
      <Button
        icon={FilePen}
        disabled={written === undefined || written === value}
        onClick={() => writeTunable(name, value).then(apply, toastError)}
      >
        {written === value ? "In the cart" : "Write to the cart"}
      </Button>
    </section>
  );
}
