import { Pair, preview, type Span, Sym, spanOfCar, type Value } from "@amberdeck/cart-lisp/language";
import { type ByteString, sliceBytes, toText } from "@amberdeck/runtime/text";
import { CartError, type FilePlace } from "../cart/index.ts";

/** A form of a replay file, with its place and the text that it was written as. */
export class Written {
  constructor(
    readonly value: Value,
    private readonly span: Span,
    /** The whole file. */
    private readonly source: ByteString,
  ) {}

  get place(): FilePlace {
    const { file, line, column } = this.span;
    return { file, line, column };
  }

  get text(): string {
    return toText(sliceBytes(this.source, this.span.start, this.span.end));
  }

  /** The name at the head of a list, or "". */
  get head(): string {
    return this.value instanceof Pair && this.value.car instanceof Sym ? toText(this.value.car.name) : "";
  }

  error(message: string): CartError {
    return new CartError(message, this.place);
  }

  unexpected(expected: string): CartError {
    return this.error(`expected ${expected}, got ${preview(this.value)}`);
  }

  /** What follows the head, which must be from `least` to `most` forms. */
  args(usage: string, least: number, most = least): Written[] {
    const args: Written[] = [];
    let rest = this.value instanceof Pair ? this.value.cdr : this.value;
    for (; rest instanceof Pair; rest = rest.cdr)
      args.push(new Written(rest.car, spanOfCar(rest) ?? this.span, this.source));
    if (rest !== null || args.length < least || args.length > most) throw this.unexpected(usage);
    return args;
  }

  /** Read from the digits, since Lisp's own numbers lose those past 24 bits. */
  whole(what: string, [low, high]: readonly [number, number]): number {
    const number = typeof this.value === "number" ? Number(this.text) : Number.NaN;
    if (!Number.isInteger(number) || number < low || number > high)
      throw this.unexpected(`${what} from ${low} to ${high}`);
    return number + 0;
  }

  string(what: string): string {
    if (typeof this.value !== "string") throw this.unexpected(`${what} in quotes`);
    return toText(this.value);
  }

  name(what: string): string {
    if (!(this.value instanceof Sym)) throw this.unexpected(what);
    return toText(this.value.name);
  }
}
