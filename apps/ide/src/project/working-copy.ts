import { type CartFiles, foldPath } from "@amberdeck/emulator/cart";
import pLimit from "p-limit";
import { rootOf, rootsOf } from "./cart-roots.ts";
import type { Reason } from "./database.ts";
import { digestOf } from "./digest.ts";
import type { PutBy } from "./history.ts";
import { changedPaths, type Home, type Write, withFile, withFiles } from "./home.ts";
import type { Unsaved, UnsavedLog } from "./unsaved-log.ts";
import { VersionKeeper } from "./version-keeper.ts";

/** What a working copy needs of the page. */
export interface Surroundings {
  readonly home: Home;
  readonly unsavedLog: UnsavedLog;
  now(): number;
  /** Never rejects. */
  putBy(versions: readonly PutBy[]): Promise<void>;
  filesChanged(before: CartFiles, reason: Reason): void;
  conflict(path: string, copy: string): void;
}

function conflictName(path: string, files: CartFiles): string {
  for (let count = 1; ; count++) {
    const name = path.replace(/(\.[^./]*)?$/, `.conflict${count === 1 ? "" : `-${count}`}$1`);
    if (!files.has(name)) return name;
  }
}

/**
 * One tab's copy of a project, kept in step with its home. Each write names the revision that it replaces.
 * If that is no longer there, the other side keeps the file's name and this side's text goes beside it.
 */
export class WorkingCopy {
  files: CartFiles;
  /** Whether closing the tab now would lose nothing. */
  logged = true;
  /** Revisions that were sent, of which it is not known whether they arrived. */
  private readonly sent = new Map<string, Set<string>>();
  private readonly keeper: VersionKeeper;
  private readonly inTurn = pLimit(1);

  /** `saved` is what the home has, as far as is known. */
  constructor(
    private saved: CartFiles,
    private readonly page: Surroundings,
  ) {
    this.files = saved;
    this.keeper = new VersionKeeper(page.now);
  }

  get unsaved(): string[] {
    return changedPaths(this.saved, this.files);
  }

  change(files: CartFiles, reason: Reason): void {
    const before = this.files;
    const roots = rootsOf(files);
    // A cart beside the project's folder is served only while a cart.toml names it. Its files are not deleted.
    const reasonFor = (path: string): Reason => (rootOf(roots, path) === undefined ? "unlinked" : reason);
    const versions = changedPaths(before, files).flatMap((path) =>
      this.keeper.versionsOf(path, before.get(path), files.get(path), reasonFor(path)),
    );
    // What is replaced is in the history before the home is told.
    if (versions.length > 0) void this.inTurn(() => this.page.putBy(versions));
    this.files = files;
    this.logUnsaved();
    this.page.filesChanged(before, reason);
  }

  /** Applies what a closed tab did not get to save. */
  recover(unsaved: readonly Unsaved[]): void {
    for (const { path, bytes, bases } of unsaved) {
      const found = digestOf(this.files.get(path));
      if (found === digestOf(bytes)) continue;
      if (bases.includes(found)) this.change(withFile(this.files, path, bytes), "replaced");
      else this.keepBoth(path, bytes, this.files.get(path));
    }
    this.logUnsaved();
  }

  /** Saves all that can be saved, and rejects with the first failure. */
  save(): Promise<void> {
    return this.inTurn(async () => {
      const writes = this.writesDue();
      if (writes.length === 0) return;
      for (const { path, bytes } of writes)
        this.sent.set(path, (this.sent.get(path) ?? new Set<string>()).add(digestOf(bytes)));
      this.logUnsaved();
      const outcomes = await this.page.home.write(writes);
      const written = writes.filter((_, index) => outcomes[index] === "written");
      this.saved = withFiles(this.saved, written);
      for (const { path } of written) this.sent.delete(path);
      this.logUnsaved();
      await this.settle(writes.filter((_, index) => outcomes[index] === "conflict"));
      const failure = outcomes.find((outcome) => outcome instanceof Error);
      if (failure) throw failure;
    });
  }

  /** Takes in what others have written. A file that was changed here too is settled by its save. */
  refresh(): Promise<void> {
    return this.inTurn(async () => {
      const found = await this.page.home.read(this.saved);
      const [saved, files] = [new Map(this.saved), new Map(this.files)];
      for (const path of changedPaths(this.saved, found)) {
        const bytes = found.get(path);
        if (files.get(path) !== saved.get(path) || digestOf(bytes) === digestOf(saved.get(path))) continue;
        for (const side of [saved, files]) bytes ? side.set(path, bytes) : side.delete(path);
      }
      if (changedPaths(this.saved, saved).length === 0) return;
      this.saved = saved;
      this.change(files, "changed elsewhere");
    });
  }

  /** On disk, two things cannot share a name even for a moment, whatever its case, so such a deletion goes first. */
  private writesDue(): Write[] {
    const writes = this.unsaved.map((path) => ({
      path,
      bytes: this.files.get(path),
      base: digestOf(this.saved.get(path)),
    }));
    const asFolder = (path: string): string => `${foldPath(path)}/`;
    const made = writes.filter(({ bytes, base }) => bytes && base === "").map(({ path }) => asFolder(path));
    const isInTheWay = ({ path, bytes }: Write): boolean =>
      !bytes && made.some((other) => other.startsWith(asFolder(path)) || asFolder(path).startsWith(other));
    return [...writes.filter(isInTheWay), ...writes.filter((write) => !isInTheWay(write))];
  }

  private async settle(conflicts: readonly Write[]): Promise<void> {
    if (conflicts.length === 0) return;
    const found = await this.page.home.read(this.saved);
    for (const { path } of conflicts) {
      const theirs = found.get(path);
      const ownEarlier = this.sent.get(path)?.has(digestOf(theirs));
      this.sent.delete(path);
      this.saved = withFile(this.saved, path, theirs);
      if (!ownEarlier) this.keepBoth(path, this.files.get(path), theirs);
    }
    this.logUnsaved();
  }

  /** An edit wins over a deletion, whichever side made it. */
  private keepBoth(path: string, mine: Uint8Array | undefined, theirs: Uint8Array | undefined): void {
    const settled = withFile(this.files, path, theirs ?? mine);
    if (!mine || !theirs || digestOf(mine) === digestOf(theirs)) {
      this.change(settled, "changed elsewhere");
      return;
    }
    const copy = conflictName(path, new Map([...this.saved, ...this.files]));
    this.change(withFile(settled, copy, mine), "changed elsewhere");
    this.page.conflict(path, copy);
  }

  private logUnsaved(): void {
    const bases = (path: string): string[] => [digestOf(this.saved.get(path)), ...(this.sent.get(path) ?? [])];
    this.logged = this.page.unsavedLog.write(
      this.unsaved.map((path) => ({ path, bytes: this.files.get(path), bases: bases(path) })),
    );
  }
}
