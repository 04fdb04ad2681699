import type { NumberColumn } from "@amberdeck/lab/playtest";
import { figure, withInterval } from "@amberdeck/lab/report";
import { counted } from "@amberdeck/runtime/fault";
import { Toolbar } from "radix-ui";
import type { ReactNode } from "react";
import { columnName } from "../figures.ts";
import type { OpenGames } from "../results/shown.ts";

interface Props {
  column: NumberColumn;
  /** How many games the run has. Not all need have the number. */
  of: number;
  open: OpenGames;
}

/** The bars and the two extremes are one stop of the Tab key, and the arrows move along them. */
export function Histogram({ column, of, open }: Props): ReactNode {
  const { bins, mean, min, p10, median, p90, max } = column;
  const name = columnName(column.name);
  if (min === max) {
    return (
      <figure className="lab-card">
        <figcaption className="truncate">{name}</figcaption>
        Always {figure(min)}
        {mean.count < of && <small>, in the {counted(mean.count, "game")} with one</small>}
      </figure>
    );
  }
  const most = Math.max(...bins.map(({ games }) => games.length));
  const extreme = (which: "lowest" | "highest", value: number): ReactNode => (
    <Toolbar.Button
      className="link"
      aria-label={`${which} ${name}, ${figure(value)}`}
      title={`Open the game with the ${which} ${name}`}
      onClick={() => open([column[which]], `${which} ${name}`)}
    >
      {figure(value)}
    </Toolbar.Button>
  );
  return (
    <figure className="lab-card">
      <figcaption className="row">
        <span className="grow truncate" title={name}>
          {name}
        </span>
        <span title={`Mean ${withInterval(mean, figure)}`}>
          <small>mean</small> {figure(mean.value)}
        </span>
      </figcaption>
      <Toolbar.Root aria-label={`Histogram of ${name}`}>
        <div className="lab-bins">
          {bins.map(({ label, games }) => {
            const told = `${name} ${label}: ${counted(games.length, "game")}`;
            return (
              <Toolbar.Button
                key={label}
                aria-label={told}
                title={told}
                disabled={games.length === 0}
                onClick={() => open(games, `${name} ${label}`)}
              >
                <i style={{ height: `${(100 * games.length) / most}%` }} />
              </Toolbar.Button>
            );
          })}
        </div>
        <div className="lab-ends">
          {extreme("lowest", min)}
          <small className="truncate" title={`Eight games in ten lie from ${figure(p10)} to ${figure(p90)}`}>
            median {figure(median)}
            {mean.count < of && `, of ${mean.count}`}
          </small>
          {extreme("highest", max)}
        </div>
      </Toolbar.Root>
    </figure>
  );
}
