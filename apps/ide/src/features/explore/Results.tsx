import { absenceOf, lengthOf, summaryOf, tapsIn } from "@amberdeck/lab/explore";
import type { ReactNode } from "react";
import { openPlace } from "../../editor/index.ts";
import { PlaceLink } from "../../machine/PlaceLink.tsx";
import { Button, toastError } from "../../widgets/index.ts";
import { runCommand } from "../../workbench/index.ts";
import { useChangeSince } from "./basis.ts";
import { type Finding, findingsOf, openFinding, saveFinding, useIsOpen } from "./findings.ts";
import { exploring } from "./searching.ts";
import type { Explored } from "./store.ts";
import { useUnreached } from "./unreached.ts";

function Group({ title, rows }: { title: string; rows: readonly ReactNode[] }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <section className="explore-group" aria-label={title}>
      <h3 className="legend">
        {title} ({rows.length})
      </h3>
      <ul>{rows}</ul>
    </section>
  );
}

function FindingRow({ finding, isStale }: { finding: Finding; isStale: boolean }): ReactNode {
  const { title, name, proof, error } = finding;
  return (
    <li aria-current={useIsOpen(finding)}>
      <div className="grow">
        <span className={error ? "bad" : "mono"}>{title}</span> {error && !isStale && <PlaceLink place={error} />}
        <div className="truncate dim explore-count">
          {lengthOf(proof)} <span className="mono">{tapsIn(proof.steps)}</span>
        </div>
      </div>
      <Button aria-label={`Open ${name}`} disabled={isStale} onClick={() => openFinding(finding).catch(toastError)}>
        Open
      </Button>
      <Button aria-label={`Save as test: ${name}`} disabled={isStale} onClick={() => saveFinding(finding)}>
        Save as test
      </Button>
    </li>
  );
}

function UnreachedLines(): ReactNode {
  const { lines = [] } = useUnreached();
  const rows = [...new Set(lines.map(({ file }) => file))].map((file) => (
    <li key={file} className="explore-lines mono">
      {file}
      {lines
        .filter((span) => span.file === file)
        .map(({ line, endLine }) => (
          <button key={line} type="button" className="link" onClick={() => openPlace({ file, line })}>
            {line === endLine ? line : `${line}–${endLine}`}
          </button>
        ))}
    </li>
  ));
  return <Group title="Files with lines that no test or search ran" rows={rows} />;
}

export function Results({ basis, start, exploration }: Explored): ReactNode {
  const change = useChangeSince(basis);
  const isRunning = exploring.useStatus(({ running }) => running !== undefined);
  const findings = findingsOf(exploration);
  const { ending, errors, missed, unreached } = exploration;
  const rowsOf = (kind: Finding["kind"]): ReactNode[] =>
    findings
      .filter((finding) => finding.kind === kind)
      .map((finding) => <FindingRow key={finding.name} finding={finding} isStale={change !== undefined} />);
  const absent = (name: string): ReactNode => (
    <li key={name}>
      <span className="grow mono">{name}</span>
      <span className="dim">{isRunning && !ending ? "not yet" : absenceOf(exploration, name)}</span>
    </li>
  );
  return (
    <>
      {change && (
        <div className="row explore-stale">
          <span className="grow">Out of date. {change}</span>
          <Button onClick={() => runCommand("explore.run")}>Explore again</Button>
        </div>
      )}
      <p role="status" className="explore-verdict">
        {ending ? summaryOf(exploration) : isRunning ? "Searching." : "The search was broken off."}{" "}
        {ending && errors.length === 0 && "It met no error."} <span className="dim">Start: {start}.</span>
      </p>
      <Group title="Errors" rows={rowsOf("error")} />
      <Group title="Found" rows={rowsOf("found")} />
      <Group title="Missed" rows={missed.map(absent)} />
      <Group title="Dead ends" rows={rowsOf("dead end")} />
      <Group title="Not reached" rows={unreached.map(absent)} />
      <Group title="Reached" rows={rowsOf("reached")} />
      <UnreachedLines />
    </>
  );
}
