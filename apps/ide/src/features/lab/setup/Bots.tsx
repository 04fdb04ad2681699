import { botNotesOf } from "@amberdeck/lab/playtest";
import { Fragment, type ReactNode, useState } from "react";
import { useMachine } from "../../../machine/index.ts";
import { Button } from "../../../widgets/index.ts";
import type { Choices } from "../choices.ts";
import type { Question } from "../questions.ts";
import { choose } from "../store.ts";
import { Chips } from "./Chips.tsx";
import { BotField } from "./fields.tsx";

export function takesOneBot(question: Question): boolean {
  return question === "target" || question === "rank";
}

/** Picks who plays, and says how each of them does. */
export function Bots({ question, choices }: { question: Question; choices: Choices }): ReactNode {
  const outline = useMachine((machine) => machine.outline);
  const entry = useMachine((machine) => machine.entry);
  const [explains, setExplains] = useState(false);
  const notes = botNotesOf(
    outline,
    question === "scenarios" ? choices.scenarios.map((scenario) => ({ scenario })) : [entry],
  );
  const hasOneBot = takesOneBot(question);
  return (
    <>
      <div className="lab-line">
        {hasOneBot && "Played by"}
        {hasOneBot ? (
          <BotField {...choices} />
        ) : (
          <Chips
            label="Bots"
            all={outline.bots}
            chosen={choices.bots}
            hintOf={(bot) => notes.get(bot)}
            onChange={(bots) => choose({ bots })}
          />
        )}
        <Button variant="quiet" aria-expanded={explains} onClick={() => setExplains(!explains)}>
          How they play
        </Button>
      </div>
      {explains && (
        <dl className="lab-bots">
          {outline.bots.map((bot) => (
            <Fragment key={bot}>
              <dt>{bot}</dt>
              <dd>
                {notes.get(bot) ?? "The cart does not say. A string at the start of its defbot's body would show here."}
              </dd>
            </Fragment>
          ))}
        </dl>
      )}
    </>
  );
}
