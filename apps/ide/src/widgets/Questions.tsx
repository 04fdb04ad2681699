import { type ReactNode, useId, useState } from "react";
import { Button } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";
import { NameField } from "./NameField.tsx";

interface Answerable {
  close(answer?: string): void;
}

export interface TextQuestion {
  title: string;
  label: string;
  initial?: string;
  /** The label of the button that accepts. */
  confirm: string;
  /** Says what is wrong with an answer, if anything. */
  check?(text: string): string | undefined;
}

export function TextDialog({
  title,
  label,
  initial = "",
  confirm,
  check,
  close,
}: TextQuestion & Answerable): ReactNode {
  const [text, setText] = useState(initial);
  const [problem, setProblem] = useState<string>();
  const form = useId();
  const submit = (): void => {
    const answer = text.trim();
    const found = answer === "" ? `${label} cannot be empty.` : check?.(answer);
    if (found) setProblem(found);
    else close(answer);
  };
  return (
    <Dialog
      title={title}
      onClose={() => close()}
      cancellable
      footer={
        <Button variant="primary" type="submit" form={form}>
          {confirm}
        </Button>
      }
    >
      <form id={form} action={submit}>
        <NameField
          label={label}
          value={text}
          isRefused={problem !== undefined}
          onChange={(typed) => {
            setText(typed);
            setProblem(undefined);
          }}
        />
        <p role="alert" className="field-problem">
          {problem}
        </p>
      </form>
    </Dialog>
  );
}

export interface ChoiceQuestion {
  title: string;
  message: string;
  /** The buttons after Cancel. The last is the main one. */
  choices: readonly string[];
}

export function ChoiceDialog({ title, message, choices, close }: ChoiceQuestion & Answerable): ReactNode {
  const footer = choices.map((choice) => (
    <Button key={choice} variant={choice === choices.at(-1) ? "primary" : "plain"} onClick={() => close(choice)}>
      {choice}
    </Button>
  ));
  return <Dialog title={title} description={message} cancellable footer={footer} onClose={() => close()} />;
}
