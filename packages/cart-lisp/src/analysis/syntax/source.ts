/** Lines and columns count from 1, and columns count UTF-16 units, as editors do. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export interface FilePosition extends Position {
  readonly file: string;
}

export interface FileRange extends FilePosition {
  readonly endLine: number;
  readonly endColumn: number;
}

export interface FileEdit extends FileRange {
  readonly text: string;
}

/** Offsets into a text; `end` is exclusive. */
export interface Extent {
  readonly start: number;
  readonly end: number;
}

export interface Edit extends Extent {
  readonly text: string;
}

export interface Stretch extends Extent {
  readonly source: Source;
}

/** A file's text, and the way between its offsets and its lines. */
export class Source {
  private starts: number[] | undefined;

  constructor(
    readonly path: string,
    readonly text: string,
  ) {}

  private get lineStarts(): number[] {
    this.starts ??= [0, ...Array.from(this.text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
    return this.starts;
  }

  positionAt(offset: number): Position {
    const { lineStarts } = this;
    let [low, high] = [0, lineStarts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (lineStarts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - lineStarts[low] + 1 };
  }

  offsetAt({ line, column }: Position): number {
    const start = this.lineStarts[Math.max(0, line - 1)] ?? this.text.length;
    return start + Math.max(0, Math.min(column - 1, this.line(line).length));
  }

  /** Without its line end. */
  line(line: number): string {
    const { lineStarts, text } = this;
    return text.slice(lineStarts[line - 1] ?? text.length, lineStarts[line]).replace(/\r?\n$|\r$/, "");
  }

  rangeOf({ start, end }: Extent): FileRange {
    const last = this.positionAt(end);
    return { file: this.path, ...this.positionAt(start), endLine: last.line, endColumn: last.column };
  }

  editOf(edit: Edit): FileEdit {
    return { ...this.rangeOf(edit), text: edit.text };
  }
}

export function rangeOf(stretch: Stretch): FileRange {
  return stretch.source.rangeOf(stretch);
}

export function textOf({ source, start, end }: Stretch): string {
  return source.text.slice(start, end);
}

/** The edits must not overlap. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = "";
  let at = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(at, edit.start) + edit.text;
    at = edit.end;
  }
  return result + text.slice(at);
}

/** Where an offset is after the edits. Text that is inserted just there goes after it. */
export function offsetAfter(offset: number, edits: readonly Edit[]): number {
  let moved = offset;
  for (const { start, end, text } of edits) {
    if (start >= offset) continue;
    moved += end <= offset ? text.length - (end - start) : Math.min(0, text.length - (offset - start));
  }
  return moved;
}

/** `line 4`, or from another file `src/main.lsp:4`. */
export function placeOf({ source, start }: Stretch, from: Stretch): string {
  return `${source === from.source ? "line " : `${source.path}:`}${source.positionAt(start).line}`;
}

export function lineEndOf(fileText: string): string {
  return fileText.includes("\r\n") ? "\r\n" : "\n";
}

/** Text that is to go into a file, with the line ends that the file has. */
export function withLineEndsOf(fileText: string, text: string): string {
  return text.replace(/\r?\n/g, lineEndOf(fileText));
}
