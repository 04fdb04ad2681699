import "./value-tree.css";
import type { ValuePath, ValueRoot, ValueRow } from "@amberdeck/emulator/debugger";
import { ChevronDown, ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useAnswer } from "./query.ts";

const PAGE = 200;

function Row({ row, path, extra }: { row: ValueRow; path: ValuePath; extra?: ReactNode }): ReactNode {
  const [wanted, setWanted] = useState(false);
  const open = wanted && row.opens;
  const Chevron = open ? ChevronDown : ChevronRight;
  const content = (
    <>
      <span className="value-label">{row.label}</span>{" "}
      <span className={`truncate value-${row.kind}`} title={row.text}>
        {row.text}
      </span>
    </>
  );
  return (
    <li>
      <div className="row">
        {row.opens ? (
          <button type="button" className="value-row grow" aria-expanded={open} onClick={() => setWanted(!open)}>
            <Chevron aria-hidden />
            {content}
          </button>
        ) : (
          <div className="value-row value-leaf grow">{content}</div>
        )}
        {extra}
      </div>
      {open && <Rows path={{ root: path.root, steps: [...path.steps, row.key] }} />}
    </li>
  );
}

interface Trimmings {
  /** Shown when there are no rows. */
  empty?: ReactNode;
  /** Shown at the end of each top row. */
  extra?: ReactNode;
}

function Rows({ path, empty, extra }: { path: ValuePath } & Trimmings): ReactNode {
  const [most, setMost] = useState(PAGE);
  const answer = useAnswer((host) => host.values(path, most), [path, most]);
  if (!answer?.rows.length) return answer && empty;
  return (
    <ul className="value-tree mono">
      {answer.rows.map((row) => (
        <Row key={row.key} row={row} path={path} extra={extra} />
      ))}
      {answer.more && (
        <li className="value-row value-leaf">
          <button type="button" className="link" onClick={() => setMost(most * 2)}>
            Show more
          </button>
        </li>
      )}
    </ul>
  );
}

/** The cart's values as a tree. Only the rows that are open are fetched. */
export function ValueTree({ root, ...trimmings }: { root: ValueRoot } & Trimmings): ReactNode {
  return <Rows path={{ root, steps: [] }} {...trimmings} />;
}
