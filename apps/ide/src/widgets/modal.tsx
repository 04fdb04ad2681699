import { Fragment, type ReactNode } from "react";
import { create } from "zustand";
import type { ChoiceQuestion, TextQuestion } from "./Questions.tsx";

export const useModals = create<{ open: readonly { id: number; dialog: ReactNode }[]; count: number }>(() => ({
  open: [],
  count: 0,
}));

/** Shows a `Dialog` from outside React, and gives whatever it is closed with. */
export function showDialog<Answer = never>(
  render: (close: (answer?: Answer) => void) => ReactNode,
): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const id = useModals.getState().count;
    const dialog = render((answer) => {
      useModals.setState(({ open }) => ({ open: open.filter((modal) => modal.id !== id) }));
      resolve(answer);
    });
    useModals.setState(({ open }) => ({ open: [...open, { id, dialog }], count: id + 1 }));
  });
}

export async function askText(question: TextQuestion): Promise<string | undefined> {
  const { TextDialog } = await import("./Questions.tsx");
  return showDialog<string>((close) => <TextDialog {...question} close={close} />);
}

/** Gives the label of the chosen button, or undefined if the user cancelled. */
export async function askChoice(question: ChoiceQuestion): Promise<string | undefined> {
  const { ChoiceDialog } = await import("./Questions.tsx");
  return showDialog<string>((close) => <ChoiceDialog {...question} close={close} />);
}

export function Modals(): ReactNode {
  return useModals((state) => state.open).map(({ id, dialog }) => <Fragment key={id}>{dialog}</Fragment>);
}
