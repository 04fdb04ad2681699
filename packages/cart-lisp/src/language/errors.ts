import { type ByteString, fromText, type PlainText, sliceBytes, toText } from "@amberdeck/runtime/text";
import type { Span } from "./span.ts";

/** One call that was under way. */
export interface TracedCall {
  /** The function's name, `fn` if it has none, or `top level`. */
  readonly name: string;
  /** Where that function had got to. */
  readonly span: Span | undefined;
}

export interface ErrorDetails {
  readonly span?: Span;
  /** A function is called only if no `try` catches the error. */
  readonly hint?: string | (() => string | undefined);
}

/** An error in a cart. The message is text. The machine fills in the place and the trace where they are missing. */
export class LispError extends Error {
  span: Span | undefined;
  /** Innermost first. */
  trace: readonly TracedCall[] = [];
  /** Whether the machine has given it a place. */
  placed = false;
  /** It is in a function that the game made before an edit, and that still has the text from before. */
  isInOldCode = false;
  private advice: ErrorDetails["hint"];

  constructor(message: PlainText, details: ErrorDetails = {}) {
    super(message);
    this.span = details.span && { ...details.span };
    this.advice = details.hint;
  }

  /** What is likely to mend it. */
  get hint(): string | undefined {
    return typeof this.advice === "function" ? this.advice() : this.advice;
  }

  set hint(hint: string | undefined) {
    this.advice = hint;
  }

  /** Whether `try` may catch it. */
  get catchable(): boolean {
    return true;
  }

  /** The message as `try` gives it. */
  get bytes(): ByteString {
    return fromText(this.message);
  }
}

/** More than any host shows. Decoding the rest would be work that no step pays for. */
const KEPT_MESSAGE_BYTES = 4096;

/** A cart's own `raise`, whose message need not be UTF-8. */
export class RaisedError extends LispError {
  constructor(private readonly raised: ByteString) {
    super(toText(sliceBytes(raised, 0, KEPT_MESSAGE_BYTES)));
  }

  override get bytes(): ByteString {
    return this.raised;
  }
}

/** The step or memory budget is spent. */
export class BudgetError extends LispError {
  override get catchable(): boolean {
    return false;
  }
}
