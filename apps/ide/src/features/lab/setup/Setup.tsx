import { isSearchingBot } from "@amberdeck/emulator/session";
import { Check, Play, Settings2, Square } from "lucide-react";
import { type MouseEvent, type ReactNode, useState } from "react";
import { StartMenu } from "../../../machine/StartMenu.tsx";
import { Button, IconButton, messageOf, NumberField } from "../../../widgets/index.ts";
import { type Choices, gamesIn, MOST_GAMES_A_RUN, planOf, type Question } from "../choices.ts";
import { useLabDeck } from "../deck.ts";
import { counted, slidersText } from "../figures.ts";
import { askShown, cancel } from "../play/ask.ts";
import { choose, type LabProgress, useChoices, useLab } from "../store.ts";
import { BotField, RecordingFields, SweepFields, TargetFields } from "./fields.tsx";
import { Select } from "./Select.tsx";

/** The questions whose number of games is not known beforehand. */
const LABELS: Partial<Record<Question, string>> = { target: "Find the value", rank: "Rank the tunables" };
const MOST_ROUNDS = 100;

/** The first games are slow, and would give a wild guess at the time left. */
const WARM_UP_MS = 5000;

interface ChipsProps {
  label: string;
  all: readonly string[];
  chosen: readonly string[];
  onChange(chosen: string[]): void;
}

function Chips({ label, all, chosen, onChange }: ChipsProps): ReactNode {
  const toggle = (name: string): void =>
    onChange(chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name]);
  return (
    <fieldset className="lab-chips" aria-label={label}>
      {all.map((name) => (
        <Button key={name} icon={Check} aria-pressed={chosen.includes(name)} onClick={() => toggle(name)}>
          <span className="truncate">{name}</span>
        </Button>
      ))}
    </fieldset>
  );
}

const THINKS = [undefined, 100, 300, 1000, 3000, 10_000, 30_000, 100_000];

function ThinkField({ think }: Choices): ReactNode {
  return (
    <div className="lab-line">
      Look ahead
      <Select
        label="Look-ahead"
        options={THINKS}
        index={THINKS.indexOf(think)}
        nameOf={(ticks) => (ticks === undefined ? "as usual" : counted(ticks, "tick"))}
        onChange={(next) => choose({ think: next })}
      />
      for each decision
    </div>
  );
}

function MoreFields({ seed, maxTicks }: Choices): ReactNode {
  return (
    <div className="lab-line">
      First seed
      <NumberField
        label="First seed"
        value={seed}
        min={-0x80000000}
        max={0x7fffffff}
        onCommit={(next) => choose({ seed: next })}
      />
      Timeout at tick
      <NumberField
        label="Timeout at tick"
        value={maxTicks}
        min={1}
        max={1_000_000}
        onCommit={(next) => choose({ maxTicks: next })}
      />
    </div>
  );
}

function ProgressBar({ done, total, elapsed }: LabProgress): ReactNode {
  const seconds =
    total && done > 0 && elapsed > WARM_UP_MS ? Math.ceil(((total - done) * elapsed) / done / 1000) : undefined;
  const left = seconds && (seconds < 100 ? `${seconds} s` : `${Math.round(seconds / 60)} min`);
  return (
    <>
      <progress className="lab-progress" aria-label="Games played" value={total && done} max={total} />
      <span className="lab-progress-text">
        {total ? `${done.toLocaleString("en")} of ${counted(total, "game")}` : counted(done, "game")}
        {left ? `, about ${left} left` : ""}
      </span>
    </>
  );
}

/** One button plays and cancels, so that it keeps the focus. */
function Start({ question, choices }: { question: Question; choices: Choices }): ReactNode {
  const progress = useLab((lab) => lab.progress[question]);
  const isPlaying = progress !== undefined;
  const deck = useLabDeck();
  const { outline, moved: tunables } = deck;
  let label = LABELS[question] ?? "Play";
  let refusal: string | undefined;
  let sliders = "";
  try {
    const plan = planOf(question, choices, deck);
    sliders = slidersText(tunables, question === "target" ? [{ name: choices.target.tunable }] : plan.sweeps);
    if (!LABELS[question]) label = `Play ${counted(gamesIn(plan), question === "recordings" ? "recording" : "game")}`;
  } catch (error) {
    refusal = messageOf(error);
  }
  const asWritten = `with the ${question === "sweep" || question === "target" ? "other " : ""}tunables as written`;
  const press = ({ detail: clicks }: MouseEvent): void => {
    if (clicks < 2) void (isPlaying ? cancel(question) : askShown());
  };
  return (
    <div className="row">
      <Button
        variant={isPlaying ? "plain" : "primary"}
        icon={isPlaying ? Square : Play}
        disabled={!isPlaying && refusal !== undefined}
        onClick={press}
      >
        {isPlaying ? "Cancel" : label}
      </Button>
      {isPlaying ? (
        <ProgressBar {...progress} />
      ) : (
        <span className={`grow truncate ${refusal ? "warn" : ""}`} title={refusal ?? sliders}>
          {refusal ?? (sliders ? `with ${sliders}` : outline.tunables.length > 0 && asWritten)}
        </span>
      )}
    </div>
  );
}

/** The question, as a sentence to fill in, and the button that asks it. */
export function Setup({ question }: { question: Question }): ReactNode {
  const choices = useChoices();
  const failure = useLab((lab) => lab.failures[question]);
  const [more, setMore] = useState(false);
  const { outline } = useLabDeck();
  const hasBots = question !== "recordings";
  const hasOneBot = question === "target" || question === "rank";
  const searches = hasBots && (hasOneBot ? [choices.target.bot] : choices.bots).some(isSearchingBot);
  return (
    <div className="lab-setup">
      {question === "scenarios" && outline.scenarios.length > 0 && (
        <div className="lab-line">
          <Chips
            label="Scenarios"
            all={outline.scenarios.map(({ name }) => name)}
            chosen={choices.scenarios}
            onChange={(scenarios) => choose({ scenarios })}
          />
        </div>
      )}
      <div className="lab-line">
        {question !== "scenarios" && <StartMenu className="lab-select" />}
        {hasBots && !hasOneBot && (
          <Chips label="Bots" all={outline.bots} chosen={choices.bots} onChange={(bots) => choose({ bots })} />
        )}
        {question === "rank" && <BotField {...choices} />}
        {hasBots ? (
          <span className="row grow lab-games">
            <NumberField
              label="Games each"
              value={choices.games}
              min={1}
              max={MOST_GAMES_A_RUN}
              onCommit={(games) => choose({ games })}
            />
            <span className="grow">{question === "campaign" ? "campaigns" : "games"} each</span>
            <IconButton icon={Settings2} label="Seeds and timeout" pressed={more} onClick={() => setMore(!more)} />
          </span>
        ) : (
          <RecordingFields {...choices} />
        )}
      </div>
      {more && hasBots && <MoreFields {...choices} />}
      {question === "campaign" && (
        <div className="lab-line">
          <NumberField
            label="Rounds"
            value={choices.rounds}
            min={2}
            max={MOST_ROUNDS}
            onCommit={(rounds) => choose({ rounds })}
          />
          rounds in a row on one deck
        </div>
      )}
      {question === "sweep" && <SweepFields {...choices} />}
      {question === "target" && <TargetFields {...choices} />}
      {searches && <ThinkField {...choices} />}
      <Start question={question} choices={choices} />
      {failure && (
        <p className="lab-failure" role="alert">
          {failure}
        </p>
      )}
    </div>
  );
}
