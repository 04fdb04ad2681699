import { type ArmResults, type Column, type CountColumn, type Game, SHOWN_CATEGORIES } from "@amberdeck/lab/playtest";
import { percent, withInterval } from "@amberdeck/lab/report";
import { counted } from "@amberdeck/runtime/fault";
import type { ReactNode } from "react";
import { columnName, estimateIn, measureName } from "../figures.ts";
import type { OpenGames } from "../results/shown.ts";
import { Bar } from "./Bar.tsx";

interface Props {
  run: ArmResults;
  open: OpenGames;
}

function gamesWith(column: Column, is: string): readonly Game[] {
  return (column.kind === "counts" && column.categories.find(({ label }) => label === is)?.games) || [];
}

function Share({ column, is, label, run, open }: Props & { column: Column; is: string; label: string }): ReactNode {
  const measure = { column: column.name, is };
  const games = gamesWith(column, is);
  const rate = estimateIn(run, measure);
  const told = `${label === is ? columnName(column.name) : is}: ${label} ${rate && withInterval(rate, percent)}, ${counted(games.length, "game")}`;
  return (
    <button
      type="button"
      className="lab-share"
      aria-label={told}
      title={told}
      disabled={games.length === 0}
      onClick={() => open(games, measureName(measure))}
    >
      <span className="truncate">{label}</span> <Bar estimate={rate} />
      <span>{rate && percent(rate.value)}</span>
    </button>
  );
}

/** How often a field had each value. An enum's `choices` keep their order, and show even if they never came up. */
export function Counts({
  column,
  choices,
  ...rest
}: Props & { column: CountColumn; choices?: readonly string[] }): ReactNode {
  const labels = choices ?? column.categories.slice(0, SHOWN_CATEGORIES).map(({ label }) => label);
  const rarer = column.categories.length - labels.length;
  return (
    <figure className="lab-card">
      <figcaption className="truncate">{columnName(column.name)}</figcaption>
      <div className="lab-shares">
        {labels.map((is) => (
          <Share key={is} column={column} is={is} label={is} {...rest} />
        ))}
        {rarer > 0 && <span className="dim">And {counted(rarer, "rarer value")}, which the downloads have</span>}
        {labels.length === 0 && <span className="dim">Always empty</span>}
      </div>
    </figure>
  );
}

export function Goals({ columns, run, open }: Props & { columns: readonly Column[] }): ReactNode {
  return (
    <div className="lab-card lab-goals">
      {columns.map((column) => {
        const name = columnName(column.name);
        const missed = run.games.filter(({ values }) => values[column.name] !== "done");
        return (
          <div key={name} className="row">
            <Share column={column} is="done" label={name} run={run} open={open} />
            <button
              type="button"
              className="link"
              aria-label={`${name}: ${missed.length} missed`}
              disabled={missed.length === 0}
              onClick={() => open(missed, `${name}: missed`)}
            >
              {missed.length} missed
            </button>
          </div>
        );
      })}
    </div>
  );
}
