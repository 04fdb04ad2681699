import { type GameSource, type HeatLayer, type Plan, sourceOf } from "@amberdeck/lab/playtest";
import { marginFigure, resultOf, seedTitle, VERDICT_NAMES } from "@amberdeck/lab/report";
import { awaitsSeer, type Margin, type SeedGame, type SeedRow } from "@amberdeck/lab/seeds";
import { counted } from "@amberdeck/runtime/fault";
import { Eye } from "lucide-react";
import { type ReactNode, useCallback, useState } from "react";
import { Button, Png, useLoaded } from "../../../widgets/index.ts";
import { colourOf } from "../charts/Bar.tsx";
import { columnName } from "../figures.ts";
import { askSeer } from "../play/ask.ts";
import { openGame } from "../play/open-game.ts";
import { atSideTable } from "../play/tables.ts";
import { type Result, useLab } from "../store.ts";
import { HeatMaps } from "./HeatMaps.tsx";

interface ListProps {
  result: Result;
  rows: readonly SeedRow[];
  margin: Margin | undefined;
  /** How many more rows are shown at a time. */
  page: number;
  /** The controls at the end of a row's heading. */
  actionsOf?(row: SeedRow): ReactNode;
}

interface RowProps extends Omit<ListProps, "page"> {
  row: SeedRow;
}

/** Rows are made anew as games come in, and their pictures must not be. */
const pictures = new WeakMap<Plan, Map<string, Promise<Uint8Array>>>();

function sourcesOf({ recorded }: Result, { attempts }: SeedRow): GameSource[] {
  return attempts.map(({ run, game }) => sourceOf(run, game, recorded));
}

function pictureOf(result: Result, row: SeedRow): Promise<Uint8Array> {
  const known = pictures.get(result.plan) ?? new Map<string, Promise<Uint8Array>>();
  const picture = known.get(row.key) ?? atSideTable(result.files, (table) => table.picture(sourcesOf(result, row)[0]));
  pictures.set(result.plan, known.set(row.key, picture));
  return picture;
}

function Picture({ result, row }: Pick<RowProps, "result" | "row">): ReactNode {
  const picture = pictureOf(result, row);
  const { value } = useLoaded(useCallback(() => picture, [picture]));
  return value && <Png bytes={value} alt={`The start of ${seedTitle(row)}`} />;
}

/** A seed's picture at full width, with the marks of all its games over it. */
function CloseUp({ result, row }: Pick<RowProps, "result" | "row">): ReactNode {
  const { files } = result;
  const [sources] = useState(() => sourcesOf(result, row));
  const { value: layers } = useLoaded(
    useCallback(() => atSideTable(files, (table) => table.heatOf(sources)), [files, sources]),
  );
  const sample = useCallback((layer: HeatLayer) => [sources[layer.games[0]]], [sources]);
  return (
    <div className="lab-section lab-close-up">
      {layers?.length ? (
        <HeatMaps files={files} layers={layers} sampleOf={sample} />
      ) : (
        <Picture result={result} row={row} />
      )}
    </div>
  );
}

/** Offers `seer` those of the rows that nobody has won. */
export function AskSeer({ result, rows, label }: Pick<ListProps, "result" | "rows"> & { label?: string }): ReactNode {
  const isBusy = useLab((lab) => lab.progress[result.question] !== undefined);
  const waiting = rows.filter(awaitsSeer);
  if (waiting.length === 0) return null;
  return (
    <Button icon={Eye} disabled={isBusy} title={result.botNotes?.get("seer")} onClick={() => askSeer(result, waiting)}>
      {label ?? `Ask seer about ${counted(waiting.length, "seed")} not won`}
    </Button>
  );
}

/** A long name is cut short, and the number never is. */
function Nearness({ attempt, margin }: { attempt: SeedGame; margin: Margin }): ReactNode {
  const [name, number] = [columnName(margin.column), marginFigure(attempt, margin)];
  return (
    number && (
      <small title={name}>
        <span className="truncate">{name}</span> {number}
      </small>
    )
  );
}

function Row({ result, rows, row, margin, actionsOf }: RowProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const open = ({ run, game, player }: SeedRow["attempts"][number]): void => {
    const games = rows.flatMap(({ attempts }) =>
      attempts.flatMap((each) => (each.run === run && each.player === player ? each.game : [])),
    );
    openGame({ result, run, games, why: "in this list", index: games.indexOf(game) });
  };
  return (
    <li className="lab-seed" aria-label={seedTitle(row)}>
      <button
        type="button"
        aria-label={`Look closely at ${seedTitle(row)}`}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <Picture result={result} row={row} />
      </button>
      <div className="row">
        <b className="truncate">{result.recorded ? seedTitle(row) : `Seed ${row.seed}`}</b>
        <span className="grow" data-verdict={row.verdict}>
          {VERDICT_NAMES[row.verdict]}
        </span>
        {actionsOf?.(row)}
      </div>
      <div className="lab-attempts">
        {row.attempts.map((attempt) => (
          <button
            key={`${attempt.player} ${attempt.game.file}`}
            type="button"
            style={colourOf(result, attempt.run)}
            data-result={attempt.result}
            onClick={() => open(attempt)}
          >
            <span className="truncate">{attempt.player}</span> <b>{resultOf(attempt)}</b>{" "}
            {margin && <Nearness attempt={attempt} margin={margin} />}
          </button>
        ))}
        <AskSeer result={result} rows={[row]} label="Ask seer" />
      </div>
      {isOpen && <CloseUp key={row.attempts.length} result={result} row={row} />}
    </li>
  );
}

/** A row for each seed: its picture, and how each player did. A result opens its game. */
export function SeedList({ page, ...list }: ListProps): ReactNode {
  const [count, setCount] = useState(page);
  const rest = list.rows.length - count;
  return (
    <>
      <ul className="lab-seeds" aria-label="Seeds">
        {list.rows.slice(0, count).map((row) => (
          <Row key={row.key} {...list} row={row} />
        ))}
      </ul>
      {rest > 0 && (
        <Button variant="quiet" onClick={() => setCount(count + page)}>
          Show {Math.min(page, rest)} more of {rest.toLocaleString("en")}
        </Button>
      )}
    </>
  );
}
