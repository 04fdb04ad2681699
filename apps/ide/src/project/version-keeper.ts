import type { Reason } from "./database.ts";
import type { PutBy } from "./history.ts";
import { difference } from "./text.ts";

/** Typing leaves one version of a file this often. */
const VERSION_EVERY_MS = 60_000;

interface Trail {
  /** When the last everyday version was put by, and why. */
  last?: { readonly reason: Reason; readonly time: number };
  /** The file as it was when it last stopped growing, or "kept" once the history has that. */
  fullest?: Uint8Array | "kept";
}

/** Whether a change removes half of a file or two of its lines, or writes over three. Blank lines do not count. */
function isLargeCut(before: Uint8Array, after: Uint8Array): boolean {
  if (after.length < before.length / 2) return true;
  const [old, text] = [before, after].map((bytes) => new TextDecoder().decode(bytes));
  const edit = difference(old, text);
  const [removed, added] = [old.slice(edit.start, edit.end), edit.text].map((part) =>
    part.split("\n").flatMap((line) => line.trim() || []),
  );
  const staying = new Set(added);
  return removed.length - added.length >= 2 || removed.filter((line) => !staying.has(line)).length >= 3;
}

/** Decides which of a project's changes leave a version in its history. */
export class VersionKeeper {
  private readonly trails = new Map<string, Trail>();

  constructor(private readonly now: () => number) {}

  /** What to put by when a file goes from `bytes` to `next`. */
  versionsOf(path: string, bytes: Uint8Array | undefined, next: Uint8Array | undefined, cause: Reason): PutBy[] {
    if (!bytes?.length) return [];
    if (!next || (cause !== "edited" && cause !== "changed elsewhere")) {
      this.trails.delete(path);
      return [{ path, bytes, reason: next || cause === "renamed" || cause === "unlinked" ? cause : "deleted" }];
    }
    const trail = this.trails.get(path) ?? {};
    this.trails.set(path, trail);
    const cut = this.beforeCut(trail, bytes, next);
    if (cut) return [{ path, bytes: cut, reason: "cut" }];
    const time = this.now();
    if (trail.last?.reason === cause && time - trail.last.time < VERSION_EVERY_MS) return [];
    trail.last = { reason: cause, time };
    return [{ path, bytes, reason: cause }];
  }

  /** The text from before a large cut, whether that is made at once or a character at a time. */
  private beforeCut(trail: Trail, bytes: Uint8Array, next: Uint8Array): Uint8Array | undefined {
    const isShrinking = next.length < bytes.length;
    const fullest = isShrinking ? (trail.fullest ?? bytes) : undefined;
    const cut = [bytes, fullest].find(
      (from): from is Uint8Array => from instanceof Uint8Array && isLargeCut(from, next),
    );
    trail.fullest = cut && isShrinking ? "kept" : fullest;
    return cut;
  }
}
