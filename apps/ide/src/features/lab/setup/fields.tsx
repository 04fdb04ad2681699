import type { TunableInfo } from "@amberdeck/emulator/session";
import { isWholeTunable } from "@amberdeck/lab/playtest";
import { FilePlus, Plus, Users, X } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { useMachine } from "../../../machine/index.ts";
import { Button, IconButton, Menu, type MenuItem, NumberField, toastError } from "../../../widgets/index.ts";
import { type Choices, type Range, type TargetChoice, usualRange } from "../choices.ts";
import { useLabDeck } from "../deck.ts";
import { exportForPeople } from "../exporting.ts";
import { isSameMeasure, measureName, measuresIn } from "../figures.ts";
import { addCartRecordings, clearRecordings, pickRecordings } from "../recordings.ts";
import { choose, useLab } from "../store.ts";
import { Select } from "./Select.tsx";

const PERCENT = { min: 0, max: 100, step: "any" } as const;
const ANY_NUMBER = { min: -1e9, max: 1e9, step: "any" } as const;

interface TunableProps {
  label: string;
  tunables: readonly TunableInfo[];
  name: string;
  onChange(tunable: TunableInfo): void;
}

function TunableField({ tunables, name, ...rest }: TunableProps): ReactNode {
  const index = tunables.findIndex((tunable) => tunable.name === name);
  return (
    <Select
      options={tunables}
      index={index}
      nameOf={(each) => each.name}
      hintOf={({ doc }) => doc}
      groupOf={({ span }) => span?.file ?? ""}
      {...rest}
    />
  );
}

export function SweepFields({ ranges }: Choices): ReactNode {
  const { tunables } = useLabDeck().outline;
  const unswept = tunables.filter(({ name }) => !ranges.some((range) => range.name === name));
  return ranges.map((range, i) => {
    const { name } = range;
    const swept = tunables.find((tunable) => tunable.name === name);
    const { low = 0, high = 0 } = swept ?? {};
    const change = (next: Partial<Range>): void => choose({ ranges: ranges.with(i, { ...range, ...next }) });
    const field = (part: "from" | "to" | "step", min: number, max: number): ReactNode => (
      <NumberField
        label={`${name} ${part}`}
        value={range[part]}
        min={min}
        max={max}
        step={swept && isWholeTunable(swept) ? undefined : "any"}
        onCommit={(value) => change({ [part]: value })}
      />
    );
    return (
      // biome-ignore lint/suspicious/noArrayIndexKey: a line keeps the focus while its tunable is changed
      <div key={i} className="lab-line">
        <TunableField
          label={i === 0 ? "Tunable to sweep" : "Second tunable"}
          tunables={tunables.filter((tunable) => tunable.name === name || unswept.includes(tunable))}
          name={name}
          onChange={(tunable) => change(usualRange(tunable))}
        />
        from {field("from", low, high)} to {field("to", low, high)} by {field("step", 0, high - low)}
        {ranges.length > 1 && (
          <IconButton
            icon={X}
            label={`Do not sweep ${name}`}
            onClick={() => choose({ ranges: ranges.toSpliced(i, 1) })}
          />
        )}
        {ranges.length === 1 && unswept.length > 0 && (
          <Button variant="quiet" icon={Plus} onClick={() => choose({ ranges: [range, usualRange(unswept[0])] })}>
            Second tunable
          </Button>
        )}
        <small className="lab-doc">{swept?.doc}</small>
      </div>
    );
  });
}

/** For the questions that are asked of one bot. */
export function BotField({ target }: Pick<Choices, "target">): ReactNode {
  const { bots } = useLabDeck().outline;
  return (
    <Select
      label="Bot"
      options={bots}
      index={bots.indexOf(target.bot)}
      nameOf={(bot) => bot}
      onChange={(bot) => choose({ target: { ...target, bot } })}
    />
  );
}

export function TargetFields({ target }: Choices): ReactNode {
  const { tunables } = useLabDeck().outline;
  const played = useLab((lab) => lab.results.play);
  const seen = useMemo(() => (played ? measuresIn(played) : []), [played]);
  const { measure } = target;
  const measures = [
    undefined,
    ...seen,
    ...(measure && !seen.some((each) => isSameMeasure(each, measure)) ? [measure] : []),
  ];
  const change = (next: Partial<TargetChoice>): void => choose({ target: { ...target, ...next } });
  const isRate = !measure || measure.is !== undefined;
  if (tunables.length === 0) return null;
  return (
    <div className="lab-line">
      <TunableField
        label="Tunable to find"
        tunables={tunables}
        name={target.tunable}
        onChange={({ name }) => change({ tunable: name })}
      />
      that gives
      <Select
        label="Figure to aim at"
        options={measures}
        index={measure ? measures.findIndex((each) => isSameMeasure(measure, each)) : 0}
        nameOf={(each) => (each ? measureName(each) : "a win rate")}
        onChange={(next) => change({ measure: next })}
      />
      of
      <NumberField
        label="Target"
        value={target.value}
        {...(isRate ? PERCENT : ANY_NUMBER)}
        onCommit={(value) => change({ value })}
      />
      {isRate && "%"}
      <small className="lab-doc">{tunables.find(({ name }) => name === target.tunable)?.doc}</small>
    </div>
  );
}

export function RecordingFields({ recordings }: Choices): ReactNode {
  const names = useMachine((machine) => machine.outline.scenarios).map(({ name }) => name);
  const picked = useMachine((machine) => machine.entry.scenario);
  const page = (label: string, scenarios: readonly string[], hint?: string): MenuItem => ({
    label,
    hint,
    run: () => exportForPeople(scenarios),
  });
  const pages = [
    ...names.map((name) => page(name, [name], name === picked ? "picked" : undefined)),
    ...(names.length > 1 ? [page("Every scenario, in order", names)] : []),
    page("The whole cart", []),
  ];
  return (
    <div className="lab-line">
      <Menu items={pages}>
        <Button icon={Users}>Export for people</Button>
      </Menu>
      <Button icon={FilePlus} onClick={() => pickRecordings().catch(toastError)}>
        Add their files
      </Button>
      <Button variant="quiet" onClick={() => addCartRecordings().catch(toastError)}>
        Add the cart's replays
      </Button>
      {recordings.length > 0 && (
        <Button variant="quiet" icon={X} onClick={clearRecordings}>
          Clear
        </Button>
      )}
    </div>
  );
}
