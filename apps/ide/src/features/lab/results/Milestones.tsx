import { DECK_HOLDINGS, type Milestone } from "@amberdeck/lab/playtest";
import { milestoneLines, milestoneText } from "@amberdeck/lab/report";
import type { ReactNode } from "react";
import { NumberField } from "../../../widgets/index.ts";
import { usualMilestone } from "../figures.ts";
import { Select } from "../setup/Select.tsx";
import { type Result, useLab } from "../store.ts";

/** How many rounds it takes a deck to hold an amount. */
export function Milestones({ result }: { result: Result }): ReactNode {
  const milestone = useLab((lab) => lab.milestone) ?? usualMilestone(result);
  if (!milestone) return null;
  const change = (next: Partial<Milestone>): void => useLab.setState({ milestone: { ...milestone, ...next } });
  return (
    <section className="lab-milestones" aria-label="Rounds to reach an amount">
      <div className="lab-line">
        How many rounds until the deck has
        <NumberField
          label="Amount to reach"
          value={milestone.amount}
          min={1}
          max={1e9}
          onCommit={(amount) => change({ amount })}
        />
        <Select
          label="What to reach"
          options={DECK_HOLDINGS}
          index={DECK_HOLDINGS.indexOf(milestone.holding)}
          nameOf={(holding) => holding}
          onChange={(holding) => change({ holding })}
        />
      </div>
      {milestoneLines(result.runs, milestone).map((line) => (
        <p key={line.player}>
          <b>{line.player}</b>: {milestoneText(milestone, line)}.
        </p>
      ))}
    </section>
  );
}
