import { nearestName } from "@amberdeck/runtime/fault";
import type { Node } from "../syntax/node.ts";
import type { Edit, Extent, FileEdit, FileRange, Source, Stretch } from "../syntax/source.ts";

export const DIAGNOSTIC_CODES = [
  "syntax",
  "malformed",
  "unbound",
  "unquoted-keyword",
  "used-early",
  "not-callable",
  "protected-name",
  "defined-twice",
  "let-in-branch",
  "unused-let",
  "never-read",
  "scheme-let",
  "too-few-arguments",
  "too-many-arguments",
  "wrong-argument",
  "one-operand",
  "chained-comparison",
  "identity-comparison",
  "always-true",
  "dead-clause",
  "unused-result",
  "shared-counter",
  "unquote-after-dot",
  "format",
  "escape",
  "rounded-number",
  "printed-number",
  "rand-gives-one",
  "byte-width",
  "missing-glyph",
  "unknown-name",
  "outcome",
  "not-offered",
  "crossing",
  "wrong-place",
  "definition",
  "uneven-channels",
  "macro",
  "deck-stack",
  "cart-file",
] as const;

export type DiagnosticCode = (typeof DIAGNOSTIC_CODES)[number];

/** An error stops the deck when it is reached. A warning runs, but not as it reads. */
export type Severity = "error" | "warning" | "info";

export interface Diagnostic extends FileRange {
  readonly severity: Severity;
  readonly code: DiagnosticCode;
  readonly message: string;
  readonly fixes: readonly { readonly title: string; readonly edits: readonly FileEdit[] }[];
}

export interface Fix {
  readonly title: string;
  readonly edits: readonly Edit[];
}

type Subject = Stretch & Pick<Node, "madeBy">;

export const MOST_OF_A_SEVERITY = 500;
/** Names compared in search of the nearest, in all. */
const MOST_COMPARISONS = 1_000_000;

export function replacing({ start, end }: Extent, text: string, title = `Change to ${text}`): Fix {
  return { title, edits: [{ start, end, text }] };
}

export function inserting(at: number, text: string, title: string): Fix {
  return replacing({ start: at, end: at }, text, title);
}

/** The diagnostics of one analysis. */
export class DiagnosticList {
  readonly all: Diagnostic[] = [];
  /** How many were past the most of their severity. */
  omitted = 0;
  private readonly counts = { error: 0, warning: 0, info: 0 };
  private readonly seen = new Set<string>();
  private readonly hushed = new Map<Source, Uint8Array>();
  private comparisons = 0;

  /** From now on, says nothing of a stretch whose meaning is a guess. */
  hush({ source, start, end }: Stretch): void {
    const mask = this.hushed.get(source) ?? new Uint8Array(source.text.length);
    this.hushed.set(source, mask.fill(1, start, end));
  }

  isHushed({ source, start }: Stretch): boolean {
    return this.hushed.get(source)?.[start] === 1;
  }

  error(at: Subject, code: DiagnosticCode, message: string, ...fixes: (Fix | undefined)[]): void {
    this.add("error", at, code, message, ...fixes);
  }

  warn(at: Subject, code: DiagnosticCode, message: string, ...fixes: (Fix | undefined)[]): void {
    this.add("warning", at, code, message, ...fixes);
  }

  add(severity: Severity, at: Subject, code: DiagnosticCode, message: string, ...fixes: (Fix | undefined)[]): void {
    const { source, madeBy } = at;
    // A macro may put one argument in several places.
    const key = `${source.path} ${at.start} ${code} ${message}`;
    if (this.isHushed(at) || this.seen.has(key)) return;
    if (this.counts[severity]++ >= MOST_OF_A_SEVERITY) {
      this.omitted++;
      return;
    }
    this.seen.add(key);
    const offered = madeBy === undefined ? fixes.filter((fix) => fix !== undefined) : [];
    this.all.push({
      ...source.rangeOf(at),
      severity,
      code,
      message: madeBy === undefined ? message : `in the expansion of ${madeBy}: ${message}`,
      fixes: offered.map(({ title, edits }) => ({ title, edits: edits.map((edit) => source.editOf(edit)) })),
    });
  }

  /** So many names have been looked through that messages now go without suggestions. */
  get skipsSuggestions(): boolean {
    return this.comparisons > MOST_COMPARISONS;
  }

  /** The likeliest name for a slip, for as long as looking stays quick. */
  nearest(name: string, known: () => readonly string[]): string | undefined {
    if (this.skipsSuggestions) return undefined;
    const names = known();
    this.comparisons += names.length + 1;
    return nearestName(name, names);
  }
}

/** The fixes of the diagnostics that a range touches. */
export function fixesAt(
  diagnostics: readonly Diagnostic[],
  range: FileRange,
): (Diagnostic["fixes"][number] & { readonly diagnostic: Diagnostic })[] {
  const startsAfter = (a: FileRange, b: FileRange): boolean => (a.line - b.endLine || a.column - b.endColumn) > 0;
  return diagnostics
    .filter((each) => each.file === range.file && !startsAfter(each, range) && !startsAfter(range, each))
    .flatMap((diagnostic) => diagnostic.fixes.map((fix) => ({ ...fix, diagnostic })));
}
