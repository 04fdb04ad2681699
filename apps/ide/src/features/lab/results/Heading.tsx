import { Download, Pin, PinOff } from "lucide-react";
import type { ReactNode } from "react";
import { useMachine } from "../../../machine/index.ts";
import { useProject } from "../../../project/index.ts";
import { Button, Menu } from "../../../widgets/index.ts";
import { changesSince, pinBaseline } from "../baseline.ts";
import { downloadCsv, downloadJson, downloadReport } from "../downloads.ts";
import { changeIn, counted, slidersText } from "../figures.ts";
import { isEdited, movedTunables, type Result, useLab } from "../store.ts";
import type { Shown } from "./shown.ts";

const DOWNLOADS = [
  { label: "Report, with its games and replays", hint: ".zip", run: downloadReport },
  { label: "A row for each game", hint: ".csv", run: downloadCsv },
  { label: "The figures", hint: ".json", run: downloadJson },
];

export function ResultActions({ result }: { result: Result }): ReactNode {
  const isPinned = useLab((lab) => lab.baseline === result);
  const isPlaying = result.state === "playing";
  return (
    <>
      {result.question !== "target" && (
        <Button icon={Pin} disabled={isPlaying || isPinned} onClick={pinBaseline}>
          Pin as baseline
        </Button>
      )}
      <Menu items={DOWNLOADS} align="end">
        <Button icon={Download} disabled={isPlaying}>
          Download
        </Button>
      </Menu>
    </>
  );
}

/** What was played, and whether that is still the game on the deck. */
export function Provenance({ result }: { result: Result }): ReactNode {
  const { subject, plan, runs, sweeps, recorded, state } = result;
  const { seed, tunables } = plan.setup;
  const sliders = slidersText(tunables, sweeps);
  const edited = useProject(({ project }) => project !== undefined && isEdited(result.files, project.files));
  const moved = useMachine((machine) => slidersText(movedTunables(machine), sweeps) !== sliders);
  const played = runs.reduce((sum, { games }) => sum + games.length, 0);
  const facts = [
    [subject.name, subject.args].filter(Boolean).join(" "),
    counted(played, recorded ? "recording" : "game") + (recorded ? "" : `, from seed ${seed}`),
    sliders,
  ];
  return (
    <p className="lab-note" role={state === "playing" ? undefined : "status"}>
      {facts.filter(Boolean).join(" · ")}
      {state === "cancelled" && <span className="warn"> · cancelled</span>}
      {(edited || moved) && <span className="warn"> · {edited ? "cart edited" : "tunables moved"} since</span>}
    </p>
  );
}

export function BaselineNote({ result, before }: Shown): ReactNode {
  const baseline = useLab((lab) => lab.baseline);
  if (!baseline || result.question === "target") return null;
  const isPaired = result.runs.some((run) => changeIn(run, before(run), { column: "ticks" }));
  const note = (): string => {
    if (baseline === result) return "This is the baseline. Move a tunable or edit the rules, then play again.";
    if (isPaired) return `Since the baseline: ${changesSince(baseline, result).join(", ") || "nothing was changed"}.`;
    return `Nothing to compare: the baseline is ${baseline.recorded ? "recordings" : baseline.plan.bots.join(", ")} on ${baseline.subject.name}, and shares no game with these.`;
  };
  return (
    <div className="lab-baseline">
      <Pin aria-hidden />
      <span className="grow">{note()}</span>
      <Button variant="quiet" icon={PinOff} onClick={() => useLab.setState({ baseline: undefined })}>
        Unpin
      </Button>
    </div>
  );
}
