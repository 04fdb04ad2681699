import { carOf, cdrOf, numberOf, symbolOf, tooFewArguments } from "../builtins/checks.ts";
import { syntaxFor } from "../compile/syntax.ts";
import { LispError, listOf, Machine, Pair, Procedure, Sym, type Value } from "../index.ts";
import { Control, CoreMacro, KernelForm, Native } from "../procedures.ts";

type Env = { name: Value; value: Value; next: Env } | undefined;
type Body = { env: Env };

class Lambda extends Procedure {
  readonly name = "fn";

  constructor(
    readonly type: "fn" | "macro",
    readonly params: Value,
    readonly body: Value,
    readonly env: Env,
  ) {
    super();
  }
}

function itemsOf(list: Value): Value[] {
  return list === null ? [] : [carOf(list), ...itemsOf(cdrOf(list))];
}

/**
 * The language as plainly as it can be written: it walks the tree, and takes one step for each expression. The compiler
 * is checked against it. It borrows a machine for symbols, built-ins and counting, and runs none of its code.
 */
export class TreeWalker {
  readonly machine: Machine;
  private readonly expansions = new Map<Pair, Value>();

  constructor(output: (bytes: string) => void) {
    this.machine = new Machine({ output });
  }

  evaluate(form: Value, env?: Env, body?: Body): Value {
    const { machine } = this;
    if (!(form instanceof Pair)) {
      machine.charge(1);
      return form instanceof Sym ? (this.find(form, env) ?? form).value : form;
    }
    if (this.expansions.has(form)) return this.evaluate(this.expansions.get(form) ?? null, env, body);
    machine.charge(1);
    const head = this.evaluate(form.car, env);
    const args = itemsOf(form.cdr);
    if (head instanceof Procedure && head.type === "macro") {
      machine.steps.fuel += 2;
      const expand = () =>
        head instanceof CoreMacro ? head.expand(args, syntaxFor(machine, "compiler")) : this.apply(head, args);
      this.expansions.set(form, machine.processor.withBudget(expand));
      return this.evaluate(form, env, body);
    }
    if (head instanceof KernelForm) return this.kernel(head.name, args, env, body);
    if (!(head instanceof Procedure)) throw new LispError("tried to call non-callable value");
    const kernel = head instanceof Native && head.type === "prim";
    const numeric = kernel && /^[-+*/<]/.test(head.name);
    const values = args.slice(0, kernel ? head.evaluated : undefined).map((arg) => {
      const value = this.evaluate(arg, env);
      return numeric ? numberOf(value) : value;
    });
    return this.apply(head, values);
  }

  private find(name: Sym, env: Env): Env {
    return env === undefined || env.name === name ? env : this.find(name, env.next);
  }

  private run(forms: readonly Value[], env: Env): Value {
    const body = { env };
    return forms.reduce((_: Value, form) => this.evaluate(form, body.env, body), null);
  }

  private apply(callee: Value, args: readonly Value[]): Value {
    if (callee instanceof Native) {
      this.machine.charge(callee.steps);
      return callee.run(args, 0, args.length, this.machine);
    }
    if (callee instanceof Control) {
      try {
        return this.apply(args[0], []);
      } catch (error) {
        if (!(error instanceof LispError)) throw error;
        return new Pair(this.machine.intern(":error"), error.message);
      }
    }
    if (!(callee instanceof Lambda)) throw new LispError("tried to call non-callable value");
    let { env, params } = callee;
    let rest = listOf(args);
    for (; params instanceof Pair; params = params.cdr, rest = cdrOf(rest)) {
      env = { name: params.car, value: carOf(rest), next: env };
    }
    return this.run(itemsOf(callee.body), params === null ? env : { name: params, value: rest, next: env });
  }

  private kernel(name: string, args: readonly Value[], env: Env, body: Body | undefined): Value {
    const value = (i: number): Value => {
      if (i >= args.length) throw tooFewArguments();
      return this.evaluate(args[i], env);
    };
    switch (name) {
      case "let":
      case "set": {
        if (args.length === 0) throw tooFewArguments();
        const symbol = symbolOf(args[0]);
        const given = value(1);
        if (name === "let" && body) {
          body.env = { name: symbol, value: given, next: env };
          return null;
        }
        const variable = this.find(symbol, env);
        if (variable) variable.value = given;
        else this.machine.setGlobal(symbol.name, given);
        return name === "let" ? given : null;
      }
      case "if":
        for (let i = 0; i < args.length; i += 2) {
          const test = value(i);
          if (test !== null) return i + 1 < args.length ? value(i + 1) : test;
        }
        return null;
      case "and":
      case "or": {
        let last: Value = null;
        for (let i = 0; i < args.length && (i === 0 || (last === null) === (name === "or")); i++) last = value(i);
        return last;
      }
      case "while":
        while (value(0) !== null) this.run(args.slice(1), env);
        return null;
      case "quote":
        if (args.length === 0) throw tooFewArguments();
        return args[0];
      case "do":
        return this.run(args, env);
      default:
        return new Lambda(name === "fn" ? "fn" : "macro", args[0], listOf(args.slice(1)), env);
    }
  }
}
