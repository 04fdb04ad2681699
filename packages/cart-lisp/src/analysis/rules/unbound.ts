import { ELSEWHERE } from "../../language/index.ts";
import { VERBS } from "../../verbs/index.ts";
import { accepts } from "../survey/arguments.ts";
import { type Fix, inserting, replacing } from "../survey/findings.ts";
import { ENTRY_POINTS } from "../survey/reach.ts";
import { localsOf } from "../survey/scope.ts";
import { calledName, type Mention, namesFor, type SourceVariable, type Survey, signatureOf } from "../survey/survey.ts";
import { isDefForm, VOCABULARY } from "../survey/vocabulary.ts";
import { headOf, nameOf, quotedIn } from "../syntax/node.ts";
import { placeOf } from "../syntax/source.ts";

const CONSTANTS_ELSEWHERE = new Map(
  Object.entries({ true: "t", "#t": "t", else: "t", false: "nil", "#f": "nil", null: "nil" }),
);
const NOT_IN_CARTS = new Set(["eval", "load", "require", "exit"]);

class Unbound {
  private readonly bound: string[];
  private readonly locals = new Map<string, SourceVariable>();

  constructor(private readonly survey: Survey) {
    const own = [...survey.globals.values()].filter(({ bindings }) => bindings.length > 0);
    this.bound = [...own.map(({ name }) => name), ...VOCABULARY.keys()];
    for (const local of survey.locals) this.locals.set(local.name, local);
  }

  report(mention: Mention): void {
    const { findings } = this.survey;
    const { node, role, expects, use } = mention;
    const name = node.value;
    const raises = role === "call" || (expects && !expects.silent && use === "value" && !accepts(expects, "nil"));
    const severity = raises ? "error" : "warning";
    const quote = inserting(node.start, "'", `Quote it: '${name}`);
    if (name.startsWith(":") && role === "read") {
      const option = expects?.choices?.find((choice) => `:${choice}` === name);
      const message = `${name} is a variable here, and is nil; there are no keywords, so quote it`;
      findings.add(severity, node, "unquoted-keyword", message, option ? replacing(node, `'${option}`) : quote);
      return;
    }
    const what =
      role === "call" ? `${name} is never bound, so it cannot be called` : `${name} is never bound, so it is nil`;
    const [hint, fix] = this.isName(mention)
      ? [`to mean the name itself, write '${name}`, quote]
      : this.advice(mention);
    findings.add(severity, node, "unbound", hint ? `${what}; ${hint}` : what, fix);
  }

  /**
   * A global that only `set` makes, and that nothing reads, is likely a slip for another name. One that is declared is
   * left alone: carts keep such values for tests and for the inspector.
   */
  reportNeverRead({ name, bindings }: SourceVariable): void {
    const { findings, cart, uncertain } = this.survey;
    const isDeclared = bindings.some(({ mention, form }) => mention.role === "define" && headOf(form) !== "set");
    // Another cart that includes the file may be what reads it.
    const isShared = bindings.some(({ mention }) => cart.included?.has(mention.node.source.path));
    if (isDeclared || cart.isInReplay?.(name)) return;
    const what = `this makes a new global ${name}, which nothing reads`;
    for (const { mention } of bindings) {
      const { node } = mention;
      const nearest = this.nearest(mention, (other) => other !== name && !VOCABULARY.has(other));
      if (nearest) findings.warn(node, "unbound", `${what}; did you mean ${nearest}?`, replacing(node, nearest));
      else if (!isShared && !uncertain) findings.warn(node, "never-read", what);
    }
  }

  private isName({ node, role, expects }: Mention): boolean {
    if (role !== "read" || this.survey.findings.skipsSuggestions) return false;
    if (expects?.choices || expects?.names) return namesFor(this.survey, expects).includes(node.value);
    return expects?.type === "symbol" || (expects?.type === "any" && this.survey.namesakes(node.value).length > 0);
  }

  private nearest({ node, place }: Mention, fits: (name: string) => boolean): string | undefined {
    // Nearly any short name is near another.
    if (node.value.length < 3) return undefined;
    const known = (): string[] => [...localsOf(place.scope).map(({ name }) => name), ...this.bound].filter(fits);
    return this.survey.findings.nearest(node.value, known);
  }

  private advice(mention: Mention): [hint?: string, fix?: Fix] {
    const { node, role, place } = mention;
    const name = node.value;
    const elsewhere = (role === "call" ? undefined : CONSTANTS_ELSEWHERE.get(name)) ?? ELSEWHERE.get(name);
    if (elsewhere) return [`this Lisp writes ${elsewhere}`, replacing(node, elsewhere)];
    const form =
      role === "call" && VERBS.find((each) => isDefForm(each) && each.clauses?.some((def) => def.name === name));
    if (form) return [`it is a clause, and must stand directly in a ${form.name}: look for a ) out of place`];
    if (NOT_IN_CARTS.has(name)) return ["a cart does not have it, and lists its sources in cart.toml"];
    if (/\p{Z}|\p{Cf}/u.test(name)) {
      const fix = replacing(
        node,
        name.replace(/\p{Z}/gu, " ").replace(/\p{Cf}/gu, ""),
        "Remove the invisible characters",
      );
      return ["it holds a character that cannot be seen, and that is no space to the reader", fix];
    }
    if (/[“”‘’]/.test(name)) {
      const straight = name.replace(/[“”]/g, '"').replace(/[‘’]/g, "'");
      // A string with a space in it reads as several names, and half of it cannot be mended alone.
      const isWhole = straight.split('"').length % 2 === 1;
      const fix = isWhole ? replacing(node, straight, "Straighten the quotes") : undefined;
      return [`curly quotes are letters to the reader: write " or '`, fix];
    }
    const local = this.locals.get(name)?.bindings[0];
    const within = local?.form.source === node.source && local.form.start <= node.start && node.end <= local.form.end;
    if (within && local.value) return ["the value of a let does not see its own name; letrec's does"];
    if (local?.mention.place.routine === place.routine) {
      return [`the ${name} of ${placeOf(local.form, node)} lasts only from there to the end of its body`];
    }
    const nearest = this.nearest(mention, () => true);
    return nearest === undefined ? [] : [`did you mean ${nearest}?`, replacing(node, nearest)];
  }
}

function reportEarly({ findings }: Survey, { name, bindings, mentions }: SourceVariable): void {
  if (!bindings.every(({ mention }) => mention.place.routine.kind === "top")) return;
  const { form } = bindings[0];
  for (const { node, role, early, place, use } of mentions) {
    if (!early || place.branch || use === "test" || use === "fallback") continue;
    const message = `${name} is not bound yet: top-level forms run in order, and it is defined at ${placeOf(form, node)}`;
    findings.add(role === "call" ? "error" : "warning", node, "used-early", message);
  }
}

/** Reading a name that nothing binds gives nil, so a slip of the finger runs on in silence. */
export function checkUnbound(survey: Survey): void {
  const unbound = new Unbound(survey);
  const meant = new Set([...survey.excused, ...ENTRY_POINTS]);
  for (const call of survey.calls.values()) {
    if (calledName(call) === "bound?") meant.add(nameOf(quotedIn(call.args[0])) ?? "");
  }
  for (const variable of survey.globals.values()) {
    const { name, bindings, mentions } = variable;
    if (meant.has(name) || signatureOf(variable)) continue;
    if (bindings.length > 0) {
      if (mentions.every(({ role }) => role === "assign" || role === "define")) unbound.reportNeverRead(variable);
      else reportEarly(survey, variable);
    } else if (!survey.uncertain || name.startsWith(":")) {
      // In a field's `(default opened)`, a name that is no variable stands for itself.
      const used = mentions.filter(({ role, expects }) => role !== "template" && expects?.owner !== "default");
      for (const mention of used) unbound.report(mention);
    }
  }
}
