export type TokenKind = "open" | "close" | "prefix" | "string" | "atom" | "comment";

const ATOM_END = /[ \t\n\r();`,]/g;
const LINE_END = /[\n\r]/g;

/** Cuts text into the reader's tokens, and comments. It is its own current token, so that scanning allocates nothing. */
export class Scanner {
  kind: TokenKind = "comment";
  start = 0;
  end = 0;
  /** Where the token's line starts. */
  lineStart = 0;
  /** No other token stands before it on its line. */
  first = true;
  /** It is a string that lacks its closing quote. */
  unclosed = false;
  private nextLineStart = 0;

  /** With `shortStrings`, a line's end ends a string, so that one lost quote does not turn the rest inside out. */
  constructor(
    readonly text: string,
    private readonly shortStrings = false,
  ) {}

  get token(): string {
    return this.text.slice(this.start, this.end);
  }

  /** From 0. */
  get column(): number {
    return this.start - this.lineStart;
  }

  next(): boolean {
    const { text } = this;
    let at = this.end;
    this.first = at === 0;
    for (; at < text.length; at++) {
      const char = text[at];
      if (char === "\n" || char === "\r") {
        this.nextLineStart = at + 1;
        this.first = true;
      } else if (char !== " " && char !== "\t") break;
    }
    if (at >= text.length) return false;
    this.lineStart = this.nextLineStart;
    this.start = at;
    this.unclosed = false;
    const char = text[at];
    if (char === "(") this.take("open", at + 1);
    else if (char === ")") this.take("close", at + 1);
    else if (char === "'" || char === "`") this.take("prefix", at + 1);
    else if (char === ",") this.take("prefix", text[at + 1] === "@" ? at + 2 : at + 1);
    else if (char === ";") this.take("comment", this.find(LINE_END));
    else if (char === '"') this.take("string", this.stringEnd());
    else this.take("atom", this.find(ATOM_END));
    return true;
  }

  private take(kind: TokenKind, end: number): void {
    this.kind = kind;
    this.end = end;
  }

  private find(pattern: RegExp): number {
    pattern.lastIndex = this.start;
    return pattern.test(this.text) ? pattern.lastIndex - 1 : this.text.length;
  }

  private stringEnd(): number {
    const { text } = this;
    let escaped = false;
    let at = this.start + 1;
    for (; at < text.length; at++) {
      const char = text[at];
      if (char === '"' && !escaped) return at + 1;
      if (char === "\n" || char === "\r") {
        if (this.shortStrings) break;
        this.nextLineStart = at + 1;
      }
      escaped = !escaped && char === "\\";
    }
    this.unclosed = true;
    return at;
  }
}
