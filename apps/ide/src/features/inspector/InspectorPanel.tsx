import type { JobInfo, MissionInfo } from "@amberdeck/emulator/session";
import { showData, showType } from "@amberdeck/runtime/state";
import type { ReactNode } from "react";
import { Card, Fact, useInspection } from "./parts.tsx";

const TONES: Readonly<Record<string, string>> = { done: "good", success: "good", failed: "bad", failure: "bad" };

const ESCROW = { unfinished: "escrow", success: "paid", failure: "forfeit" };

function Mission({ mission }: { mission: MissionInfo }): ReactNode {
  const { name, result, phases, played, goals, escrow } = mission;
  return (
    <>
      <Card title="Mission">
        <Fact name={name}>
          <span className={TONES[result]}>{result === "unfinished" ? "under way" : result}</span>
        </Fact>
        {phases.map((phase, i) => {
          const turn = played.findLast((each) => each.name === phase.name);
          const now = phase.current && result === "unfinished";
          const state = now ? "now" : !turn ? "not played" : turn.outcome === null ? "cancelled" : "resolved";
          return (
            <Fact key={phase.name} name={`${i + 1}. ${phase.name}`} tone={now ? "inspector-live" : ""}>
              <span title={turn?.outcome ? showData(turn.outcome) : undefined}>
                {phase.surface} · {state}
              </span>
            </Fact>
          );
        })}
        <Fact name={ESCROW[result]}>
          {escrow.credits} credits, {escrow.reputation} reputation
        </Fact>
      </Card>
      <Card title="Goals">
        {goals.map((goal) => (
          <Fact key={goal.name} name={<span title={goal.text}>{goal.name}</span>}>
            {goal.role} · <span className={TONES[goal.state]}>{goal.state}</span>
          </Fact>
        ))}
        {goals.length === 0 && <p className="dim">This mission has no goal clause.</p>}
      </Card>
    </>
  );
}

function Jobs({ jobs }: { jobs: readonly JobInfo[] }): ReactNode {
  return (
    <Card title="Tasks and timers">
      {jobs.map(({ kind, name, ticksLeft, period, waiting }, i) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: timers have no names, and these rows no state
        <Fact key={i} name={kind === "task" ? name : `timer${name ? ` of ${name}` : ""}`}>
          {period !== null && `every ${period} · `}
          {waiting ? "covered" : `in ${ticksLeft}`}
        </Fact>
      ))}
      {jobs.length === 0 && (
        <p className="dim">
          None: see <code>start-task</code> and <code>after</code>.
        </p>
      )}
    </Card>
  );
}

export function InspectorPanel(): ReactNode {
  const seen = useInspection("stack", "missionRuns", "jobs", "schemas", "metrics", "chromeViolations");
  if (!seen) return null;
  const { stack, missionRuns, jobs, schemas, metrics, chromeViolations } = seen;
  return (
    <div className="inspector-cards">
      <Card title="Surface stack">
        {stack.toReversed().map(({ name, kind, schema }, depth) => (
          <Fact key={name} name={name} tone={depth === 0 ? "inspector-live" : ""}>
            {kind}
            {schema && ` → ${schema}`}
          </Fact>
        ))}
      </Card>
      {missionRuns.map((mission) => (
        <Mission key={mission.name} mission={mission} />
      ))}
      {missionRuns.length === 0 && (
        <Card title="Mission">
          <p className="dim">
            None yet: <code>start-mission</code> begins one.
          </p>
        </Card>
      )}
      <Jobs jobs={jobs} />
      {schemas.map(({ name, fields }) => (
        <Card key={name} title={`Schema ${name}`}>
          {fields.map((field) => (
            <Fact key={field.name} name={field.name}>
              {showType(field.type)}
            </Fact>
          ))}
        </Card>
      ))}
      {Object.keys(metrics).length > 0 && (
        <Card title="Metrics">
          {Object.entries(metrics).map(([name, value]) => (
            <Fact key={name} name={name}>
              {value}
            </Fact>
          ))}
        </Card>
      )}
      <Card title="Dropped chrome writes">
        <Fact name={chromeViolations} tone={chromeViolations > 0 ? "warn" : ""}>
          aimed outside rows 1 to 73
        </Fact>
      </Card>
    </div>
  );
}
