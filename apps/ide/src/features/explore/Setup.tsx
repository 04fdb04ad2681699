import { WIN } from "@amberdeck/lab/explore";
import { Compass, Square } from "lucide-react";
import type { ReactNode } from "react";
import { useMachine } from "../../machine/index.ts";
import { Button, NumberField } from "../../widgets/index.ts";
import { runCommand } from "../../workbench/index.ts";
import { startOf } from "./exploring.ts";
import { SearchProgress } from "./SearchProgress.tsx";
import { exploring } from "./searching.ts";
import { changeSettings, useExplore } from "./store.ts";

const BUDGETS = { min: 100, max: 1_000_000_000 };

function Budget({ label, setting }: { label: string; setting: "ticks" | "answerTicks" }): ReactNode {
  const value = useExplore(({ settings }) => settings[setting]);
  return (
    <div className="field explore-budget">
      {label}
      <NumberField
        label={label}
        {...BUDGETS}
        value={value}
        onCommit={(ticks) => changeSettings({ [setting]: ticks })}
      />
    </div>
  );
}

export function Setup(): ReactNode {
  const { finds, fromTests } = useExplore((explore) => explore.settings);
  const { running, failure } = exploring.useStatus();
  const start = useMachine(({ seed, entry }) => startOf({ seed, ...entry }));
  return (
    <div className="explore-setup">
      <div className="explore-fields">
        <label className="field grow">
          Things to find, one on each line (optional)
          <textarea
            className="input mono"
            rows={1}
            spellCheck={false}
            placeholder="win, result.success or (>= score 100)"
            value={finds}
            onChange={({ currentTarget }) => changeSettings({ finds: currentTarget.value })}
          />
        </label>
        <Budget label="Budget in ticks" setting="ticks" />
      </div>
      <div className="row">
        <Button
          variant={running ? "plain" : "primary"}
          icon={running ? Square : Compass}
          onClick={() => (running ? exploring.cancel() : runCommand("explore.run"))}
        >
          {running ? "Cancel" : "Explore"}
        </Button>
        {running ? (
          <SearchProgress {...running} />
        ) : (
          <>
            <span className="grow truncate dim" title="Choose the start and the seed above the display.">
              Starts as the deck does: {start}
            </span>
            <label className="row dim">
              <input
                type="checkbox"
                checked={fromTests}
                onChange={({ currentTarget }) => changeSettings({ fromTests: currentTarget.checked })}
              />
              Also from the tests
            </label>
          </>
        )}
      </div>
      {failure && (
        <p role="alert" className="explore-failure">
          {failure}
        </p>
      )}
    </div>
  );
}

/** The settings of the two questions under the timeline. */
export function WinningSetup(): ReactNode {
  const goal = useExplore(({ settings }) => settings.goal);
  return (
    <details className="explore-winning">
      <summary>Settings for "Solve from here" and "Where was it lost?"</summary>
      <div className="explore-fields">
        <label className="field grow">
          What counts as a win
          <input
            className="input mono"
            spellCheck={false}
            placeholder={WIN}
            value={goal}
            onChange={({ currentTarget }) => changeSettings({ goal: currentTarget.value })}
          />
        </label>
        <Budget label="Ticks for an answer" setting="answerTicks" />
      </div>
    </details>
  );
}
