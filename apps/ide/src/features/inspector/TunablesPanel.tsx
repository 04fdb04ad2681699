import type { TunableInfo } from "@amberdeck/emulator/session";
import { FilePen, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { writeTunable } from "../../machine/index.ts";
import { useMachine } from "../../machine/store.ts";
import { setTunable } from "../../machine/tunables.ts";
import { Empty, IconButton, NumberField, Slider, toastError } from "../../widgets/index.ts";

function Tunable({ tunable }: { tunable: TunableInfo }): ReactNode {
  const { name, doc, initial, low, high, step } = tunable;
  const value = useMachine(({ untaken }) => untaken.get(name)) ?? tunable.value;
  const restartsAt = useMachine(({ moved }) => moved.get(name)) ?? value;
  const isWhole = [step, low, initial].every(Number.isInteger);
  const move = (next: number): void => setTunable(name, next);
  return (
    <li className="inspector-tunable">
      <div className="truncate" title={doc}>
        <span className={value === initial ? "mono" : "mono inspector-live"}>{name}</span>{" "}
        {Math.fround(restartsAt) !== Math.fround(value) && <span className="warn">{restartsAt} after a restart </span>}
        <span className="dim">{doc}</span>
      </div>
      <Slider label={name} value={value} min={low} max={high} step={step > 0 ? step : "any"} onChange={move} />
      <NumberField
        label={`Value of ${name}`}
        value={value}
        min={low}
        max={high}
        step={isWhole ? undefined : "any"}
        onCommit={move}
      />
      <IconButton
        icon={Undo2}
        label={`Reset ${name} to ${initial}`}
        disabled={value === initial && restartsAt === initial}
        onClick={() => move(initial)}
      />
      <IconButton
        icon={FilePen}
        label={`Write ${name} to its deftunable`}
        disabled={value === initial}
        onClick={() => writeTunable(name, value).catch(toastError)}
      />
    </li>
  );
}

export function TunablesPanel(): ReactNode {
  const tunables = useMachine((machine) => machine.outline.tunables);
  if (tunables.length === 0) {
    return (
      <Empty>
        Each <code>(deftunable speed 4 (range 1 10) "What it does")</code> in the cart gets a slider here.
      </Empty>
    );
  }
  return (
    <ul className="list inspector-tunables">
      {tunables.map((tunable) => (
        <Tunable key={tunable.name} tunable={tunable} />
      ))}
    </ul>
  );
}
