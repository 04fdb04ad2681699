import { isStrayPath, ONE_IMPORT } from "@amberdeck/emulator/cart";
import { toastError } from "../widgets/index.ts";
import type { FileOpener } from "./feature.ts";
import { declared } from "./registry.ts";

const MOST_NAMED = 5;

async function* entriesIn(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return;
    yield* some;
  }
}

/** A folder's files, each named by its path. It never enters what no cart holds, such as `.git` or `node_modules`. */
async function* filesIn(folder: FileSystemDirectoryEntry, path = folder.name): AsyncGenerator<File> {
  for await (const entry of entriesIn(folder)) {
    if (isStrayPath(entry.name)) continue;
    const name = `${path}/${entry.name}`;
    if (entry.isDirectory) yield* filesIn(entry as FileSystemDirectoryEntry, name);
    else yield new File([await new Promise<File>((...then) => (entry as FileSystemFileEntry).file(...then))], name);
  }
}

async function filesOf(dropped: readonly (File | FileSystemDirectoryEntry)[]): Promise<File[]> {
  const files: File[] = [];
  for (const each of dropped) {
    for await (const file of each instanceof File ? [each] : filesIn(each)) {
      if (files.push(file) > ONE_IMPORT.files) throw new Error(`One drop may hold ${ONE_IMPORT.files} files.`);
    }
  }
  if (files.length === 0) throw new Error(`There are no files in ${dropped[0]?.name ?? "what was dropped"}.`);
  return files;
}

/** Gives each dropped file to the first opener that takes it, one opener after another, and names what is left. */
export async function openDropped(
  dropped: readonly (File | FileSystemDirectoryEntry)[],
  keeper?: FileOpener,
): Promise<void> {
  let left = await filesOf(dropped);
  const shares = new Map<FileOpener, File[]>();
  const give = (opener: FileOpener, takes: (name: string) => boolean): void => {
    const taken = left.filter(({ name }) => takes(name));
    left = left.filter(({ name }) => !takes(name));
    if (taken.length > 0) shares.set(opener, [...(shares.get(opener) ?? []), ...taken]);
  };
  // An opener of whole carts goes first, so that what was dropped with a cart goes into that one.
  const openers = declared("openers").sort((a, b) => Number(!a.claims) - Number(!b.claims));
  for (const opener of openers) if (opener.claims) give(opener, opener.claims(left.map(({ name }) => name)));
  for (const opener of keeper ? [keeper, ...openers] : openers) {
    give(opener, (name) => opener.endings.some((ending) => name.toLowerCase().endsWith(ending)));
  }
  if (left.length > 0) {
    const names = left.slice(0, MOST_NAMED).map(({ name }) => name);
    const more = left.length > MOST_NAMED ? ` and ${left.length - MOST_NAMED} more` : "";
    const known = openers.flatMap(({ endings }) => endings).join(", ");
    toastError(`Amberdeck cannot open ${names.join(", ")}${more} by a drop. It takes a cart's folder, and ${known}.`);
  }
  for (const [opener, files] of shares) await Promise.resolve(files).then(opener.open).catch(toastError);
}
