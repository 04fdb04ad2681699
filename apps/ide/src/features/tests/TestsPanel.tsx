import "./tests.css";
import { replayPaths } from "@amberdeck/emulator/suite";
import { Play, Square } from "lucide-react";
import type { ReactNode } from "react";
import { useShallow } from "zustand/react/shallow";
import { useProject } from "../../project/index.ts";
import { Button, Empty, toastError } from "../../widgets/index.ts";
import { runCommand } from "../../workbench/index.ts";
import { acceptAll, acceptableShots } from "./accept.ts";
import { ReplayRow } from "./ReplayRow.tsx";
import { useTests } from "./results.ts";
import { setWatching, stopTests } from "./run.ts";

export function TestsPanel(): ReactNode {
  const paths = useProject(useShallow(({ project }) => (project ? replayPaths(project.files) : [])));
  const { results, queue, watching } = useTests();
  if (paths.length === 0) {
    return (
      <Empty>Each file in replays/ is a test. Play the cart, then save the run as a replay from the timeline.</Empty>
    );
  }
  const tested = paths.flatMap((path) => results.get(path) ?? []);
  const passed = tested.filter((result) => result.passed).length;
  const changed = acceptableShots(tested);
  const summary = tested.length > 0 ? `${passed} passed, ${tested.length - passed} failed` : "Not run yet";
  const failing = (path: string): number => Number(results.get(path)?.passed === false);
  return (
    <>
      <div className="toolbar tests-toolbar">
        {queue.length > 0 ? (
          <Button icon={Square} onClick={stopTests}>
            Stop
          </Button>
        ) : (
          <Button icon={Play} onClick={() => runCommand("tests.run")}>
            Run all
          </Button>
        )}
        <span role="status" className="grow truncate">
          {queue.length > 0 ? `Running, ${queue.length} to go` : summary}
        </span>
        {changed.length > 1 && (
          <Button onClick={() => acceptAll(changed).catch(toastError)}>{`Accept ${changed.length} shots`}</Button>
        )}
        <label className="row dim">
          <input
            type="checkbox"
            checked={watching}
            onChange={(event) => setWatching(event.target.checked).catch(toastError)}
          />
          After each edit
        </label>
      </div>
      <ul className="list scroll" aria-label="Replays">
        {paths
          .toSorted((a, b) => failing(b) - failing(a))
          .map((path) => (
            <ReplayRow key={path} path={path} />
          ))}
      </ul>
    </>
  );
}
