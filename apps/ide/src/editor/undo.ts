import { Source } from "@amberdeck/cart-lisp/analysis/syntax";
import { type CartFiles, extensionOf } from "@amberdeck/emulator/cart";
import { editsBetween } from "../project/line-edits.ts";
import { currentOpen } from "../project/store.ts";
import { editableText, withoutMark } from "../project/text.ts";
import { reversal } from "../project/undo/reversal.ts";
import type { UndoStep, Way } from "../project/undo/steps.ts";
import { toast } from "../widgets/index.ts";
import { type EditorPlace, openPlace, useEditor } from "./state.ts";

const MOST_NAMED = 3;
const WORDS = {
  undo: { did: "Undid", back: "redo", label: "Redo" },
  redo: { did: "Redid", back: "undo", label: "Undo" },
} as const;

let dismissNotice: (() => void) | undefined;

/** Just after the first thing in a file that has changed. */
function placeOfChange(file: string, before: CartFiles, after: CartFiles): EditorPlace {
  const [old, text] = [before.get(file), after.get(file)].map((bytes) => bytes && editableText(bytes));
  if (old === undefined || text === undefined) return { file };
  const [edit] = editsBetween(withoutMark(old), withoutMark(text));
  return { file, ...(edit && new Source(file, withoutMark(text)).positionAt(edit.start + edit.text.length)) };
}

/** Of the files that a step leaves, the one to show it in: the one on show, or else any but a cart.toml. */
function fileToShow({ changes }: UndoStep, files: CartFiles): string | undefined {
  const left = [...changes.keys()].filter((path) => files.has(path));
  const { file } = useEditor.getState();
  return left.find((path) => path === file) ?? left.find((path) => extensionOf(path) !== "toml") ?? left[0];
}

function filesNamed({ changes }: UndoStep): string {
  return changes.size > MOST_NAMED ? `${changes.size} files` : new Intl.ListFormat("en").format(changes.keys());
}

/** Undoes or redoes one step of the open project, in all its files or in none, and shows the place. */
export function reverse(way: Way, step: UndoStep, { inEditor = false } = {}): void {
  const { copy, steps } = currentOpen();
  if (!steps.isDue(way, step)) return;
  const before = copy.files;
  const result = reversal(before, step, way);
  dismissNotice?.();
  if ("blockedBy" in result) {
    const why = `${result.blockedBy} has changed there since. Undo that first, or take a version from History.`;
    dismissNotice = toast(`Cannot ${way} the change to ${filesNamed(step)}: ${why}`, {
      kind: "warning",
      action: { label: "Skip this step", run: () => steps.forget(step) },
    });
    return;
  }
  const file = fileToShow(step, result.files);
  steps.turn(way, step);
  copy.change(result.files, step.reason === "changed elsewhere" ? "edited" : step.reason);
  const isInSight = inEditor ? file === useEditor.getState().file : step.show !== undefined;
  if (step.show && !inEditor) step.show();
  else if (file !== undefined) openPlace(placeOfChange(file, before, result.files), { focus: inEditor });
  if (isInSight && step.changes.size === 1) return;
  const { did, back, label } = WORDS[way];
  dismissNotice = toast(`${did} the change to ${filesNamed(step)}.`, {
    action: { label, run: () => reverse(back, step) },
  });
}

/** Undoes or redoes the latest step that changed `file`, or with no file, the project's latest. */
export function reverseLatest(way: Way, file?: string): void {
  const step = currentOpen().steps.next(way, file);
  if (step) reverse(way, step, { inEditor: file !== undefined });
  else if (file === undefined) toast(`There is nothing to ${way}.`);
}
