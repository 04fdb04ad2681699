import type { TunableInfo } from "@amberdeck/emulator/session";
import { isWholeTunable } from "@amberdeck/lab/playtest";
import { FilePen, Undo2 } from "lucide-react";
import { Fragment, type ReactNode, useState } from "react";
import { pickedFirst } from "../../machine/entry.ts";
import { writeTunable } from "../../machine/index.ts";
import { useMachine } from "../../machine/store.ts";
import { setTunable } from "../../machine/tunables.ts";
import { Empty, IconButton, NumberField, Slider, toastError } from "../../widgets/index.ts";

function Tunable({ tunable }: { tunable: TunableInfo }): ReactNode {
  const { name, doc, initial, usual, low, high, step } = tunable;
  const value = useMachine(({ untaken }) => untaken.get(name)) ?? tunable.value;
  const restartsAt = useMachine(({ moved }) => moved.get(name)) ?? value;
  const move = (next: number): void => setTunable(name, next);
  return (
    <li className="inspector-tunable">
      <div>
        <span className={value === usual ? "mono" : "mono inspector-live"}>{name}</span>{" "}
        {Math.fround(restartsAt) !== Math.fround(value) && <span className="warn">{restartsAt} after a restart </span>}
        {usual !== initial && <span className="warn">{usual} in this scenario </span>}
        <span className="dim">{doc}</span>
      </div>
      <Slider label={name} value={value} min={low} max={high} step={step > 0 ? step : "any"} onChange={move} />
      <NumberField
        label={`Value of ${name}`}
        value={value}
        min={low}
        max={high}
        step={isWholeTunable(tunable) ? undefined : "any"}
        onCommit={move}
      />
      <IconButton
        icon={Undo2}
        label={`Reset ${name} to ${usual}`}
        disabled={value === usual && restartsAt === usual}
        onClick={() => move(usual)}
      />
      <IconButton
        icon={FilePen}
        label={`Write ${name} to its deftunable`}
        disabled={value === usual}
        onClick={() => writeTunable(name, value).catch(toastError)}
      />
    </li>
  );
}

/** With more than this, the panel has a search field. */
const FEW = 8;

/** By the file that defines them, in the order given. */
function grouped(tunables: readonly TunableInfo[]): [file: string, tunables: TunableInfo[]][] {
  const fileOf = ({ span }: TunableInfo): string => span?.file ?? "";
  return [...new Set(tunables.map(fileOf))].map((file) => [file, tunables.filter((each) => fileOf(each) === file)]);
}

function matches(tunable: TunableInfo, query: string): boolean {
  const text = `${tunable.name} ${tunable.doc} ${tunable.span?.file ?? ""}`.toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

export function TunablesPanel(): ReactNode {
  const outline = useMachine((machine) => machine.outline);
  const entry = useMachine((machine) => machine.entry);
  const tunables = pickedFirst(outline, entry);
  const [query, setQuery] = useState("");
  if (tunables.length === 0) {
    return (
      <Empty>
        Each <code>(deftunable speed 4 (range 1 10) "What it does")</code> in the cart gets a slider here.
      </Empty>
    );
  }
  const isSearched = tunables.length > FEW;
  const found = isSearched ? tunables.filter((tunable) => matches(tunable, query)) : tunables;
  const hasGroups = grouped(tunables).length > 1;
  return (
    <>
      {isSearched && (
        <div className="toolbar">
          <input
            type="search"
            className="input grow"
            aria-label="Search the tunables"
            placeholder={`Search ${tunables.length} tunables`}
            value={query}
            onChange={({ currentTarget }) => setQuery(currentTarget.value)}
          />
        </div>
      )}
      <ul className="list inspector-tunables">
        {grouped(found).map(([file, members]) => (
          <Fragment key={file}>
            {hasGroups && <li className="legend inspector-tunable-group">{file}</li>}
            {members.map((tunable) => (
              <Tunable key={tunable.name} tunable={tunable} />
            ))}
          </Fragment>
        ))}
        {found.length === 0 && (
          <li className="dim inspector-tunable-group">No tunable has those words in its name, description or file.</li>
        )}
      </ul>
    </>
  );
}
