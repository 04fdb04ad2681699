import { withInterval, writerOf } from "@amberdeck/lab/report";
import { counted } from "@amberdeck/runtime/fault";
import { FilePen, SlidersHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import { setTunable } from "../../../machine/index.ts";
import { Button, toastError } from "../../../widgets/index.ts";
import { showPanel } from "../../../workbench/index.ts";
import { sliderName, useLabDeck } from "../deck.ts";
import { measureName, slidersText } from "../figures.ts";
import type { Result } from "../store.ts";
import { answerValues, writeAnswer } from "../write-answer.ts";
import { useChangeSince } from "./use-change.ts";

/** What a search found, and the buttons that apply it. */
export function Answer({ result }: { result: Result }): ReactNode {
  const { search, sweeps, plan } = result;
  const name = sweeps[0]?.name;
  const { outline, moved } = useLabDeck();
  const defaultOf = (each: string): number | undefined =>
    outline.tunables.find((tunable) => tunable.name === each)?.initial;
  const present = new Map(moved).get(name) ?? defaultOf(name);
  const change = useChangeSince(result);
  if (!search || search.sought === undefined) return null;
  const { measure, target, sought } = search;
  if (!sought) return <p className="lab-failure">No game had {measureName(measure)}, at any value.</p>;

  const { value, estimate } = sought.best;
  const write = writerOf(measure);
  const isNear = estimate.low <= target && target <= estimate.high;
  const held = slidersText(plan.setup.tunables, sweeps);
  const isWritten = answerValues(result, value).every(([each, wanted]) => defaultOf(each) === wanted);
  const apply = (): void => {
    setTunable(sliderName(name), value);
    showPanel("tunables");
  };
  return (
    <section className="lab-answer" aria-label="Answer">
      <div className="grow">
        <strong className="mono">
          {name} = {value}
        </strong>
        <p>
          gives {plan.bots[0]} {withInterval(estimate, write)} on {counted(estimate.count, "fresh seed")}
          {held && `, with ${held}`}.
        </p>
        {change && <p className="warn">Out of date: {change}. Find the value again.</p>}
        {held && !change && !isWritten && <p className="lab-note">Writing it also writes {held}.</p>}
        {!isNear && (
          <p className="warn">
            {sought.reached
              ? `No step of the slider came nearer to ${write(target)}.`
              : `No value that was tried reaches ${write(target)}. This came nearest.`}
          </p>
        )}
      </div>
      <Button
        variant="primary"
        icon={SlidersHorizontal}
        disabled={change !== undefined || present === value}
        onClick={apply}
      >
        {present === value ? "Applied" : "Apply"}
      </Button>
      <Button
        icon={FilePen}
        disabled={change !== undefined || isWritten}
        onClick={() => writeAnswer(result, value).catch(toastError)}
      >
        {isWritten ? "In the cart" : "Write to the cart"}
      </Button>
    </section>
  );
}
