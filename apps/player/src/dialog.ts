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

/** The dialog has no form, which a sandboxed frame would refuse to submit. */
function createDialog(content: DialogContent, onAnswer: (label: string) => void): HTMLDialogElement {
  const { title, body, answers, below = [] } = content;
  const problem = create("p", { role: "alert" });
  const give = async ({ label, run }: Answer): Promise<void> => {
    problem.textContent = "";
    try {
      if ((await run?.()) !== false) onAnswer(label);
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
  return dialog;
}

/**
 * Shows a modal dialog, and gives the label of the answer that closed it, or "" for Esc. An answer does not wait for the
 * `close` event, which comes at a later frame, and so perhaps after the next key or a script's next step.
 */
export function ask(content: DialogContent): Promise<string> {
  return new Promise((resolve) => {
    const finish = (label: string): void => {
      dialog.onclose = null;
      // Closing gives the focus back to a dialog underneath, which removal alone does not.
      dialog.close();
      dialog.remove();
      focusGame();
      resolve(label);
    };
    const dialog = createDialog(content, finish);
    dialog.onclose = () => finish("");
    document.body.append(dialog);
    dialog.showModal();
  });
}

/** Asks before something is replaced or deleted. Cancel comes first and has the focus, so a slip does nothing. */
export async function confirmed(title: string, text: string, label: string, run: () => unknown): Promise<boolean> {
  return (await ask({ title, body: [paragraph(text)], answers: [{ label: "Cancel" }, { label, run }] })) === label;
}
