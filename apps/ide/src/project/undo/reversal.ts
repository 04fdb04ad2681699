import type { CartFiles } from "@amberdeck/emulator/cart";
import { digestOf } from "../digest.ts";
import { withFiles } from "../home.ts";
import { merged } from "../line-edits.ts";
import { editableText } from "../text.ts";
import type { UndoStep, Way } from "./steps.ts";

/** The files with all of a step undone or redone, or else the file whose later changes are in the way. */
export type Reversal = { readonly files: CartFiles } | { readonly blockedBy: string };

function mergedBytes(...sides: (Uint8Array | undefined)[]): Uint8Array | undefined {
  const [base, one, other] = sides.map((bytes) => bytes && editableText(bytes));
  const text = base === undefined || one === undefined || other === undefined ? undefined : merged(base, one, other);
  return text === undefined ? undefined : new TextEncoder().encode(text);
}

/** What has been written in a file since the step stays, as long as it is apart from what the step changed. */
export function reversal(files: CartFiles, { changes }: UndoStep, way: Way): Reversal {
  const writes = [];
  for (const [path, { before, after }] of changes) {
    const [from, to] = way === "undo" ? [after, before] : [before, after];
    const now = files.get(path);
    const isPlain = [from, to].some((side) => digestOf(side) === digestOf(now));
    const bytes = isPlain ? to : mergedBytes(from, to, now);
    if (!isPlain && !bytes) return { blockedBy: path };
    writes.push({ path, bytes });
  }
  return { files: withFiles(files, writes) };
}
