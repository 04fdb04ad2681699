import type { Plan } from "@amberdeck/lab/playtest";
import { counted } from "@amberdeck/runtime/fault";
import { Download, Pin } from "lucide-react";
import type { ReactNode } from "react";
import { Button, Menu } from "../../../widgets/index.ts";
import { hasBaseline, isPinned } from "../baseline.ts";
import { playedName } from "../choices.ts";
import { downloadCsv, downloadJson, downloadReport } from "../downloads.ts";
import { slidersText } from "../figures.ts";
import { pinBaseline } from "../pinning.ts";
import { type Result, useLab } from "../store.ts";
import { StartAgain } from "./StartAgain.tsx";
import { useChangeSince } from "./use-change.ts";

const DOWNLOADS = [
  { label: "Report, with its games and replays", hint: ".zip", run: downloadReport },
  { label: "A row for each game", hint: ".csv", run: downloadCsv },
  { label: "The figures", hint: ".json", run: downloadJson },
];

export function ResultActions({ result }: { result: Result }): ReactNode {
  const pinned = useLab((lab) => isPinned(lab.baseline, result));
  const isPlaying = result.state === "playing";
  return (
    <>
      {hasBaseline(result.question) && (
        <Button icon={Pin} disabled={isPlaying || pinned} onClick={pinBaseline}>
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

function seedsText({ setup, scenarios = [] }: Plan): string {
  const listed = scenarios.filter(({ seeds }) => seeds.length > 0).length;
  if (listed === 0) return `, from seed ${setup.seed}`;
  return listed === scenarios.length ? ", on the listed seeds" : `, on the listed seeds or from seed ${setup.seed}`;
}

/** What was played, and whether that is still the game on the deck. */
export function Provenance({ result }: { result: Result }): ReactNode {
  const { question, choices, plan, runs, sweeps, recorded, state } = result;
  const { tunables } = plan.setup;
  const sliders = slidersText(tunables, sweeps);
  const change = useChangeSince(result);
  const played = runs.reduce((sum, { games }) => sum + games.length, 0);
  const start = [playedName(question, choices), question !== "scenarios" && choices.subject.args];
  const facts = [
    recorded ? counted(choices.recordings.length, "file") : start.filter(Boolean).join(" "),
    counted(played, "game") + (recorded ? "" : seedsText(plan)),
    sliders,
  ];
  return (
    <p className="lab-note" role={state === "playing" ? undefined : "status"}>
      {facts.filter(Boolean).join(" · ")}
      {state === "cancelled" && <span className="warn"> · cancelled</span>}
      {change && <span className="warn"> · {change} since</span>}
      <StartAgain question={question} subject={choices.subject} />
    </p>
  );
}
