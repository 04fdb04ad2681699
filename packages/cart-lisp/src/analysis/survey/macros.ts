import { LispError } from "../../language/index.ts";
import { childrenOf, eachNode, headOf, type Node, quotedIn } from "../syntax/node.ts";
import { expandCall, type Template } from "./expansion.ts";
import { type Sandbox, toValue } from "./sandbox.ts";
import { type Binding, type Survey, signatureOf, type WrittenCall } from "./survey.ts";
import { isVerb } from "./vocabulary.ts";

interface Reading extends Template {
  /** The names that running the macro looks up. */
  readonly evaluated: ReadonlySet<string>;
}

function read(form: Node): Reading {
  const written = new Map<string, Node>();
  const compared = new Set<string>();
  const evaluated = new Set<string>();
  const visit = (node: Node, level: number): void => {
    const head = headOf(node);
    if (node.kind === "symbol" && level === 0) evaluated.add(node.value);
    else if (node.kind === "symbol" && !written.has(node.value)) written.set(node.value, node);
    else if (level === 0 && quotedIn(node)) {
      eachNode(node, (each) => {
        if (each.kind !== "symbol") return;
        compared.add(each.value);
        visit(each, 1);
      });
    } else {
      const inner = level + (head === "quasiquote" ? 1 : head?.startsWith("unquote") && level > 0 ? -1 : 0);
      for (const child of childrenOf(node)) visit(child, inner);
    }
  };
  visit(form, 0);
  return { written, compared, evaluated };
}

/** Expands the cart's own macros. Of the rest of the cart it runs only the definitions that a macro looks up. */
export class Macros {
  private readonly readings = new Map<Binding, Reading>();
  private readonly loaded = new Set<Binding>();
  /** Macros that spent a budget. Each has been reported, and is not tried again. */
  private readonly runaways = new Set<Binding>();
  private saidSpent = false;

  constructor(
    private readonly survey: Survey,
    private readonly sandbox: Sandbox,
  ) {}

  /** Gives undefined, having said why, for a call that cannot be followed. */
  expand(call: WrittenCall, macro: Binding, tooDeep: boolean): Node | undefined {
    const expansion = this.attempt(call, macro, tooDeep);
    if (expansion) this.survey.expansions.set(call.node, expansion);
    else {
      this.survey.uncertain ||= call.place.routine.kind === "top";
      for (const name of this.readingOf(macro).written.keys()) this.survey.excused.add(name);
    }
    return expansion;
  }

  private attempt({ node }: WrittenCall, macro: Binding, tooDeep: boolean): Node | undefined {
    const { findings } = this.survey;
    const [head] = node.items;
    const { thing } = macro.mention;
    if (thing?.kind !== "global" || this.runaways.has(macro) || findings.isHushed(macro.form)) return undefined;
    if (this.sandbox.isSpent) {
      const message = "the checker's budget for macros is spent, so calls of them from here on are not checked";
      if (!this.saidSpent) findings.add("info", head, "macro", message);
      this.saidSpent = true;
      return undefined;
    }
    const isPure = this.load(macro);
    const result = tooDeep
      ? undefined
      : this.sandbox.run((machine) => expandCall(machine, node, thing.name, this.readingOf(macro)));
    if (result && !(result instanceof LispError)) return result;
    if (!result?.catchable) {
      this.runaways.add(macro);
      const message = `expanding ${thing.name} does not end within the checker's budget, so its calls are not checked`;
      findings.warn(head, "macro", message);
    } else if (isPure) findings.error(head, "macro", `${thing.name} cannot expand this call: ${result.message}`);
    else {
      const message = `this call is not checked, as ${thing.name} cannot be expanded without running the cart: ${result.message}`;
      findings.add("info", head, "macro", message);
    }
    return undefined;
  }

  private readingOf(binding: Binding): Reading {
    const reading = this.readings.get(binding) ?? read(binding.form);
    this.readings.set(binding, reading);
    return reading;
  }

  /** Runs the top-level definitions that a macro needs, and tells whether they are all plain functions and macros. */
  private load(macro: Binding): boolean {
    const { survey, sandbox } = this;
    const needed = new Set([macro]);
    let isPure = true;
    for (const binding of needed) {
      const { evaluated, written } = this.readingOf(binding);
      const routine = survey.routineOf(binding);
      isPure &&= routine !== undefined && binding.mention.place.scope === undefined;
      // What another macro writes is run here, since this one uses it.
      const names = binding !== macro && routine?.kind === "macro" ? [...evaluated, ...written.keys()] : evaluated;
      for (const name of names) {
        const variable = survey.globals.get(name);
        sandbox.charge(1 + (variable?.bindings.length ?? 0));
        isPure &&= !isVerb(signatureOf(variable)) && !/^(get-prop|bound\?|provided\?|rand.*)$/.test(name);
        for (const each of variable?.bindings ?? []) {
          if (each.mention.place.routine.kind === "top") needed.add(each);
          else isPure = false;
        }
      }
    }
    for (const binding of [...needed].filter((each) => !this.loaded.has(each)).sort((a, b) => a.order - b.order)) {
      if (sandbox.isSpent) return false;
      this.loaded.add(binding);
      sandbox.run((machine) => machine.evaluate(toValue(machine, binding.form)));
    }
    return isPure;
  }
}
