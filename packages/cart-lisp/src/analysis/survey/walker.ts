import { MAX_NESTING } from "../../language/index.ts";
import { childrenOf, eachNode, isNil, type ListNode, type Node, nameOf, type SymbolNode } from "../syntax/node.ts";
import { brief } from "../syntax/print.ts";
import { BINDING_FORMS } from "./binding-forms.ts";
import { CONTROL_FORMS, walkWithForm } from "./control-forms.ts";
import { walkDefForm } from "./def-forms.ts";
import { inserting, replacing } from "./findings.ts";
import { Macros } from "./macros.ts";
import { QUOTING_FORMS } from "./quoting-forms.ts";
import type { Sandbox } from "./sandbox.ts";
import { findLocal, type LocalScope, openScope, withVariable } from "./scope.ts";
import {
  type Binding,
  type CodePlace,
  type Mention,
  newRoutine,
  type Routine,
  type SourceVariable,
  type Survey,
  signatureOf,
  type Use,
  type WrittenCall,
} from "./survey.ts";
import { isBuiltin, isDefForm, isVerb, VOCABULARY } from "./vocabulary.ts";

/** A body that is being walked. A `let` in it moves its place on. */
export interface OpenBody {
  place: CodePlace & { readonly scope: LocalScope };
  /** The form at hand is its last. */
  ending: boolean;
}

/** What a form stands directly in, which decides what a `let` does there. */
export type Within = OpenBody | "top" | undefined;

export type FormWalker = (walker: Walker, call: WrittenCall, within: Within) => void;

/** How each of the language's forms treats its arguments. */
export const FORMS: ReadonlyMap<string, FormWalker> = new Map(
  Object.entries({ ...BINDING_FORMS, ...CONTROL_FORMS, ...QUOTING_FORMS }),
);

const MOST_ALIASES = 8;

/** Goes through a cart as the machine would: the top level in order, and then the functions, which see all of it. */
export class Walker {
  private readonly macros: Macros;
  private readonly waiting: (() => void)[] = [];
  private depth = 0;

  constructor(
    readonly survey: Survey,
    sandbox: Sandbox,
  ) {
    this.macros = new Macros(survey, sandbox);
  }

  walk(): void {
    const place: CodePlace = { scope: undefined, routine: this.survey.top, branch: false };
    for (const { forms } of this.survey.trees) for (const form of forms) this.expression(form, place, "value", "top");
    for (const walkBody of this.waiting) walkBody();
  }

  expression(node: Node | undefined, place: CodePlace, use: Use = "value", within?: Within): void {
    if (node?.kind === "symbol") this.refer(node, "read", place, use);
    if (node?.kind === "number" && node.value === 0 && use === "test") {
      this.survey.findings.warn(node, "always-true", "0 is true; only nil is false", replacing(node, "nil"));
    }
    if (node?.kind !== "list" || isNil(node)) return;
    this.depth++;
    this.call(node, place, use, within);
    this.depth--;
  }

  openBody(place: CodePlace): OpenBody {
    return { place: { ...place, scope: openScope(place.scope) }, ending: false };
  }

  /** `use` is that of the last form. */
  statements(nodes: readonly Node[], body: OpenBody, use: Use): void {
    nodes.forEach((node, i) => {
      body.ending = i === nodes.length - 1;
      this.expression(node, body.place, body.ending ? use : "effect", body);
    });
  }

  body(nodes: readonly Node[], place: CodePlace, use: Use): void {
    if (nodes.length > 0) this.statements(nodes, this.openBody(place), use);
  }

  /** Makes a variable for the rest of a body. */
  declare(name: Node | undefined, body: OpenBody, form: Node, value?: Node): SourceVariable | undefined {
    if (!this.isName(name)) return undefined;
    const variable: SourceVariable = { kind: "local", name: name.value, mentions: [], bindings: [] };
    this.survey.locals.push(variable);
    this.bind(variable, this.survey.mention(name, "define", body.place, "value", variable), form, value);
    body.place = { ...body.place, scope: withVariable(body.place.scope, variable) };
    return variable;
  }

  /** As `set` does. */
  assign(name: Node | undefined, role: "define" | "assign", place: CodePlace, form: Node, value?: Node): void {
    if (!this.isName(name)) return;
    const variable = this.lookUp(name.value, place);
    const mention = this.survey.mention(name, variable.kind === "local" ? "assign" : role, place, "value", variable);
    if (!isBuiltin(signatureOf(variable))) this.bind(variable, mention, form, value);
    else {
      const message = `${name.value} is one of the language's own names, so it cannot be assigned; choose another, or make it a local variable`;
      this.survey.findings.error(name, "protected-name", message);
    }
  }

  /** A function, a macro or a handler. Its body waits until the top level has been walked. */
  routine(
    kind: Routine["kind"],
    params: Node | undefined,
    nodes: readonly Node[],
    place: CodePlace,
    form: Node,
  ): Routine {
    const routine = newRoutine(kind, nodes);
    const body = this.openBody({ scope: place.scope, routine, branch: false });
    for (const name of params?.kind === "list" ? params.items : []) {
      const variable = this.declare(name, body, form);
      if (variable) routine.params.push(variable);
    }
    const rest = params?.kind === "list" ? params.tail : params;
    if (rest && !isNil(rest)) routine.rest = this.declare(rest, body, form);
    if (kind === "handler") this.survey.handlers.push(routine);
    else this.survey.routines.set(form, routine);
    const { depth } = this;
    this.waiting.push(() => {
      this.depth = depth;
      this.statements(nodes, body, "value");
    });
    return routine;
  }

  data(node: Node | undefined, place: CodePlace, role: "quoted" | "bare"): void {
    if (node?.kind === "symbol") this.survey.mention(node, role, place);
    if (node?.kind !== "list") return;
    for (const child of childrenOf(node).slice(node.marked ? 1 : 0)) this.data(child, place, "bare");
  }

  /** Notes the names in code whose meaning is not known, and finds no fault with it. */
  guess(node: ListNode, place: CodePlace): void {
    this.survey.findings.hush(node);
    eachNode(node, (each) => each.kind === "symbol" && this.survey.excused.add(each.value));
    for (const arg of childrenOf(node).slice(1)) this.expression(arg, { ...place, branch: true });
  }

  private isName(node: Node | undefined): node is SymbolNode {
    if (!node || node.kind === "symbol") return node !== undefined;
    const why = node.kind === "number" && !Number.isFinite(node.value) ? ", which reads as a number" : "";
    this.survey.findings.error(node, "malformed", `a name must stand here, not ${brief(node)}${why}`);
    return false;
  }

  private bind(variable: SourceVariable, mention: Mention, form: Node, value: Node | undefined): void {
    variable.bindings.push({ mention, form, value, order: this.survey.bindingCount++ });
  }

  private lookUp(name: string, place: CodePlace): SourceVariable {
    return findLocal(place.scope, name) ?? this.survey.global(name);
  }

  private refer(node: SymbolNode, role: "read" | "call", place: CodePlace, use: Use): SourceVariable {
    const variable = this.lookUp(node.value, place);
    const mention = this.survey.mention(node, role, place, use, variable);
    if (place.routine.kind === "top" && variable.bindings.length === 0) mention.early = !VOCABULARY.has(node.value);
    return variable;
  }

  /** Follows `(define lambda fn)`: a form is a value like any other. */
  private aliased(variable: SourceVariable): SourceVariable {
    let target = variable;
    for (let hops = 0; hops < MOST_ALIASES; hops++) {
      target = this.survey.variableAt(target.bindings.at(-1)?.value) ?? target;
    }
    return signatureOf(target)?.kind === "form" || this.macroOf(target) ? target : variable;
  }

  private macroOf({ bindings }: SourceVariable): Binding | undefined {
    const binding = bindings.at(-1);
    return binding && this.survey.routineOf(binding)?.kind === "macro" ? binding : undefined;
  }

  private call(node: ListNode, place: CodePlace, use: Use, within: Within): void {
    const { survey } = this;
    const head = node.items.at(0);
    const args = node.items.slice(1);
    let callee: SourceVariable | undefined;
    if (head?.kind === "symbol") {
      if (this.strayUnquote(node, place, use)) return;
      callee = this.refer(head, "call", place, "value");
      if (callee.bindings.at(-1)?.value?.kind === "symbol") callee = this.aliased(callee);
    } else this.oddHead(node, place);
    const signature = signatureOf(callee);
    const macro = callee && this.macroOf(callee);
    const call: WrittenCall = {
      node,
      callee,
      args,
      place,
      use,
      isForm: signature?.kind === "form" || macro !== undefined,
    };
    survey.calls.set(node, call);
    place.routine.calls.push(call);
    if (macro) {
      const expansion = this.macros.expand(call, macro, this.depth > MAX_NESTING);
      if (expansion) this.expression(expansion, place, use, within);
      else this.guess(node, place);
      return;
    }
    if (node.tail && !isNil(node.tail)) {
      if (node.tail.kind !== "list") {
        survey.findings.error(node.tail, "malformed", "a call cannot have a dot in it; use apply, or quote the list");
      }
      this.guess(node, place);
    } else if (isDefForm(signature)) walkDefForm(this, signature, call);
    else if (isVerb(signature) && call.isForm) walkWithForm(this, signature, call);
    else if (signature?.kind === "form") FORMS.get(signature.name)?.(this, call, within);
    else {
      const tests = signature?.name === "not" || signature?.name === "nil?";
      for (const arg of args) this.expression(arg, place, tests ? "test" : "value");
    }
  }

  private strayUnquote(node: ListNode, place: CodePlace, use: Use): boolean {
    const [mark, form] = node.items;
    if (!node.marked || !nameOf(mark)?.startsWith("unquote")) return false;
    const message = "a comma works only inside a backquote; items are kept apart by spaces alone";
    this.survey.findings.error(mark, "malformed", message, replacing(mark, "", "Remove the comma"));
    this.expression(form, place, use);
    return true;
  }

  private oddHead(node: ListNode, place: CodePlace): void {
    const [head] = node.items;
    if (head?.kind === "list" && !head.marked && !isNil(head)) this.expression(head, place);
    else if (head && head.kind !== "object") {
      const message = `${brief(head)} is no function; a list is a call unless it is quoted`;
      this.survey.findings.error(node, "not-callable", message, inserting(node.start, "'", "Quote the list"));
      this.survey.findings.hush(node);
    }
  }
}
