import { type Edit, type ListNode, lineEndOf, textOf } from "@amberdeck/cart-lisp/analysis/syntax";
import { MOST_STEPS } from "@amberdeck/runtime/sound";
import { editFile } from "../../editor/index.ts";
import { currentProject, readText } from "../../project/index.ts";
import { sourcePaths } from "../../project/source-paths.ts";
import { toastError } from "../../widgets/index.ts";
import { wayBack } from "./choice.ts";
import { findSound, loadedSounds, type SoundDefinition, type SoundName } from "./source/definitions.ts";
import { remarkAfter } from "./source/edits.ts";
import type { Settings, Tune } from "./source/model.ts";
import type { Lines } from "./source/print.ts";
import { readSettings, readTune } from "./source/read.ts";
import { withoutInstrument, withSettings, withTune } from "./source/write.ts";
import { startsOf } from "./tune/order.ts";

// Each of these starts from the text as it stands. Those that are made with no wait between them are one step of undo.

function rewrite(sound: SoundName, write: (form: ListNode) => string): void {
  const { form, fault } = findSound(currentProject().files, sound) ?? {};
  if (!form || fault) return;
  try {
    const text = write(form);
    if (text !== textOf(form)) editFile(sound.file, [{ start: form.start, end: form.end, text }], wayBack());
  } catch (error) {
    toastError(error);
  }
}

export function changeSettings(sound: SoundName, change: (settings: Settings) => Settings): void {
  rewrite(sound, (form) => withSettings(form, change(readSettings(form))));
}

export function changeTune(sound: SoundName, change: (tune: Tune) => Tune): void {
  rewrite(sound, (form) => {
    const before = readTune(form);
    const tune = change(before);
    const [was, length] = [before, tune].map((each) => startsOf(each).at(-1) ?? 0);
    if (length > Math.max(was, MOST_STEPS)) throw new Error(`A tune holds at most ${MOST_STEPS} steps.`);
    return withTune(form, tune);
  });
}

export function dropInstrument(sound: SoundName, instrument: string): void {
  rewrite(sound, (form) => withoutInstrument(form, instrument));
}

function insert(file: string, at: number, lines: Lines): void {
  const text = lines.join(lineEndOf(readText(file) ?? ""));
  editFile(file, [{ start: at, end: at, text }], wayBack());
}

/** Writes a form above a definition, and above the comments that lead into it. */
export function addFormAbove({ file, form }: SoundDefinition, lines: Lines): void {
  const above = form.source.text.slice(0, form.start).split(/(?<=\n)/);
  const kept = above.findLastIndex((line) => !/^[ \t]*;/.test(line)) + 1;
  insert(file, above.slice(0, kept).join("").length, [...lines, "", ""]);
}

/** Writes a form after the last sound that the cart in `root` loads, or else at the end of its first source. Gives the file. */
export function addForm(root: string, lines: Lines): string {
  const { files } = currentProject();
  const last = loadedSounds(files, root).findLast(({ fault }) => !fault);
  const file = last?.file ?? sourcePaths(files, root)[0];
  const at = last ? last.form.end + remarkAfter(last.form).length : (readText(file) ?? "").trimEnd().length;
  insert(file, at, at === 0 ? [...lines, ""] : ["", "", ...lines]);
  return file;
}

/** Takes a definition out, with the blank lines that it leaves. */
export function removeForm({ file, form }: SoundDefinition): void {
  const { text } = form.source;
  const before = text.slice(0, form.start);
  const isLast = text.slice(form.end).trim() === "";
  const gap = /^[ \t]*(\r?\n)*/.exec(text.slice(form.end))?.[0] ?? "";
  const edit: Edit = isLast
    ? { start: before.trimEnd().length, end: form.end, text: "" }
    : { start: form.start, end: form.end + gap.length, text: "" };
  editFile(file, [edit], wayBack());
}
