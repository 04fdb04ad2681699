import { LispError } from "@amberdeck/cart-lisp/language";
import { placeText } from "@amberdeck/emulator/cart";
import type { Guide } from "@amberdeck/emulator/search";

/** A cart's `defsearch`, which is followed until one of its clauses fails. The search then goes on without it. */
export class Advice implements Guide {
  /** The failure, with its place. */
  problem: string | undefined;

  constructor(private readonly guide: Guide) {}

  score(): ReturnType<Guide["score"]> {
    return this.ask(() => this.guide.score());
  }

  moves(): ReturnType<Guide["moves"]> {
    return this.ask(() => this.guide.moves());
  }

  private ask<T>(question: () => T): T | undefined {
    if (this.problem !== undefined) return undefined;
    try {
      return question();
    } catch (error) {
      if (!(error instanceof LispError)) throw error;
      const { span, message } = error;
      this.problem = span ? `${placeText(span)}: ${message}` : message;
      return undefined;
    }
  }
}
