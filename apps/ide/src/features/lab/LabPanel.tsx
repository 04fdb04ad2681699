import "./lab.css";
import { Activity, type DragEvent, type ReactNode, useState } from "react";
import { useMachine } from "../../machine/index.ts";
import { Button, Empty, Tabs } from "../../widgets/index.ts";
import { keepFromDrop } from "../../workbench/index.ts";
import { GameBar } from "./game/GameBar.tsx";
import { Turns } from "./game/Turns.tsx";
import { type Question, TOPICS, WORDING } from "./questions.ts";
import { addRecordings } from "./recordings.ts";
import { BaselineNote } from "./results/BaselineNote.tsx";
import { Results } from "./results/Results.tsx";
import { SeedBrowser } from "./results/SeedBrowser.tsx";
import { Setup } from "./setup/Setup.tsx";
import { useLab } from "./store.ts";

function Asked({ question }: { question: Question }): ReactNode {
  const result = useLab((lab) => lab.results[question]);
  const { asks, hint } = WORDING[question];
  const Shown = question === "seeds" ? SeedBrowser : Results;
  return (
    <>
      <Setup question={question} />
      {result ? (
        <Shown result={result} />
      ) : (
        <>
          <BaselineNote />
          <Empty>
            <strong className="lab-asks">{asks}</strong>
            {hint}
          </Empty>
        </>
      )}
    </>
  );
}

/** One tab. With several questions, it has a button for each. */
function Topic({ questions, shown }: { questions: readonly Question[]; shown: Question }): ReactNode {
  return (
    <>
      {questions.length > 1 && (
        <fieldset className="lab-questions" aria-label="Question">
          {questions.map((question) => (
            <Button
              key={question}
              variant="quiet"
              aria-pressed={question === shown}
              onClick={() => useLab.setState({ question })}
            >
              {WORDING[question].asks}
            </Button>
          ))}
        </fieldset>
      )}
      <Asked key={shown} question={shown} />
    </>
  );
}

/** Each tab comes back to the question that it showed last. */
function Topics(): ReactNode {
  const question = useLab((lab) => lab.question);
  const topic = TOPICS.findIndex(({ questions }) => questions.includes(question));
  const [latest, setLatest] = useState(TOPICS.map(({ questions }) => questions[0]));
  if (latest[topic] !== question) setLatest(latest.with(topic, question));
  return (
    <Tabs
      label="Topic"
      tabs={TOPICS.map(({ title, questions }, i) => ({
        id: `${i}`,
        title,
        content: <Topic questions={questions} shown={latest[i]} />,
      }))}
      value={`${topic}`}
      onChange={(id) => useLab.setState({ question: latest[Number(id)] })}
    />
  );
}

export function LabPanel(): ReactNode {
  const onTimeline = useMachine((machine) => machine.replay);
  const browsing = useLab((lab) => (lab.browsing?.opened.name === onTimeline ? lab.browsing : undefined));
  const showsTurns = useLab((lab) => lab.showsTurns) && browsing !== undefined;
  const [dropping, setDropping] = useState(false);
  const onDragOver = (event: DragEvent): void => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setDropping(true);
  };
  const onDrop = (event: DragEvent): void => {
    setDropping(false);
    keepFromDrop(event.nativeEvent, { endings: [".replay", ".json"], open: addRecordings });
  };
  return (
    <section
      className="lab"
      aria-label="Playtest lab"
      onDragOver={onDragOver}
      onDragLeave={() => setDropping(false)}
      onDrop={onDrop}
    >
      <Activity mode={showsTurns ? "hidden" : "visible"}>
        <Topics />
      </Activity>
      {showsTurns && <Turns opened={browsing.opened} schemas={browsing.result.schemas} />}
      {browsing && <GameBar browsing={browsing} />}
      {dropping && <div className="drop-target lab-drop">Drop playtest files or replays to report on them</div>}
    </section>
  );
}
