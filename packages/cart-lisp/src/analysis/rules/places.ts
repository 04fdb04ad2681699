import { SURFACE_KINDS } from "@amberdeck/runtime";
import { isAllowed, PLACES, type Where } from "../../verbs/index.ts";
import type { Occasion, Reach } from "../survey/reach.ts";
import { type Routine, type Survey, signatureOf, type WrittenCall } from "../survey/survey.ts";
import { isDefForm, isVerb } from "../survey/vocabulary.ts";
import { nameOf } from "../syntax/node.ts";

type Need = Where | "loading";

function needOf({ callee }: WrittenCall): Need | undefined {
  const signature = signatureOf(callee);
  if (isDefForm(signature)) return "loading";
  return isVerb(signature) && signature.where !== "anywhere" ? signature.where : undefined;
}

function kindOf({ surface }: Occasion): string | undefined {
  return surface === "root" ? "mode" : nameOf(surface?.parts[1]?.[0]);
}

function allows(occasion: Occasion, need: Need): boolean {
  if (need === "loading") return occasion.loading === true;
  const known = SURFACE_KINDS.filter((kind) => kind === kindOf(occasion));
  return (known.length > 0 ? known : SURFACE_KINDS).some((kind) => isAllowed(need, occasion.activity, kind));
}

/** The occasion to blame, if a routine runs only on occasions that refuse the need. */
function refusal(reach: Reach, routine: Routine, need: Need): Occasion | undefined {
  const occasions = reach.occasionsOf(routine);
  return reach.isClosed(routine) && !occasions.some((each) => allows(each, need)) ? occasions[0] : undefined;
}

function explain(need: Need, occasion: Occasion): string {
  if (need === "loading") return `may be used only while the cart loads, and this runs in ${occasion.label}`;
  const kindMatters = SURFACE_KINDS.some((kind) => isAllowed(need, occasion.activity, kind));
  const surface = occasion.surface === "root" ? "with root on top" : `which is ${kindOf(occasion)}`;
  const only = PLACES[need].startsWith("anywhere") ? "" : "only ";
  const here = `${occasion.loading ? "at" : "in"} ${occasion.label}${kindMatters ? `, ${surface}` : ""}`;
  return `may be called ${only}${PLACES[need]}, and this runs ${here}`;
}

/** For each routine, a call of each need that running it is sure to reach. */
function sureNeeds(reach: Reach): Map<Routine, Map<Need, WrittenCall>> {
  const callers = new Map<Routine, Routine[]>();
  const pending: [Routine, Need, WrittenCall][] = [];
  for (const [routine, steps] of reach.steps) {
    for (const { call, to } of steps) {
      if (!call.place.branch && !callers.get(to)?.push(routine)) callers.set(to, [routine]);
    }
    for (const call of routine.calls) {
      const need = needOf(call);
      if (need && !call.place.branch) pending.push([routine, need, call]);
    }
  }
  const needs = new Map<Routine, Map<Need, WrittenCall>>();
  for (const [routine, need, call] of pending) {
    const own = needs.get(routine) ?? new Map<Need, WrittenCall>();
    if (own.has(need)) continue;
    needs.set(routine, own.set(need, call));
    for (const caller of callers.get(routine) ?? []) pending.push([caller, need, call]);
  }
  return needs;
}

/**
 * Reports verbs that are called where the deck refuses them. A function that is also used where they are allowed is not
 * at fault: then it is the call of that function that is.
 */
export function checkPlaces({ calls, findings }: Survey, reach: Reach): void {
  for (const call of calls.values()) {
    const need = needOf(call);
    const occasion = need && refusal(reach, call.place.routine, need);
    if (occasion) findings.error(call.node.items[0], "wrong-place", `${call.callee?.name} ${explain(need, occasion)}`);
  }
  const needs = sureNeeds(reach);
  for (const [routine, steps] of reach.steps) {
    for (const { call, to } of steps) {
      for (const [need, { callee }] of needs.get(to) ?? []) {
        const occasion = refusal(reach, routine, need);
        if (!occasion || refusal(reach, to, need)) continue;
        const message = `this calls ${callee?.name}, which ${explain(need, occasion)}`;
        findings.error(call.node.items[0], "wrong-place", message);
      }
    }
  }
}
