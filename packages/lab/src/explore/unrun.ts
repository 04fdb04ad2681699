import type { FormSeen, LineSpan } from "./jobs.ts";

/** Gathers which forms have run, and works out the lines that never did. */
export class LineLedger {
  private readonly forms = new Map<string, FormSeen>();

  add(forms: readonly FormSeen[]): void {
    for (const form of forms) if (!this.forms.get(form.key)?.hasRun) this.forms.set(form.key, form);
  }

  /** The lines of functions on which no form ever ran, in order, but for those in `ignored`. */
  unrun(ignored: readonly LineSpan[]): LineSpan[] {
    const byFile = new Map<string, Set<number>>();
    const forms = [...this.forms.values()];
    for (const { file, line, endLine } of forms.filter(({ hasRun }) => !hasRun)) {
      const lines = byFile.get(file) ?? new Set();
      for (let at = line; at <= endLine; at++) lines.add(at);
      byFile.set(file, lines);
    }
    for (const { file, line, hasRun } of forms) if (hasRun) byFile.get(file)?.delete(line);
    for (const { file, line, endLine } of ignored)
      for (let at = line; at <= endLine; at++) byFile.get(file)?.delete(at);
    // Lisp from the options, such as <init>, is no part of the cart.
    const files = [...byFile.keys()].filter((file) => !file.startsWith("<")).sort();
    return files.flatMap((file) => {
      const spans: LineSpan[] = [];
      for (const line of [...(byFile.get(file) ?? [])].sort((a, b) => a - b)) {
        const first = spans.at(-1)?.endLine === line - 1 ? spans.pop()?.line : undefined;
        spans.push({ file, line: first ?? line, endLine: line });
      }
      return spans;
    });
  }
}
