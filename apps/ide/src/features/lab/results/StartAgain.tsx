import type { ReactNode } from "react";
import { isSameSubject, type Subject, subjectsOf } from "../../../machine/entry.ts";
import { startSubject } from "../../../machine/start-with.ts";
import { Button, toastError } from "../../../widgets/index.ts";
import { deckSubject, useLabDeck } from "../deck.ts";
import type { Question } from "../questions.ts";

/** Offers to pick again what some earlier games played, if the picker has moved on. */
export function StartAgain({ question, subject }: { question: Question; subject: Subject }): ReactNode {
  const { outline, subject: picked } = useLabDeck();
  const isPicked = isSameSubject(subject, picked) && subject.args === picked.args;
  if (
    question === "scenarios" ||
    question === "recordings" ||
    isPicked ||
    !subjectsOf(outline).some((each) => isSameSubject(each, subject))
  )
    return null;
  return (
    <Button variant="quiet" onClick={() => startSubject(deckSubject(subject)).catch(toastError)}>
      Pick {subject.name} again
    </Button>
  );
}
