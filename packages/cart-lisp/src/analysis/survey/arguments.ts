import type { ParamSignature, ParamType, Signature } from "../../signature/index.ts";
import { constantOf, headOf, isNil, itemsOf, type Node, nameOf, quotedIn } from "../syntax/node.ts";

export type ApparentType = "nil" | "number" | "string" | "symbol" | "list" | "function";

const ARITHMETIC = new Set("+ - * / mod floor ceil round abs min max".split(" "));

/** What an expression must give, if that shows on its face. */
export function apparentType(node: Node): ApparentType | undefined {
  const constant = constantOf(node);
  if (constant) return isNil(constant) ? "nil" : (constant.kind as ApparentType);
  const head = headOf(node);
  if (head === undefined) return undefined;
  return ARITHMETIC.has(head) ? "number" : head === "fn" ? "function" : undefined;
}

/** The expressions whose value may be that of `node`, through its branches. */
export function resultsOf(node: Node): Node[] {
  if (node.kind !== "list") return [node];
  const args = itemsOf(node).slice(1);
  const lastOf = (nodes: readonly Node[]): Node[] => nodes.slice(-1).flatMap(resultsOf);
  switch (headOf(node)) {
    case "if":
      return args.filter((_, i) => i % 2 === 1 || i === args.length - 1).flatMap(resultsOf);
    case "or":
      return args.flatMap(resultsOf);
    case "and":
    case "do":
    case "begin":
      return lastOf(args);
    case "when":
    case "unless":
    case "let*":
      return lastOf(args.slice(1));
    case "cond":
      return args.flatMap((clause) => lastOf(itemsOf(clause).slice(1)));
    case "case":
      return args.slice(1).flatMap((clause) => lastOf(itemsOf(clause).slice(1)));
    default:
      return [node];
  }
}

const ACCEPTS: Partial<Record<ParamType, readonly ApparentType[]>> = {
  number: ["number"],
  integer: ["number"],
  string: ["string"],
  symbol: ["symbol"],
  list: ["list", "nil"],
  name: ["symbol", "string"],
  "list or name": ["list", "symbol", "string"],
  function: ["function"],
  vec: ["list"],
  "number or vec": ["number", "list"],
};

export function accepts({ type, nil }: Pick<ParamSignature, "type" | "nil">, given: ApparentType): boolean {
  return type === "any" || (given === "nil" && nil === true) || (ACCEPTS[type]?.includes(given) ?? false);
}

interface Slot {
  readonly node: Node;
  readonly param: ParamSignature;
  /** Of the signature's parameter. All the options share the one after the last. */
  readonly index: number;
}

export interface Match {
  readonly slots: readonly Slot[];
  readonly missing: readonly ParamSignature[];
  readonly extra: readonly Node[];
  /** An option's name that has no value after it. */
  readonly dangling: Node | undefined;
}

/** Bit n of `vecs` says that the nth point is given as one vec. */
function matchWith({ params, options }: Signature, args: readonly Node[], vecs: number): Match {
  const slots: Slot[] = [];
  const missing: ParamSignature[] = [];
  let points = 0;
  const take = (param: ParamSignature, index: number): void => {
    if (slots.length < args.length) slots.push({ node: args[slots.length], param, index });
    else if (!param.optional) missing.push(param);
  };
  params.forEach((param, index) => {
    // An option's name, where an optional number could stand, starts the options.
    const next = args.at(slots.length);
    if (options && param.optional && !accepts(param, "symbol") && next && quotedIn(next)?.kind === "symbol") return;
    if (param.rest) while (slots.length < args.length) take(param, index);
    else if (param.type !== "point") take(param, index);
    else if ((vecs >> points++) & 1) take({ ...param, type: "vec" }, index);
    else for (const name of param.name.split(" ")) take({ ...param, name, type: "number" }, index);
  });
  let dangling: Node | undefined;
  while (options && slots.length < args.length) {
    const key = args[slots.length];
    take({ name: "option", type: "symbol", choices: options.map(({ name }) => name) }, params.length);
    if (slots.length === args.length) dangling = key;
    const option = options.find(({ name }) => name === nameOf(quotedIn(key)));
    take(option ?? { name: "value", type: "any", optional: true }, params.length);
  }
  return { slots, missing, extra: args.slice(slots.length), dangling };
}

function oddity({ slots, missing, extra, dangling }: Match, unfinished: boolean): number {
  const odd = slots.reduce((sum, { node, param }) => {
    // A `let` gives no argument, so it starts the body of a `with-...` form.
    if (headOf(node) === "let" && !param.rest) return sum + 2;
    const type = /^vec([-+*]|-rotate|-normalize)?$/.test(headOf(node) ?? "") ? "list" : apparentType(node);
    return sum + (type ? 2 * Number(!accepts(param, type)) : Number(param.name === "option"));
  }, 0);
  return odd + extra.length + (unfinished ? 0 : missing.length + Number(dangling !== undefined));
}

/** Pairs arguments with parameters. A point is `x y` or one vec, so this takes the reading with the fewest oddities. */
export function matchArguments(signature: Signature, args: readonly Node[], unfinished = false): Match {
  const readings = 1 << signature.params.filter(({ type }) => type === "point").length;
  let best = matchWith(signature, args, 0);
  let least = readings > 1 ? oddity(best, unfinished) : 0;
  for (let vecs = 1; vecs < readings && least > 0; vecs++) {
    const match = matchWith(signature, args, vecs);
    const odd = oddity(match, unfinished);
    if (odd < least) [best, least] = [match, odd];
  }
  return best;
}
