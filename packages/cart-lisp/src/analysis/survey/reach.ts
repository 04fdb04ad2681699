import type { Activity } from "@amberdeck/runtime";
import type { Node } from "../syntax/node.ts";
import { matchArguments } from "./arguments.ts";
import { formOf } from "./def-forms.ts";
import { type ClauseUse, type Routine, type Survey, signatureOf, type WrittenCall } from "./survey.ts";

/** The circumstances in which the deck runs some of a cart's code. */
export interface Occasion {
  readonly activity: Activity;
  /** The `defsurface` that is on top, if that is known. */
  readonly surface?: ClauseUse | "root";
  readonly loading?: boolean;
  /** Such as `on-draw of board`. */
  readonly label: string;
}

/** One routine runs another, then and there. */
export interface RoutineCall {
  readonly call: WrittenCall;
  readonly to: Routine;
}

/** A routine with more occasions than this counts as running anywhere. */
const MOST_OCCASIONS = 24;
const ACTIVITIES: Readonly<Record<string, Activity>> = {
  "on-draw": "draw",
  "on-hud": "hud",
  commit: "commit",
  defbot: "bot",
  score: "bot",
  moves: "bot",
};
/** Verbs that keep a function to call later. The others call it at once. */
export const CALLS_LATER: ReadonlySet<string> = new Set(["after", "push-surface", "start-mission"]);
/** Globals that the deck calls by name. */
export const ENTRY_POINTS: readonly string[] = ["cart-init", "on-key"];

function occasionOf({ clause, lazy }: Routine): Occasion | undefined {
  // Other lazy parts run in the midst of whatever asks for them.
  if (!clause || (lazy && clause.def.name !== "command")) return undefined;
  const form = formOf(clause);
  const { name } = clause.def;
  const surface = form.defines?.kind === "surface" && name !== "on-exit" ? form : undefined;
  const owner = form.defines?.name ?? form.def.name;
  const part = lazy ? "a label" : name === "command" ? "a command" : name;
  const label = form === clause ? `the ${form.defines?.kind} ${owner}` : `${part} of ${owner}`;
  return { activity: lazy ? "label" : (ACTIVITIES[name] ?? "handler"), surface, label };
}

/** Follows calls from the deck's handlers, to learn on which occasions each function runs. */
export class Reach {
  readonly steps = new Map<Routine, RoutineCall[]>();
  private readonly occasions = new Map<Routine, Occasion[]>();
  /** Routines that may also run on occasions that are not known, as a function kept in a list may. */
  private readonly open = new Set<Routine>();
  /** The expressions for functions whose use has been followed. */
  private readonly followed = new Set<Node>();
  private readonly pending: [Routine, Occasion | undefined][] = [];

  constructor(private readonly survey: Survey) {
    const { pending } = this;
    pending.push([survey.top, { activity: "handler", surface: "root", loading: true, label: "the top level" }]);
    for (const name of ENTRY_POINTS) {
      for (const binding of survey.globals.get(name)?.bindings ?? []) {
        const routine = survey.routineOf(binding);
        if (routine) pending.push([routine, { activity: "handler", surface: "root", label: name }]);
      }
    }
    for (const handler of survey.handlers) pending.push([handler, occasionOf(handler)]);
    for (const call of survey.calls.values()) if (!call.isForm) this.follow(call);
    this.findEscapes();
    for (const [routine, occasion] of pending) {
      if (!this.add(routine, occasion)) continue;
      const passed = this.occasions.get(routine)?.includes(occasion as Occasion) ? occasion : undefined;
      for (const to of new Set(this.steps.get(routine)?.map(({ to }) => to))) pending.push([to, passed]);
    }
  }

  /** Those that are known. */
  occasionsOf(routine: Routine): readonly Occasion[] {
    return this.occasions.get(routine) ?? [];
  }

  /** Whether the routine runs on no other occasions than those. */
  isClosed(routine: Routine): boolean {
    return !this.open.has(routine) && this.occasions.has(routine);
  }

  private routinesAt(node: Node): Routine[] {
    const { survey } = this;
    const bindings = survey.variableAt(node)?.bindings.slice(0, MOST_OCCASIONS);
    const routines = bindings?.map((binding) => survey.routineOf(binding)) ?? [survey.routines.get(node)];
    return routines.filter((routine) => routine !== undefined);
  }

  private follow(call: WrittenCall): void {
    const signature = signatureOf(call.callee);
    const slots = signature?.params.some(({ type }) => type === "function")
      ? matchArguments(signature, call.args).slots
      : [];
    const callbacks = slots.filter(({ param }) => param.type === "function").map(({ node }) => node);
    const steps = this.steps.get(call.place.routine) ?? [];
    this.steps.set(call.place.routine, steps);
    for (const node of [call.node.items[0], ...callbacks]) {
      this.followed.add(node);
      for (const to of this.routinesAt(node)) {
        if (!signature || !CALLS_LATER.has(signature.name)) steps.push({ call, to });
        else this.pending.push([to, { activity: "handler", label: `a function given to ${signature.name}` }]);
      }
    }
  }

  private findEscapes(): void {
    const { survey, followed, pending } = this;
    for (const variable of [...survey.globals.values(), ...survey.locals]) {
      const escapes =
        variable.bindings.length > MOST_OCCASIONS ||
        variable.mentions.some(({ role, node }) => role === "read" && !followed.has(node));
      for (const { value } of escapes ? [] : variable.bindings) if (value) followed.add(value);
    }
    for (const [node, routine] of survey.routines) if (!followed.has(node)) pending.push([routine, undefined]);
  }

  /** Notes an occasion, or with none, that there are unknown ones. Tells whether that was new. */
  private add(routine: Routine, occasion: Occasion | undefined): boolean {
    const known = this.occasions.get(routine) ?? [];
    const same = ({ activity, surface, loading }: Occasion): boolean =>
      activity === occasion?.activity && surface === occasion.surface && loading === occasion.loading;
    if (known.some(same)) return false;
    if (occasion && known.length < MOST_OCCASIONS) this.occasions.set(routine, [...known, occasion]);
    else if (this.open.has(routine)) return false;
    else this.open.add(routine);
    return true;
  }
}
