import type { NameKind, ParamSignature, Signature } from "../../signature/index.ts";
import type { ClauseDef } from "../../verbs/index.ts";
import { type ListNode, type Node, quotedIn, type SymbolNode } from "../syntax/node.ts";
import type { Tree } from "../syntax/parse.ts";
import type { CartText } from "./cart-text.ts";
import { DiagnosticList } from "./findings.ts";
import type { LocalScope } from "./scope.ts";
import { isBuiltin, VOCABULARY } from "./vocabulary.ts";

/** A `symbol` is quoted data that is not known to name anything. */
export type NamedKind = NameKind | "field" | "topic" | "symbol";

/** What a cart names with a quoted symbol. */
export interface Named {
  readonly kind: NamedKind;
  readonly name: string;
  readonly mentions: Mention[];
  /** A string is the file that cart.toml makes it from. */
  readonly definitions: (ClauseUse | string)[];
  /** What it is in the carts that this one uses: `safe/dial` is the `dial` of `safe`. */
  readonly sameAs: Abroad[];
}

/** A name in a used cart. */
export interface Abroad {
  /** What comes before the names of that cart's surfaces here, which is usually its name in `[uses]`. */
  readonly alias: string;
  readonly survey: Survey;
  readonly named: Named;
}

export interface SourceVariable {
  readonly kind: "local" | "global";
  readonly name: string;
  readonly mentions: Mention[];
  readonly bindings: Binding[];
  /** What the deck gives it, for a handler's parameter. */
  holds?: Allowed;
}

export type Thing = Named | SourceVariable;

/** One place where a variable gets a value. */
export interface Binding {
  readonly mention: Mention;
  /** The form that binds. */
  readonly form: Node;
  /** The expression, if there is one. For `defn` it is the form itself. */
  readonly value: Node | undefined;
  /** Its number among all the bindings of the cart, in the order in which they were walked. */
  readonly order: number;
  /** Set only for a local `let`: whether it is the last form of its body. */
  last?: boolean;
}

/** What becomes of an expression's value. A `fallback` is tested, and kept if it is true, as in `(or x 0)`. */
export type Use = "value" | "test" | "fallback" | "effect";

/** What may stand in some place. */
export interface Allowed extends Omit<ParamSignature, "names"> {
  /** The verb, function or clause that it is given to. */
  readonly owner: string;
  readonly names?: NamedKind;
  /** A wrong value raises no error here. */
  readonly silent?: boolean;
  /** The choices are from the cart's own schemas or surfaces, and are checked with those. */
  readonly own?: boolean;
}

/** One symbol in the code. Where a macro repeats an argument, each copy is a mention. */
export interface Mention {
  readonly node: SymbolNode;
  /** `quoted` data has a quote before it, and `bare` data needs none. A `word` is part of a form, such as `else`. */
  readonly role: "define" | "assign" | "read" | "call" | "quoted" | "bare" | "template" | "word";
  readonly place: CodePlace;
  readonly use: Use;
  thing?: Thing;
  expects?: Allowed;
  /** For the head of a clause: those that may stand there. */
  clauses?: readonly ClauseDef[];
  /** It is reached while loading, before anything has bound it. */
  early?: boolean;
}

/** Where an expression stands. */
export interface CodePlace {
  readonly scope: LocalScope | undefined;
  readonly routine: Routine;
  /** The routine may run without reaching it. */
  readonly branch: boolean;
}

/** Code that runs as one: a function, a macro, a handler, or all the top-level forms. */
export interface Routine {
  readonly kind: "top" | "function" | "macro" | "handler";
  readonly params: SourceVariable[];
  rest?: SourceVariable;
  readonly calls: WrittenCall[];
  readonly body: readonly Node[];
  /** The clause that a handler is part of. */
  clause?: ClauseUse;
  /** It is one expression of its clause, such as a label. */
  lazy?: boolean;
}

export interface WrittenCall {
  readonly node: ListNode;
  readonly callee: SourceVariable | undefined;
  readonly args: readonly Node[];
  readonly place: CodePlace;
  readonly use: Use;
  /** The callee gets its arguments as they are written. */
  readonly isForm: boolean;
}

/** A `def...` form, or one of its clauses. */
export interface ClauseUse {
  readonly def: ClauseDef;
  readonly node: ListNode;
  /** What stands for each of the definition's parts. */
  readonly parts: (readonly Node[])[];
  readonly clauses: ClauseUse[];
  readonly parent: ClauseUse | undefined;
  defines?: Named;
}

export function newRoutine(kind: Routine["kind"], body: readonly Node[]): Routine {
  return { kind, params: [], calls: [], body };
}

/** All that is known of one cart, with what it includes, without running it. The walker fills it in, and the rules add what follows. */
export class Survey {
  readonly findings = new DiagnosticList();
  readonly top: Routine = newRoutine("top", []);
  /** By the form that makes each. */
  readonly routines = new Map<Node, Routine>();
  readonly handlers: Routine[] = [];
  readonly globals = new Map<string, SourceVariable>();
  readonly locals: SourceVariable[] = [];
  readonly mentions = new Map<Node, Mention>();
  readonly calls = new Map<Node, WrittenCall>();
  readonly clauses = new Map<Node, ClauseUse>();
  /** By the macro call. */
  readonly expansions = new Map<Node, Node>();
  /** Names that code which could not be followed may define. */
  readonly excused = new Set<string>();
  /** Code that could not be followed runs at the top level, or a file is missing, so any name at all may be defined. */
  uncertain = false;
  bindingCount = 0;
  private readonly byKind = new Map<NamedKind, Map<string, Named>>();

  constructor(
    readonly cart: CartText,
    readonly trees: readonly Tree[],
    /** The surveys of the carts that it uses, by alias. They are finished, and nothing here changes them. */
    readonly uses: ReadonlyMap<string, Survey>,
  ) {}

  global(name: string): SourceVariable {
    let variable = this.globals.get(name);
    if (!variable) {
      variable = { kind: "global", name, mentions: [], bindings: [] };
      this.globals.set(name, variable);
    }
    return variable;
  }

  named(kind: NamedKind, name: string): Named {
    const names = this.byKind.get(kind) ?? new Map<string, Named>();
    const named = names.get(name) ?? { kind, name, mentions: [], definitions: [], sameAs: [] };
    this.byKind.set(kind, names.set(name, named));
    return named;
  }

  /** As `named`, but it makes nothing. */
  find(kind: NamedKind, name: string): Named | undefined {
    return this.byKind.get(kind)?.get(name);
  }

  /** All of a kind that are mentioned, defined or not. */
  mentioned(kind: NamedKind): Named[] {
    return [...(this.byKind.get(kind)?.values() ?? [])];
  }

  defined(kind: NamedKind): Named[] {
    return this.mentioned(kind).filter(({ definitions }) => definitions.length > 0);
  }

  /** The names that are also names in a used cart. */
  shared(): Named[] {
    return [...this.byKind.values()].flatMap((names) => [...names.values()].filter(({ sameAs }) => sameAs.length > 0));
  }

  /** Whatever has this name, of any kind. */
  namesakes(name: string): Named[] {
    return [...this.byKind.values()].flatMap((names) => names.get(name) ?? []);
  }

  mention(node: SymbolNode, role: Mention["role"], place: CodePlace, use: Use = "value", thing?: Thing): Mention {
    const mention: Mention = { node, role, place, use, thing };
    this.mentions.set(node, mention);
    thing?.mentions.push(mention);
    return mention;
  }

  claim(mention: Mention, thing: Thing): void {
    mention.thing = thing;
    thing.mentions.push(mention);
  }

  /** The mention of the symbol in `name` or in `'name`. */
  mentionThroughQuote(node: Node): Mention | undefined {
    return this.mentions.get(quotedIn(node) ?? node);
  }

  variableAt(node: Node | undefined): SourceVariable | undefined {
    const thing = node && this.mentions.get(node)?.thing;
    return thing && isVariable(thing) ? thing : undefined;
  }

  routineOf({ value }: Binding): Routine | undefined {
    return value && this.routines.get(value);
  }

  /** The function that a variable holds, if it never holds anything else. */
  onlyRoutineOf(variable: SourceVariable | undefined): Routine | undefined {
    return variable?.bindings.length === 1 ? this.routineOf(variable.bindings[0]) : undefined;
  }
}

export function isVariable(thing: Thing): thing is SourceVariable {
  return thing.kind === "local" || thing.kind === "global";
}

/** The built-in or verb that a variable is, unless the cart has put something else in its place. */
export function signatureOf(thing: Thing | undefined): Signature | undefined {
  if (thing?.kind !== "global") return undefined;
  const signature = VOCABULARY.get(thing.name);
  return thing.bindings.length === 0 || isBuiltin(signature) ? signature : undefined;
}

/** The name of the built-in or verb that is called. */
export function calledName(call: WrittenCall | undefined): string {
  return signatureOf(call?.callee)?.name ?? "";
}

/** The names that may stand where one is expected. */
export function namesFor(survey: Survey, { names, choices }: Allowed): readonly string[] {
  if (choices || !names) return choices ?? [];
  return (names === "topic" ? survey.mentioned(names) : survey.defined(names)).map(({ name }) => name);
}
