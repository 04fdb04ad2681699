import type { ArmResults, Game } from "@amberdeck/lab/playtest";
import { problemLists } from "@amberdeck/lab/report";
import { counted } from "@amberdeck/runtime/fault";
import { type ReactNode, useMemo } from "react";
import { PlaceLink } from "../../../machine/PlaceLink.tsx";
import { runName } from "../figures.ts";
import type { Result } from "../store.ts";
import { opener } from "./shown.ts";

const MOST_LISTED = 12;

const ENDINGS = {
  error: { word: "crashed", tone: "bad" },
  timeout: { word: "timed out", tone: "warn" },
  "gave-up": { word: "given up", tone: "dim" },
  cancelled: { word: "ended with no outcome", tone: "dim" },
} as const;

interface Fault {
  readonly run: ArmResults;
  readonly ending: keyof typeof ENDINGS;
  readonly games: Game[];
}

/** The games that did not finish, by run and by cause. One of each cause comes first, so that none is crowded out. */
function faultsByCause(runs: readonly ArmResults[]): Fault[] {
  const causes = new Map<string, Map<ArmResults, Fault>>();
  for (const run of runs) {
    const listed = new Set(run.problems.map(({ game }) => game));
    for (const game of run.games) {
      const { ending, error } = game;
      if (ending === "finished" || listed.has(game.game)) continue;
      const key = `${Object.keys(ENDINGS).indexOf(ending)} ${error?.file}:${error?.line}:${error?.column}`;
      const byRun = causes.get(key) ?? new Map<ArmResults, Fault>();
      const fault = byRun.get(run) ?? { run, ending, games: [] };
      causes.set(key, byRun.set(run, fault));
      fault.games.push(game);
    }
  }
  const groups = [...causes].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, byRun]) => [...byRun.values()]);
  return [...groups.map(([first]) => first), ...groups.flatMap((group) => group.slice(1))];
}

function Unplayable({ result }: { result: Result }): ReactNode {
  const runs = result.runs.filter(({ isRecorded }) => isRecorded);
  const games = new Map(runs.flatMap((run) => run.games.map((game) => [game.game, { run, game }])));
  return problemLists(runs.flatMap((run) => run.problems)).map(({ title, problems }) => (
    <section key={title} className="lab-faults" aria-label={title}>
      <h3 className="legend">{title}</h3>
      <ul>
        {problems.map(({ file, game, problem }) => {
          const played = games.get(game);
          return (
            <li key={game}>
              {played === undefined ? (
                file
              ) : (
                <button
                  type="button"
                  className="link"
                  onClick={() => opener(result, played.run)([played.game], problem)}
                >
                  {file}
                </button>
              )}
              <span className="dim">: {problem}</span>
            </li>
          );
        })}
      </ul>
    </section>
  ));
}

function Unfinished({ result }: { result: Result }): ReactNode {
  const { runs } = result;
  const { subject } = result.choices;
  const faults = useMemo(() => faultsByCause(runs), [runs]);
  if (faults.length === 0) return null;
  const neverStarts = runs.every(({ games }) => games.every(({ error, values }) => error && values.ticks === 0));
  return (
    <section className="lab-faults" aria-label="Unfinished games">
      <h3 className="legend">Unfinished games</h3>
      <ul>
        {faults.slice(0, MOST_LISTED).map(({ run, ending, games }) => {
          const [{ error, game }] = games;
          const { word, tone } = ENDINGS[ending];
          return (
            <li key={`${runName(run, result)} ${game}`}>
              <button type="button" className="link" onClick={() => opener(result, run)(games, word)}>
                {runName(run, result)}: {counted(games.length, "game")} {word}
              </button>{" "}
              <span className={tone}>{ending === "timeout" ? `at tick ${run.arm.maxTicks}` : error?.message}</span>{" "}
              {error && <PlaceLink place={error} />}
            </li>
          );
        })}
        {faults.length > MOST_LISTED && <li className="dim">The report has {faults.length - MOST_LISTED} more.</li>}
      </ul>
      {neverStarts && subject.kind !== "cart" && (
        <p>No game of {subject.name} could start. It may need arguments, or the whole cart to lead up to it.</p>
      )}
    </section>
  );
}

export function Faults({ result }: { result: Result }): ReactNode {
  return (
    <>
      <Unplayable result={result} />
      <Unfinished result={result} />
    </>
  );
}
