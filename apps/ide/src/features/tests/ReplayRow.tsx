import type { ReplayProblem, ShotResult } from "@amberdeck/emulator/suite";
import { counted } from "@amberdeck/runtime/fault";
import { Circle, CircleCheck, CircleDashed, CircleX, Film, LoaderCircle, type LucideIcon, Play } from "lucide-react";
import type { ReactNode } from "react";
import { openPlace } from "../../editor/index.ts";
import { openReplay } from "../../machine/index.ts";
import { currentProject, useProject } from "../../project/index.ts";
import { Button, IconButton, showDialog, toast, toastError } from "../../widgets/index.ts";
import { acceptShot } from "./accept.ts";
import { isStale, useTests } from "./results.ts";
import { freshResults, runTests } from "./run.ts";
import { ShotDialog, type Verdict } from "./ShotDialog.tsx";

/** More failures of one replay than this mostly repeat the first. */
const SHOWN_FAILURES = 50;

const LOOKS = {
  "not run": { Icon: Circle, tone: "dim" },
  waiting: { Icon: CircleDashed, tone: "dim" },
  running: { Icon: LoaderCircle, tone: "warn" },
  passed: { Icon: CircleCheck, tone: "good" },
  failed: { Icon: CircleX, tone: "bad" },
} satisfies Record<string, { Icon: LucideIcon; tone: string }>;

/** Opens a replay on the timeline: paused at a tick, or playing from its start. */
async function watch(name: string, tick?: number): Promise<void> {
  await openReplay(currentProject().files.get(name) ?? "", { name, tick, play: tick === undefined });
}

/** Shows the frame that the cart draws now, which takes a new run if there has been an edit since `listed`. */
async function review(path: string, listed: ShotResult): Promise<void> {
  const tested = (await freshResults([path])).find((result) => result.path === path);
  const failing = tested?.shots.filter(({ name, difference }) => name === listed.name && difference) ?? [];
  const shot = failing.find(({ tick }) => tick === listed.tick) ?? failing.at(0);
  if (!shot) {
    if (tested) toast(`The replay was run again, and shot "${listed.name}" no longer fails.`);
    return;
  }
  const verdict = await showDialog<Verdict>((close) => <ShotDialog shot={shot} close={close} />);
  if (verdict === "accept") await acceptShot(shot);
  if (verdict === "open") await watch(path, shot.tick);
}

function Finding({
  path,
  problem,
  children,
}: {
  path: string;
  problem: ReplayProblem;
  children?: ReactNode;
}): ReactNode {
  const { file, line, message, hint, tick } = problem;
  return (
    <li className="test-finding">
      <span className="grow">
        <button
          type="button"
          className="link mono"
          onClick={() => openPlace(problem)}
        >{`${file.split("/").at(-1)}:${line}`}</button>{" "}
        {message}
        {hint && <span className="dim"> · {hint}</span>}
      </span>
      {children}
      <Button onClick={() => watch(path, tick).catch(toastError)}>{`Open tick ${tick}`}</Button>
    </li>
  );
}

export function ReplayRow({ path }: { path: string }): ReactNode {
  const tested = useTests((tests) => tests.results.get(path));
  const turn = useTests((tests) => tests.queue.indexOf(path));
  const stale = useProject(({ project }) => tested && project && isStale(tested, project.files));
  const outcome = tested?.passed ? "passed" : "failed";
  const state = turn >= 0 ? (turn === 0 ? "running" : "waiting") : tested ? outcome : "not run";
  const { Icon, tone } = LOOKS[state];
  const name = path.replace(/^replays\/|\.replay$/gi, "");
  return (
    <li aria-label={name}>
      <div className="test-row">
        <Icon className={stale ? "dim" : tone} role="img" aria-label={state} />
        <button type="button" className="test-name mono truncate" onClick={() => openPlace({ file: path })}>
          {name}
        </button>
        <span className="grow dim truncate">
          {tested && `${counted(tested.ticks, "tick")}${stale ? " · edited since" : ""}`}
        </span>
        <IconButton icon={Film} label={`Watch ${name}`} onClick={() => watch(path).catch(toastError)} />
        <IconButton icon={Play} label={`Run ${name}`} onClick={() => runTests([path]).catch(toastError)} />
      </div>
      {tested && !tested.passed && (
        <ul className="list test-findings">
          {tested.failures.slice(0, SHOWN_FAILURES).map((problem) => (
            <Finding key={`${problem.line}:${problem.column} ${problem.message}`} path={path} problem={problem} />
          ))}
          {tested.failures.length > SHOWN_FAILURES && (
            <li className="test-finding dim">{`... and ${tested.failures.length - SHOWN_FAILURES} more`}</li>
          )}
          {tested.shots.map(
            (shot) =>
              shot.difference && (
                <Finding
                  key={`${shot.place.line}:${shot.place.column}`}
                  path={path}
                  problem={{
                    ...shot.place,
                    tick: shot.tick,
                    message: `shot "${shot.name}": ${shot.difference.summary}`,
                  }}
                >
                  <Button onClick={() => review(path, shot).catch(toastError)}>
                    {shot.expected ? "Compare" : "View"}
                  </Button>
                </Finding>
              ),
          )}
          {tested.log.length > 0 && (
            <li className="test-finding">
              <details>
                <summary className="dim">The last lines printed</summary>
                <pre>{tested.log.join("\n")}</pre>
              </details>
            </li>
          )}
        </ul>
      )}
    </li>
  );
}
