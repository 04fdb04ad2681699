import { isSearchingBot } from "@amberdeck/emulator/session";
import { Check, Play, Settings2, Square } from "lucide-react";
import { type MouseEvent, type ReactNode, useState } from "react";
import { Button, IconButton, messageOf, NumberField } from "../../../widgets/index.ts";
import {
  type Choices,
  gameCount,
  isSameSubject,
  MOST_GAMES_A_RUN,
  planOf,
  type Question,
  subjectsOf,
} from "../choices.ts";
import { useLabDeck } from "../deck.ts";
import { counted, slidersText } from "../figures.ts";
import { askShown, cancel } from "../play/ask.ts";
import { choose, type Progress, useChoices, useLab } from "../store.ts";
import { RecordingFields, SweepFields, TargetFields } from "./fields.tsx";
import { Select } from "./Select.tsx";

/** The first games are slow, and would give a wild guess at the time left. */
const WARM_UP_MS = 5000;

function SubjectField({ subject }: Choices): ReactNode {
  const subjects = subjectsOf(useLabDeck().outline);
  return (
    <Select
      label="What to play"
      options={subjects}
      index={subjects.findIndex((each) => isSameSubject(each, subject))}
      nameOf={({ kind, name }) => (kind === "mission" ? `Mission ${name}` : name)}
      onChange={(next) => choose({ subject: next })}
    />
  );
}

function BotsField({ bots }: Choices): ReactNode {
  const all = useLabDeck().outline.bots;
  const toggle = (bot: string): void =>
    choose({ bots: bots.includes(bot) ? bots.filter((other) => other !== bot) : [...bots, bot] });
  return (
    <fieldset className="lab-chips" aria-label="Bots">
      {all.map((bot) => (
        <Button key={bot} icon={Check} aria-pressed={bots.includes(bot)} onClick={() => toggle(bot)}>
          <span className="truncate">{bot}</span>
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

function MoreFields({ subject, seed, maxTicks }: Choices): ReactNode {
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
      {subject.kind !== "cart" && (
        <label className="row grow">
          Arguments
          <input
            className="input mono grow"
            placeholder="Lisp, such as '((level . 2))"
            spellCheck={false}
            value={subject.args ?? ""}
            onChange={({ currentTarget }) =>
              choose({ subject: { ...subject, args: currentTarget.value || undefined } })
            }
          />
        </label>
      )}
    </div>
  );
}

function ProgressBar({ done, total, elapsed }: Progress): ReactNode {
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
  const { outline, moved: tunables } = useLabDeck();
  let label = question === "target" ? "Find the value" : "Play";
  let refusal: string | undefined;
  let sliders = "";
  try {
    const plan = planOf(question, choices, tunables);
    sliders = slidersText(tunables, question === "target" ? [{ name: choices.target.tunable }] : plan.sweeps);
    if (question !== "target")
      label = `Play ${counted(gameCount(plan), question === "recordings" ? "recording" : "game")}`;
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
  const hasBots = question !== "recordings";
  const searches = hasBots && (question === "target" ? [choices.target.bot] : choices.bots).some(isSearchingBot);
  return (
    <div className="lab-setup">
      <div className="lab-line">
        <SubjectField {...choices} />
        {(question === "play" || question === "sweep") && <BotsField {...choices} />}
        {hasBots ? (
          <span className="row grow lab-games">
            <NumberField
              label="Games each"
              value={choices.games}
              min={1}
              max={MOST_GAMES_A_RUN}
              onCommit={(games) => choose({ games })}
            />
            <span className="grow">games each</span>
            <IconButton
              icon={Settings2}
              label="Seeds, timeout and arguments"
              pressed={more}
              onClick={() => setMore(!more)}
            />
          </span>
        ) : (
          <RecordingFields {...choices} />
        )}
      </div>
      {more && hasBots && <MoreFields {...choices} />}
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
