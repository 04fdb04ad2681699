import "./cost-table.css";
import "./fit.css";
import { type ArtRow, type CartFit, DECK, type FitPlace, type ShareRow } from "@amberdeck/emulator/fit";
import { type CSSProperties, type ReactNode, useState } from "react";
import { openPlace } from "../../editor/index.ts";
import { seek } from "../../machine/transport.ts";
import { Empty, formatSize, Tabs, toastError } from "../../widgets/index.ts";
import { useFit } from "./fit-store.ts";
import { MeterBar } from "./MeterBar.tsx";

const SHOWN_ROWS = 100;
const MANUAL = "manual/docs/fit.html";

interface Row extends FitPlace {
  readonly name: string;
  readonly amount: string;
  /** Its part of the whole, from 0 to 1. */
  readonly share: number;
}

const figure = (n: number): string => n.toLocaleString("en");

function Rows({ label, rows, empty }: { label: string; rows: readonly Row[]; empty: string }): ReactNode {
  if (rows.length === 0) return <Empty>{empty}</Empty>;
  return (
    <table className="table cost-table fit-table" aria-label={label}>
      <tbody className="mono">
        {rows.slice(0, SHOWN_ROWS).map(({ name, amount, share, file, line, column }) => (
          <tr key={`${name} ${file} ${line} ${column}`}>
            <td>{amount}</td>
            <td className="truncate cost-share" style={{ "--share": `${100 * share}%` } as CSSProperties}>
              {file === undefined || file.startsWith("<") ? (
                name
              ) : (
                <button type="button" title={`${file}:${line}`} onClick={() => openPlace({ file, line, column })}>
                  <span className="link">{name}</span>{" "}
                  {name !== file && <span className="dim">{`${file}:${line}`}</span>}
                </button>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface PeakProps {
  readonly name: "Cells" | "Roots";
  readonly value: number;
  readonly limit: number;
  readonly tick: number;
}

function Peak({ name, value, limit, tick }: PeakProps): ReactNode {
  return (
    <div className="fit-peak">
      <span className="legend">{name}</span>
      <MeterBar value={value} limit={limit} />
      <span className={value > limit ? "warn" : undefined}>
        {figure(value)} of {figure(limit)}
      </span>
      <button type="button" className="link" onClick={() => seek(tick).catch(toastError)}>
        at tick {tick}
      </button>
      {value > limit && (
        <a className="link" href={`${MANUAL}#cutting-${name.toLowerCase()}`} target="_blank" rel="noreferrer">
          How to cut
        </a>
      )}
    </div>
  );
}

function artRow({ kind, cells, bytes = 0, ...row }: ArtRow): Row {
  return {
    ...row,
    name: `${kind} ${row.name}`,
    amount: cells === undefined ? formatSize(bytes) : figure(cells),
    share: 0,
  };
}

function Cells({ cart }: { cart: CartFit }): ReactNode {
  const [shown, setShown] = useState("largest");
  const list = (id: string, title: string, shares: readonly ShareRow[]) => {
    const rows = shares
      .toSorted((a, b) => b.cells - a.cells)
      .map(({ cells, ...row }) => ({ ...row, amount: figure(cells), share: cells / cart.cells }));
    return { id, title, content: <Rows label={`Cells: ${title}`} rows={rows} empty="The cart has none of these." /> };
  };
  const art = (
    <>
      <p className="fit-note dim">Art and sound are not counted.</p>
      <Rows label="Art and sound" rows={cart.art.map(artRow)} empty="The cart has no art or sound." />
    </>
  );
  const tabs = [
    list("largest", "Largest", [...cart.definitions, ...cart.globals, ...cart.other]),
    list("files", "Files", [{ name: "the language itself", cells: cart.languageCells }, ...cart.files, ...cart.other]),
    list("definitions", "Code", cart.definitions),
    list("globals", "Globals", cart.globals),
    { id: "art", title: "Art", content: art },
  ];
  return (
    <section aria-label="Cells">
      <Peak name="Cells" value={cart.cells} limit={DECK.cells} tick={cart.cellsTick} />
      <Tabs label="Cells by" tabs={tabs} value={shown} onChange={setShown} />
    </section>
  );
}

function Roots({ cart }: { cart: CartFit }): ReactNode {
  const rows = cart.calls.map(({ name, times, roots, ...place }) => ({
    ...place,
    name: times > 1 ? `${name}, ${times} times` : name,
    amount: figure(roots),
    share: roots / cart.roots,
  }));
  return (
    <section aria-label="Roots">
      <Peak name="Roots" value={cart.roots} limit={DECK.roots} tick={cart.rootsTick} />
      <p className="fit-note dim">The calls then, outermost first</p>
      <div className="fit-calls">
        <Rows label="Calls at the deepest point" rows={rows} empty="No code has run yet." />
      </div>
    </section>
  );
}

const fullness = ({ cells, roots }: CartFit): number => Math.max(cells / DECK.cells, roots / DECK.roots);

/** It speaks for every cart, whichever of them the panel shows. */
function Verdict({ carts }: { carts: readonly CartFit[] }): ReactNode {
  const tooLarge = carts.find(({ fits }) => !fits);
  const isAlone = carts.length === 1;
  if (tooLarge) return <strong className="warn">{isAlone ? "Does not fit." : `${tooLarge.name} does not fit.`}</strong>;
  return <strong className="good">{isAlone ? "Fits so far." : "Every cart fits so far."}</strong>;
}

export function FitPanel(): ReactNode {
  const reading = useFit((state) => state.reading);
  const [chosen, setChosen] = useState<string>();
  if (!reading) return <Empty>Measuring what the cart would take on the real deck.</Empty>;
  const { carts, tick, behind, error } = reading;
  const cart = carts.find(({ name }) => name === chosen) ?? carts.toSorted((a, b) => fullness(b) - fullness(a))[0];
  return (
    <div className="fit">
      <Cells cart={cart} />
      <Roots cart={cart} />
      <footer className="row dim">
        {carts.length > 1 && (
          <select
            className="input"
            aria-label="Cart"
            value={cart.name}
            onChange={({ target }) => setChosen(target.value)}
          >
            {carts.map(({ name, fits }) => (
              <option key={name} value={name}>
                {fits ? name : `${name} (does not fit)`}
              </option>
            ))}
          </select>
        )}
        <span>
          <Verdict carts={carts} /> Measured to tick {tick}
          {behind > 0 && ` of ${tick + behind}`}
          {error && `, where it stopped: ${error}`}. What the firmware's own verbs take is unknown.
        </span>
        <a className="link" href={MANUAL} target="_blank" rel="noreferrer">
          The rules
        </a>
      </footer>
    </div>
  );
}
