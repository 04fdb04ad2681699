import { DeckFault, didYouMean } from "@amberdeck/runtime/fault";
import { toText } from "@amberdeck/runtime/text";
import {
  LispError,
  listOf,
  MAX_NESTING,
  nativeFunction,
  Pair,
  preview,
  type Span,
  Sym,
  spanOf,
  spanOfCar,
  type Value,
} from "../../language/index.ts";
import type { CartContext } from "../context.ts";
import { Clause, type ClauseDef, type Part } from "./clause.ts";
import { Arguments, type Param } from "./params.ts";

/** A form between its expansion and its run: each part is a stretch of the expressions that are to be evaluated. */
export interface ParsedClause {
  readonly def: ClauseDef;
  readonly source: Pair;
  readonly span: Span | undefined;
  readonly parts: readonly ({ readonly at: number; readonly end: number } | ParsedClause)[];
  readonly clauses: readonly ParsedClause[];
}

const DATUM_STEPS = 10;

export function partUsage(part: Part): string {
  const { name, optional, rest } = part.param.signature;
  if (part.mode === "clause") return usage(part.clause);
  if (part.mode === "handler") return `(${part.given.join(" ")}) ...`;
  if (part.mode === "body") return "...";
  const word = name.toUpperCase();
  return rest ? `${word}...` : optional ? `[${word}]` : word;
}

/** How a form or a clause is written, such as `(command KEY LABEL ...)`. */
export function usage(def: ClauseDef): string {
  if (def.isWord) return def.name;
  return `(${[def.name, ...def.parts.map(partUsage), ...(def.clauses ? ["CLAUSE..."] : [])].join(" ")})`;
}

function readOne<T>(param: Param<T>, values: readonly Value[], at: number, end: number, cx: CartContext): T {
  return param.read(Arguments.of(values, at, end), cx);
}

/** A name in a form is taken as written, so the message for a verb's argument, which asks for a quote, would mislead. */
function faultOfName({ mode, param: { signature } }: Part, written: readonly Value[]): string | undefined {
  const wrong = written.find((value) => !(value instanceof Sym));
  if (mode !== "quoted" || signature.type !== "symbol" || signature.choices || wrong === undefined) return undefined;
  const expected = typeof wrong === "number" ? "a name, not a number" : "a name with no quotes";
  return `${signature.name} must be ${expected}, got ${preview(wrong)}`;
}

/** Checks the shape of a `def...` form against its declaration, and gathers the expressions in it. */
export class FormParser {
  readonly expressions: Value[] = [];

  constructor(
    private readonly cx: CartContext,
    /** Such as `defsurface lock`. */
    private readonly owner: string,
    private readonly name: string,
  ) {}

  parse(def: ClauseDef, source: Pair, near: Span | undefined): ParsedClause {
    const span = spanOf(source) ?? near;
    const misshapen = (why: string): LispError => this.error(`${why}; expected ${usage(def)}`, span);
    this.cx.machine.items(source);
    let rest = source.cdr;
    const parts = def.parts.map((part) => {
      const at = this.expressions.length;
      const { name, optional, rest: takesAll } = part.param.signature;
      if (part.mode === "body" || part.mode === "handler") {
        const params = part.mode === "body" ? null : rest instanceof Pair ? rest.car : undefined;
        if (params === undefined || !this.isParamList(params)) throw misshapen("the parameter list is missing");
        this.expressions.push(this.lambda(def, source, params, part.mode === "body" ? rest : (rest as Pair).cdr));
        rest = null;
      } else if (rest === null && !optional && !takesAll) {
        throw misshapen(`${name} is missing`);
      } else if (part.mode === "clause") {
        const { car, cdr } = rest as Pair;
        if (headOf(car) !== part.clause.name) throw misshapen(`${name} is missing`);
        rest = cdr;
        return this.parse(part.clause, car as Pair, span);
      }
      while (rest instanceof Pair && (takesAll || this.expressions.length === at)) {
        this.expressions.push(this.expression(def, source, part, rest));
        rest = rest.cdr;
      }
      return { at, end: this.expressions.length };
    });
    if (rest instanceof Pair && !def.clauses) throw misshapen(`${preview(rest.car)} is one too many`);
    return { def, source, span, parts, clauses: this.parseClauses(def.clauses ?? [], rest, span) };
  }

  /** Gives the clause with its arguments checked, once `values` holds what the expressions gave. */
  resolve(parsed: ParsedClause, values: readonly Value[]): Clause {
    const { def, source, span } = parsed;
    const args = parsed.parts.map((place, i) => {
      if ("def" in place) return this.resolve(place, values);
      try {
        return readOne(def.parts[i].param, values, place.at, place.end, this.cx);
      } catch (error) {
        if (!(error instanceof DeckFault)) throw error;
        const message = faultOfName(def.parts[i], values.slice(place.at, place.end)) ?? error.message;
        const isWholeForm = this.owner.split(" ")[0] === def.name;
        throw this.error(isWholeForm ? message : `${def.name}: ${message}`, spanOf(source) ?? span);
      }
    });
    const clauses = parsed.clauses.map((each) => this.resolve(each, values));
    return new Clause(def, args, clauses, source, this.owner, span);
  }

  private error(message: string, span: Span | undefined): LispError {
    return new LispError(`${this.owner}: ${message}`, { span });
  }

  private isParamList(params: Value): boolean {
    let rest = params;
    for (let count = 0; rest instanceof Pair && rest.car instanceof Sym && count < MAX_NESTING; count++)
      rest = rest.cdr;
    return rest === null || rest instanceof Sym;
  }

  private parseClauses(defs: readonly ClauseDef[], list: Value, near: Span | undefined): ParsedClause[] {
    const clauses: ParsedClause[] = [];
    const seen = new Set<ClauseDef>();
    for (let rest = list; rest instanceof Pair; rest = rest.cdr) {
      const takesWords = defs.some(({ isWord }) => isWord);
      if (takesWords && rest.car === null) continue;
      const source = takesWords && rest.car instanceof Sym ? new Pair(rest.car, null) : rest.car;
      const head = headOf(source);
      const def = defs.find(({ name }) => name === head);
      const span = spanOfCar(rest) ?? near;
      if (!def) {
        const names = defs.map(({ name }) => name);
        const hint = (head !== undefined && didYouMean(head, names)) || `; there are ${names.join(", ")}`;
        throw this.error(`${head ?? preview(rest.car)} is not a clause here${hint}`, span);
      }
      if (source !== rest.car && !def.isWord) throw this.error(`${def.name} is written ${usage(def)}`, span);
      if (seen.has(def) && !def.repeats) throw this.error(`${def.name} is given twice`, span);
      seen.add(def);
      clauses.push(this.parse(def, source as Pair, span));
    }
    return clauses;
  }

  private lambda(def: ClauseDef, source: Pair, params: Value, body: Value): Value {
    const isForm = this.owner.startsWith(`${def.name} `);
    const subject = def.repeats && source.cdr instanceof Pair ? ` ${preview(source.cdr.car)}` : "";
    return this.cx.machine.lambda(isForm ? this.name : `${this.name} ${def.name}${subject}`, params, body);
  }

  private expression(def: ClauseDef, source: Pair, part: Part, cell: Pair): Value {
    if (part.mode === "value") return cell.car;
    if (part.mode === "type") return this.typeExpression(cell.car, 0);
    if (part.mode !== "lazy") return this.call("quote", cell.car);
    return this.lambda(def, source, null, listOf([part.check ? this.checked(part.check, source, cell.car) : cell.car]));
  }

  private checked(check: Param<Value>, source: Pair, expression: Value): Value {
    const run = nativeFunction(check.signature.name, (values, at) => {
      try {
        return readOne(check, values, at, at + 1, this.cx);
      } catch (error) {
        throw error instanceof DeckFault ? this.error(error.message, spanOf(source)) : error;
      }
    });
    return listOf([run, expression]);
  }

  private typeExpression(type: Value, depth: number): Value {
    const head = headOf(type);
    if (depth > MAX_NESTING || (head !== "int" && head !== "number" && head !== "list"))
      return this.call("quote", type);
    const [name, ...rest] = this.cx.machine.items(type);
    const inner = head === "list" && rest.length === 1 ? [this.typeExpression(rest[0], depth + 1)] : rest;
    return this.call("list", this.call("quote", name), ...inner.slice(0, 3));
  }

  private call(builtin: string, ...args: Value[]): Value {
    return listOf([this.cx.machine.builtin(builtin), ...args]);
  }
}

/** Checks clauses that a cart gives as data. Nothing in them is evaluated: each part is the value that stands there. */
export function readClauses(cx: CartContext, name: string, clauses: readonly ClauseDef[], data: Value[]): Clause {
  const parser = new FormParser(cx, name, name);
  const parsed = parser.parse({ name, parts: [], clauses, doc: "" }, new Pair(null, listOf(data)), undefined);
  cx.machine.charge(DATUM_STEPS * parser.expressions.length);
  const quote = cx.machine.builtin("quote");
  const unquoted = (form: Value): Value =>
    form instanceof Pair && form.car === quote && form.cdr instanceof Pair ? form.cdr.car : form;
  return parser.resolve(parsed, parser.expressions.map(unquoted));
}

function headOf(form: Value): string | undefined {
  return form instanceof Pair && form.car instanceof Sym ? toText(form.car.name) : undefined;
}
