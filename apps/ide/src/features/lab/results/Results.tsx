import { type ArmResults, DECK_MEASURES, type Measure, tunablesOf } from "@amberdeck/lab/playtest";
import { hiddenStateNotice } from "@amberdeck/lab/report";
import { type ReactNode, useMemo } from "react";
import { Empty } from "../../../widgets/index.ts";
import { pairing } from "../baseline.ts";
import { Curve } from "../charts/Curve.tsx";
import { Grid } from "../charts/Grid.tsx";
import { estimateIn, isSameMeasure, measureName, measuresIn, runName } from "../figures.ts";
import { Select } from "../setup/Select.tsx";
import { type Result, useLab } from "../store.ts";
import { Answer } from "./Answer.tsx";
import { BaselineNote } from "./BaselineNote.tsx";
import { Details } from "./Details.tsx";
import { Faults } from "./Faults.tsx";
import { Provenance, ResultActions } from "./Heading.tsx";
import { Milestones } from "./Milestones.tsx";
import { Overview } from "./Overview.tsx";
import { People } from "./People.tsx";
import { Ranking } from "./Ranking.tsx";
import type { Shown } from "./shown.ts";

/** The first bot's run that lies nearest to the answer of a search, or else to the tunables as they were. */
function usualRun({ runs, sweeps, tunables, search }: Result): ArmResults | undefined {
  const distance = ({ arm }: ArmResults): number =>
    sweeps.reduce((sum, { name }) => {
      const home = search?.sought?.best.value ?? tunables.find((tunable) => tunable.name === name)?.value ?? 0;
      return sum + Math.abs(tunablesOf(arm)[name] - home);
    }, 0);
  const played = runs.filter(({ games }) => games.length > 0);
  return played.filter(({ arm }) => arm.bot === played[0].arm.bot).sort((a, b) => distance(a) - distance(b))[0];
}

/** The chosen figure, and then whatever the deck gains as the rounds go by. */
function campaignMeasures({ runs }: Result, chosen: Measure): Measure[] {
  const gained = DECK_MEASURES.filter((each) => runs.some((run) => estimateIn(run, each)?.value));
  return [chosen, ...gained.filter((each) => !isSameMeasure(each, chosen))];
}

export function Results({ result }: { result: Result }): ReactNode {
  const baseline = useLab((lab) => lab.baseline);
  const chosen = useLab((lab) => lab.measure);
  const selected = useLab((lab) => lab.selected);
  const measures = useMemo(() => measuresIn(result), [result]);
  const before = useMemo(() => pairing(baseline, result), [baseline, result]);
  const { runs, sweeps, search, state } = result;
  const run = runs.find((each) => runName(each, result) === selected) ?? usualRun(result);
  if (!run && state !== "playing" && runs.some(({ problems }) => problems.length > 0)) {
    return (
      <section className="scroll lab-results" aria-label="Results">
        <p className="warn lab-title">No recording holds a game to report on.</p>
        <Faults result={result} />
        <People result={result} />
      </section>
    );
  }
  if (!run)
    return <Empty>{state === "playing" ? "Playing the first game…" : "Cancelled before any game ended."}</Empty>;

  const index = Math.max(
    0,
    measures.findIndex((each) => isSameMeasure(each, chosen)),
  );
  const measure = search?.measure ?? measures[index] ?? { column: "ticks" };
  const select = (next: ArmResults): void => useLab.setState({ selected: runName(next, result) });
  const notice = hiddenStateNotice(runs);
  const shown: Shown = { result, measure, run, before, select };
  return (
    <section className="scroll lab-results" aria-label="Results" aria-busy={state === "playing"}>
      <div className="lab-heading">
        {search || measures.length === 0 ? (
          <h2>{measureName(measure)}</h2>
        ) : (
          <Select
            label="Figure to compare"
            options={measures}
            index={index}
            nameOf={measureName}
            onChange={(next) => useLab.setState({ measure: next })}
          />
        )}
        <span className="grow" />
        <ResultActions result={result} />
      </div>
      <Provenance result={result} />
      <BaselineNote shown={shown} />
      <Answer result={result} />
      {(sweeps.length === 1 || result.question === "scenarios") && <Curve {...shown} />}
      {result.plan.rounds && <Milestones result={result} />}
      {result.plan.rounds &&
        campaignMeasures(result, measure).map((each) => <Curve key={measureName(each)} {...shown} measure={each} />)}
      {result.nudges && <Ranking {...shown} />}
      {sweeps.length === 2 && <Grid {...shown} />}
      {!runs.some(({ games }) => games.some(({ ending }) => ending === "finished")) && (
        <p className="warn lab-title">No game has reached an outcome, so there is no win rate.</p>
      )}
      <Overview {...shown} />
      {notice && <p className="warn lab-title">{notice}</p>}
      <Faults result={result} />
      {result.recorded && <People result={result} />}
      <Details {...shown} />
    </section>
  );
}
