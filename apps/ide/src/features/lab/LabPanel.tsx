import "./lab.css";
import { type DragEvent, type ReactNode, useState } from "react";
import { Empty, Tabs } from "../../widgets/index.ts";
import { keepFromDrop } from "../../workbench/index.ts";
import type { Question } from "./choices.ts";
import { addRecordings } from "./recordings.ts";
import { BaselineNote } from "./results/BaselineNote.tsx";
import { GameBar } from "./results/GameBar.tsx";
import { Results } from "./results/Results.tsx";
import { Setup } from "./setup/Setup.tsx";
import { useLab } from "./store.ts";

const TABS: readonly { id: Question; title: string; asks: string; hint: string }[] = [
  {
    id: "play",
    title: "Playtest",
    asks: "Is it fair, and where do players lose?",
    hint: "Press Play. The bots play the same seeds, and every bar of the results opens the games behind it.",
  },
  {
    id: "scenarios",
    title: "Scenarios",
    asks: "Does it get harder as it should?",
    hint: "Every bot plays every scenario that you pick. A defscenario in the cart names one.",
  },
  {
    id: "campaign",
    title: "Campaign",
    asks: "What happens as a player keeps playing?",
    hint: "Each bot plays several games in a row on one deck, and keeps what it earns and saves.",
  },
  {
    id: "rank",
    title: "Rank",
    asks: "Which numbers matter most?",
    hint: "Each tunable that the games read is nudged down and up, and they are ranked by their effect.",
  },
  {
    id: "sweep",
    title: "Sweep",
    asks: "What does this number do?",
    hint: "Try one tunable across a range for a curve, or two for a grid.",
  },
  {
    id: "target",
    title: "Target",
    asks: "What should this number be?",
    hint: "Name a win rate. The lab finds the tunable's value that gives it, and checks that on fresh seeds.",
  },
  {
    id: "recordings",
    title: "Recordings",
    asks: "How did people play?",
    hint: "Drop .replay files here for the same report. An exported cart saves them with its Save replay button.",
  },
];

function Asked({ id, asks, hint }: (typeof TABS)[number]): ReactNode {
  const result = useLab((lab) => lab.results[id]);
  return (
    <>
      <Setup question={id} />
      {result ? (
        <Results result={result} />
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

export function LabPanel(): ReactNode {
  const question = useLab((lab) => lab.question);
  const [dropping, setDropping] = useState(false);
  const onDragOver = (event: DragEvent): void => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setDropping(true);
  };
  const onDrop = (event: DragEvent): void => {
    setDropping(false);
    keepFromDrop(event.nativeEvent, { endings: [".replay"], open: addRecordings });
  };
  return (
    <section
      className="lab"
      aria-label="Playtest lab"
      onDragOver={onDragOver}
      onDragLeave={() => setDropping(false)}
      onDrop={onDrop}
    >
      <Tabs
        label="Question"
        tabs={TABS.map((each) => ({ id: each.id, title: each.title, content: <Asked {...each} /> }))}
        value={question}
        onChange={(id) => useLab.setState({ question: id as Question })}
      />
      <GameBar />
      {dropping && <div className="drop-target lab-drop">Drop replays to report on them</div>}
    </section>
  );
}
