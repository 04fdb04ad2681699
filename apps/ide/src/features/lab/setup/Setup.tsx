import { isSearchingBot } from "@amberdeck/emulator/session";
import type { Plan } from "@amberdeck/lab/playtest";
import { counted } from "@amberdeck/runtime/fault";
import { FlaskConical, Square } from "lucide-react";
import { type MouseEvent, type ReactNode, useState } from "react";
import { SEED_RANGE } from "../../../machine/store.ts";
import { Button, messageOf, NumberField } from "../../../widgets/index.ts";
import { type Choices, gamesIn, MOST_GAMES_A_RUN, planOf } from "../choices.ts";
import { type LabDeck, useLabDeck } from "../deck.ts";
import { slidersText } from "../figures.ts";
import { askShown, cancel } from "../play/ask.ts";
import type { Question } from "../questions.ts";
import { choose, type LabProgress, useChoices, useLab } from "../store.ts";
import { Bots, takesOneBot } from "./Bots.tsx";
import { Chips } from "./Chips.tsx";
import { RecordingFields, SweepFields, TargetFields } from "./fields.tsx";
import { Select } from "./Select.tsx";

/** The questions whose number of games is not known beforehand. */
const LABELS: Partial<Record<Question, string>> = {
  target: "Find the value",
  rank: "Rank the tunables",
  recordings: "Report on the files",
};
const MOST_ROUNDS = 100;

/** The first games are slow, and would give a wild guess at the time left. */
const WARM_UP_MS = 5000;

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
      <NumberField label="First seed" value={seed} {...SEED_RANGE} onCommit={(next) => choose({ seed: next })} />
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

/** What the next games will be: the start, which the display's menu picks, and the sliders. */
function startText(question: Question, choices: Choices, { outline, lostSubject }: LabDeck, plan: Plan): string {
  const { subject, target } = choices;
  const sliders = slidersText(
    plan.setup.tunables ?? [],
    question === "target" ? [{ name: target.tunable }] : plan.sweeps,
  );
  const asWritten = `the ${question === "sweep" || question === "target" ? "other " : ""}tunables as written`;
  const settings = sliders || (outline.tunables.length > 0 ? asWritten : "");
  if (question === "scenarios") return settings && `With ${settings}.`;
  if (question === "recordings")
    return `The ticked bots play the same boards${settings && `, and all play with ${settings}`}.`;
  const name = subject.kind === "cart" ? "the whole cart" : subject.name;
  const why = lostSubject ? `since it no longer has ${lostSubject.name}` : "as picked above the display";
  return `On ${name}, ${why}${settings && `, with ${settings}`}.`;
}

/** One button plays and cancels, so that it keeps the focus. `children` stand beside it until it is pressed. */
function Start({
  question,
  choices,
  children,
}: {
  question: Question;
  choices: Choices;
  children: ReactNode;
}): ReactNode {
  const progress = useLab((lab) => lab.progress[question]);
  const isPlaying = progress !== undefined;
  const deck = useLabDeck();
  let label = LABELS[question] ?? "Simulate";
  let refusal: string | undefined;
  let start = "";
  try {
    const plan = planOf(question, choices, deck);
    start = startText(question, choices, deck, plan);
    if (!LABELS[question]) label = `Simulate ${counted(gamesIn(plan), "game")}`;
  } catch (error) {
    refusal = messageOf(error);
  }
  const press = ({ detail: clicks }: MouseEvent): void => {
    if (clicks < 2) void (isPlaying ? cancel(question) : askShown());
  };
  return (
    <>
      <div className="row">
        <Button
          variant={isPlaying ? "plain" : "primary"}
          icon={isPlaying ? Square : FlaskConical}
          disabled={!isPlaying && refusal !== undefined}
          onClick={press}
        >
          {isPlaying ? "Cancel" : label}
        </Button>
        {isPlaying ? <ProgressBar {...progress} /> : children}
      </div>
      <p className={refusal ? "warn" : undefined}>{refusal ?? start}</p>
    </>
  );
}

/** The question, as a sentence to fill in, and the button that asks it. */
export function Setup({ question }: { question: Question }): ReactNode {
  const choices = useChoices();
  const failure = useLab((lab) => lab.failures[question]);
  const [more, setMore] = useState(false);
  const { scenarios } = useLabDeck().outline;
  const searches = (takesOneBot(question) ? [choices.target.bot] : choices.bots).some(isSearchingBot);
  return (
    <div className="lab-setup">
      {question === "recordings" && <RecordingFields {...choices} />}
      {question === "scenarios" && scenarios.length > 0 && (
        <Chips
          label="Scenarios"
          all={scenarios.map(({ name }) => name)}
          chosen={choices.scenarios}
          hintOf={(name) => scenarios.find((each) => each.name === name)?.about}
          onChange={(chosen) => choose({ scenarios: chosen })}
        />
      )}
      {question === "sweep" && <SweepFields {...choices} />}
      {question === "target" && <TargetFields {...choices} />}
      <Bots question={question} choices={choices} />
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
      {searches && <ThinkField {...choices} />}
      <Start question={question} choices={choices}>
        {question !== "recordings" && (
          <>
            <NumberField
              label="Games each"
              value={choices.games}
              min={1}
              max={MOST_GAMES_A_RUN}
              onCommit={(games) => choose({ games })}
            />
            <span className="grow truncate">{question === "campaign" ? "campaigns" : "games"} each</span>
            <Button variant="quiet" aria-expanded={more} onClick={() => setMore(!more)}>
              Seeds and timeout
            </Button>
          </>
        )}
      </Start>
      {more && <MoreFields {...choices} />}
      {failure && (
        <p className="lab-failure" role="alert">
          {failure}
        </p>
      )}
    </div>
  );
}
