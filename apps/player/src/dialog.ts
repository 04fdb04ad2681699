import { create, focusGame } from "./page.ts";

interface Answer {
  readonly label: string;
  /** Enter in a field gives this answer. */
  readonly isMain?: boolean;
  /** What it throws is shown in the dialog, which then stays open. So does the dialog if it gives false. */
  run?(): unknown;
}

export interface DialogContent {
  readonly title: string;
  readonly body: readonly Node[];
  readonly answers: readonly Answer[];
  /** What is seldom wanted comes after the answers. */
  readonly below?: readonly Node[];
}

export const paragraph = (text: string): HTMLElement => create("p", {}, text);

export const labelled = (label: string, field: HTMLElement): HTMLElement => create("label", {}, label, field);

/** A line of a list in a dialog, with its buttons. */
export function listed(text: string, actions: Readonly<Record<string, () => unknown>>): HTMLElement {
  const buttons = Object.entries(actions).map(([label, onclick]) => create("button", { onclick }, label));
  return create("li", {}, create("span", {}, text), ...buttons);
}

/**
 * Shows a modal dialog, and gives the label of the answer that closed it, or "" for Esc. It has no form, which a
 * sandboxed frame would refuse to submit.
 */
export function ask({ title, body, answers, below = [] }: DialogContent): Promise<string> {
  const problem = create("p", { role: "alert" });
  const give = async ({ label, run }: Answer): Promise<void> => {
    problem.textContent = "";
    try {
      if ((await run?.()) !== false) dialog.close(label);
    } catch (error) {
      problem.textContent = (error as Error).message;
    }
  };
  const buttons = answers.map((answer) =>
    create("button", { className: answer.isMain ? "main" : "", onclick: () => give(answer) }, answer.label),
  );
  const footer = create("div", { className: "answers" }, ...buttons);
  const dialog = create("dialog", { ariaLabel: title }, create("h2", {}, title), ...body, problem, footer, ...below);
  dialog.onkeydown = (event) => {
    const main = answers.find(({ isMain }) => isMain);
    const isInField = (event.target as Element).matches("input, textarea");
    if (!main || !isInField || event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    void give(main);
  };
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      focusGame();
      resolve(dialog.returnValue);
    };
  });
}

/** Asks before something is replaced or deleted. Cancel comes first and has the focus, so a slip does nothing. */
export async function confirmed(title: string, text: string, label: string, run: () => unknown): Promise<boolean> {
  return (await ask({ title, body: [paragraph(text)], answers: [{ label: "Cancel" }, { label, run }] })) === label;
}
